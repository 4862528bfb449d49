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

/** Posts text to one of a puzzle's actions, and returns the answer or throws the reason. */
async function post(form, action, query, body) {
  const response = await fetch(`${form.dataset.url}/${action}?${new URLSearchParams(query)}`, {
    method: "POST",
    headers: { "X-CSRF-Token": document.body.dataset.csrf },
    body,
  }).catch(() => {
    throw new Error("The server did not answer. Check your connection, and try again.");
  });
  if (response.ok) return response.text();
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.error ?? `The server answered ${response.status}. Try again.`);
}

/** As post, but shows the answer in the form. One request runs at a time. */
async function send(form, action, query, body) {
  if (form.ariaBusy === "true") return;
  const result = form.querySelector("#result");
  form.ariaBusy = "true";
  try {
    // A template has escaped everything in it.
    result.innerHTML = await post(form, action, query, body);
  } catch (refusal) {
    const notice = document.createElement("p");
    notice.className = "notice bad";
    notice.textContent = refusal.message;
    result.replaceChildren(notice);
  }
  form.ariaBusy = "false";
  if (action !== "check") refresh();
}

showLocalTimes(document);
if (document.querySelector("main [data-live]")) setTimeout(keepRefreshing, REFRESH_MILLIS);

document.getElementById("challenge")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const { golfer, input } = event.target.elements;
  send(event.target, "challenge", { golfer: golfer.value }, input.value);
});
