/** The text of the copyable box that an element is in. */
const exactText = (inside) => JSON.parse(inside.closest("[data-exact]").dataset.exact);

/** navigator.clipboard is missing on plain HTTP, which is how a room's server is reached. */
function copy(button, text) {
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  getSelection().selectAllChildren(button);
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection().removeAllRanges();
  button.dataset.label ??= button.textContent;
  button.textContent = isCopied ? "Copied" : "The browser refused";
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
}

function save(fileName, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  element("a", { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-save]")) save(target.dataset.save, exactText(target));
  if (target.matches("[data-copy]")) copy(target, exactText(target));
  if (target.matches("[data-copy-link]")) copy(target, location.href);
});
