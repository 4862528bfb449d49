document.getElementById("challenge")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.ariaBusy === "true") return;
  const { golfer, input } = form.elements;
  const result = form.querySelector("#result");
  const show = (...content) => {
    result.replaceChildren(...content);
    result.scrollIntoView({ block: "nearest" });
  };
  form.ariaBusy = "true";
  show(element("p", { className: "notice" }, "Trying your input…"));
  try {
    const query = new URLSearchParams({ golfer: golfer.value });
    const response = await ask(`${form.dataset.url}/challenge?${query}`, input.value);
    // A template has escaped everything in it.
    show(element("div", { innerHTML: await response.text() }));
  } catch (refusal) {
    show(noticeOf(refusal, form.dataset.signIn));
  }
  form.ariaBusy = "false";
  // On a phone the leaderboard lies above, and a change in it moves the form.
  await refresh();
  result.scrollIntoView({ block: "nearest" });
});
