"use strict";

const REFRESH_MILLIS = 3000;
const PATIENCE_MILLIS = 15000;
const localTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    if (!isNaN(date)) time.textContent = localTime.format(date);
  }
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Shows a line that stays in view, in place of the last with that id; no text takes it down. */
function alertAs(id, text, isDismissible) {
  const old = document.getElementById(id);
  if (old?.firstChild.textContent === text) return;
  old?.remove();
  if (!text) return;
  const line = element("p", { id, className: "row" }, element("span", { className: "grow" }, text));
  if (isDismissible) line.append(element("button", { onclick: () => line.remove() }, "OK"));
  document.getElementById("alerts").append(line);
}

/** Each live part as the server last sent it, since the visitor's clicks change the page's own. */
const sentParts = new Map();

/** A notice has a time. It is news only if it is later than the last, and has been scrolled past. */
function isNews(part, replacement) {
  const { news, newsTime } = replacement.dataset;
  if (!news || !newsTime) return Boolean(news);
  return Number(newsTime) > Number(part.dataset.newsTime ?? 0) && replacement.getBoundingClientRect().top < 0;
}

function swap(part, replacement) {
  const sent = replacement.outerHTML;
  const isBeingFilledIn = [...part.querySelectorAll("input:not([type=hidden])")].some(
    (input) => input.value || input === document.activeElement,
  );
  if (sent === sentParts.get(part.id) || isBeingFilledIn) return;
  sentParts.set(part.id, sent);
  const keyOf = (drawer, index) => drawer.dataset.key ?? index;
  const open = [...part.querySelectorAll("details")].map((each, i) => each.open && keyOf(each, i));
  const focused = part.contains(document.activeElement) && document.activeElement.href;
  part.replaceWith(replacement);
  replacement.querySelectorAll("details").forEach((each, i) => {
    each.open = open.includes(keyOf(each, i));
  });
  const links = [...replacement.querySelectorAll("a")];
  links.find((link) => link.href === focused)?.focus({ preventScroll: true });
  if (isNews(part, replacement)) alertAs(`${part.id}-news`, replacement.dataset.news, true);
}

function follow(fresh) {
  const [was, is] = [document.body.dataset, fresh.body.dataset];
  const isSameVisitor = was.golfer === is.golfer;
  // A form that is being worked in stays, and says what is wrong when it is sent.
  if (was.page !== is.page || (!isSameVisitor && !document.querySelector("form[data-url]"))) {
    location.replace(location.pathname + location.search);
    return;
  }
  document.title = fresh.title;
  was.csrf = is.csrf;
  for (const key of document.getElementsByName("csrf")) key.value = is.csrf;
  showLocalTimes(fresh);
  for (const part of document.querySelectorAll("[data-live]")) {
    const replacement = fresh.getElementById(part.id);
    if (replacement && (isSameVisitor || !("own" in part.dataset))) swap(part, replacement);
  }
  document.dispatchEvent(new Event("refreshed"));
}

let latestRefresh = 0;

/** Fetches this page again, and swaps in those of its live parts that have changed. */
async function refresh() {
  const own = ++latestRefresh;
  const html = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE_MILLIS) })
    .then((response) => response.text())
    .catch(() => "");
  if (own !== latestRefresh) return;
  // A proxy's error page is not parsed, as its styles would breach the security policy.
  const page = /<body [^>]*data-page="([^"]*)"/.exec(html)?.[1];
  const isLost = !page || (page === "error 500" && page !== document.body.dataset.page);
  const lost = "The server does not answer, so this page may be out of date. Trying again…";
  alertAs("connection", isLost ? lost : "");
  if (!isLost) follow(new DOMParser().parseFromString(html, "text/html"));
}

async function keepRefreshing() {
  if (!document.hidden) await refresh();
  setTimeout(keepRefreshing, REFRESH_MILLIS);
}

showLocalTimes(document);
if (document.body.dataset.page) {
  for (const part of document.querySelectorAll("[data-live]")) sentParts.set(part.id, part.outerHTML);
  setTimeout(keepRefreshing, REFRESH_MILLIS);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

document.addEventListener("submit", (event) => {
  const question = event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
