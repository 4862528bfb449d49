/** Sends a request as this page's golfer; with a body, it is a post. Throws the reason if refused. */
async function ask(url, body) {
  const { csrf, golfer } = document.body.dataset;
  const response = await fetch(url, {
    method: body === undefined ? "GET" : "POST",
    headers: { "X-CSRF-Token": csrf, "X-Birdie-Golfer": golfer },
    body,
  }).catch(() => null);
  if (response?.ok) return response;
  const reason = (await response?.json().catch(() => null))?.error;
  const message = reason ?? "The server did not answer. Check your connection, and try again.";
  throw Object.assign(new Error(message), { status: reason && response.status });
}

/** A refusal as a notice, with the way back in if the golfer is signed out. */
function noticeOf(refusal, signInUrl) {
  const notice = element("p", { className: "notice bad" }, refusal.message);
  if (refusal.status === 401) {
    notice.append(" ", element("a", { className: "button", href: signInUrl }, "Sign in again"));
  }
  return notice;
}
