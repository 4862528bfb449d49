"use strict";

const REFRESH_MILLIS = 3000;
const localTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    if (!isNaN(date)) time.textContent = localTime.format(date);
  }
}

let latestRefresh = 0;

/** Fetches this page again, and swaps in those of its live parts that have changed. */
async function refresh() {
  const own = ++latestRefresh;
  let html;
  try {
    const response = await fetch(location.href);
    html = response.ok && (await response.text());
  } catch {
    return; // The next refresh tries again.
  }
  if (!html || own !== latestRefresh) return;
  const fresh = new DOMParser().parseFromString(html, "text/html");
  showLocalTimes(fresh);
  for (const part of document.querySelectorAll("[data-live]")) {
    const replacement = fresh.getElementById(part.id);
    if (replacement && !replacement.isEqualNode(part)) {
      const focused = part.contains(document.activeElement) && document.activeElement.href;
      part.replaceWith(replacement);
      const links = [...replacement.querySelectorAll("a")];
      links.find((link) => link.href === focused)?.focus({ preventScroll: true });
    }
  }
}

async function keepRefreshing() {
  if (!document.hidden) await refresh();
  setTimeout(keepRefreshing, REFRESH_MILLIS);
}

showLocalTimes(document);
if (document.querySelector("main [data-live]")) setTimeout(keepRefreshing, REFRESH_MILLIS);
