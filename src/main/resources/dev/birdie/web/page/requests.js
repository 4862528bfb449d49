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
