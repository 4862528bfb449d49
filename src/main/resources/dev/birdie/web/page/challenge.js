document.getElementById("challenge")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const { golfer, input } = event.target.elements;
  send(event.target, "challenge", { golfer: golfer.value }, input.value);
});
