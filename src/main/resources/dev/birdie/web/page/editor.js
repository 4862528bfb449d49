// Follows CodeMirror in one file, with the scripts that use it. All use page.js and requests.js.
const workbench = (() => {
  "use strict";

  const form = document.getElementById("entry");
  const options = [...form.querySelectorAll("#options [name]")];
  const listeners = [];
  const press = (tool) => () => form.querySelector(`[data-tool=${tool}]`).click();
  const editor = CodeMirror.fromTextArea(form.elements.source, {
    mode: "text/x-java",
    theme: "birdie",
    lineNumbers: true,
    lineWrapping: true,
    // A lone CR is part of an entry, and must not turn into a line end.
    lineSeparator: "\n",
    matchBrackets: true,
    // Indentation would cost bytes.
    smartIndent: false,
    electricChars: false,
    screenReaderLabel: "Your entry",
    extraKeys: {
      "Ctrl-Enter": press("check"),
      "Cmd-Enter": press("check"),
      "Shift-Ctrl-Enter": press("submit"),
      "Shift-Cmd-Enter": press("submit"),
      // Tab must leave the editor, or it would trap a keyboard.
      Tab: false,
      "Shift-Tab": false,
    },
  });

  editor.on("beforeChange", (_, change) => {
    if (change.origin !== "paste") return;
    const lines = change.text.map((line) => line.replace(/^\uFEFF+|\r+$/g, ""));
    change.update(null, null, lines);
  });

  const chosen = () => options.filter((option) => option.value);

  /** The source, and what is declared about it as a query string. */
  const read = () => ({
    source: editor.getValue(),
    declared: String(new URLSearchParams(chosen().map((option) => [option.name, option.value]))),
  });

  function write({ source, declared }) {
    const values = new URLSearchParams(declared);
    for (const option of options) {
      option.value = values.get(option.name) ?? "";
      // What the puzzle no longer allows must be seen to be cleared.
      option.labels[0].hidden &&= !option.value;
    }
    editor.setValue(source);
    changed();
  }

  function changed() {
    const inWords = (option) =>
      `${option.labels[0].firstChild.data.trim()}: ${option.selectedOptions?.[0].text ?? `“${option.value}”`}`;
    document.getElementById("declared").textContent = chosen().map(inWords).join("; ");
    listeners.forEach((listener) => listener());
  }

  /** The character at a place that the judge counts in code points, or else the one before it. */
  function rangeAt(lineNumber, column) {
    const line = Math.min(lineNumber, editor.lineCount()) - 1;
    const points = [...editor.getLine(line)];
    const unjudged = line === 0 ? /^\uFEFF*/.exec(editor.getLine(0))[0].length : 0;
    const at = Math.max(0, Math.min(column - 1 + unjudged, points.length - 1));
    const ch = points.slice(0, at).join("").length;
    return { from: { line, ch }, to: { line, ch: ch + (points[at]?.length ?? 0) } };
  }

  function clearErrors() {
    editor.getAllMarks().forEach((mark) => mark.className === "cm-mistake" && mark.clear());
    editor.eachLine((line) => void editor.removeLineClass(line, "gutter"));
  }

  function markError(line, column, message) {
    const { from, to } = rangeAt(line, column);
    editor.markText(from, to, { className: "cm-mistake", attributes: { title: message } });
    editor.addLineClass(from.line, "gutter", "mistaken-line");
  }

  function reveal(line, column) {
    const { from } = rangeAt(line, column);
    editor.setCursor(from, null, { scroll: false });
    editor.scrollIntoView(from, 60);
    const { top, bottom } = editor.charCoords(from, "window");
    if (top < 0 || bottom > innerHeight) scrollBy(0, top - innerHeight / 3);
  }

  editor.on("change", () => {
    clearErrors();
    changed();
  });
  options.forEach((option) => option.addEventListener("input", changed));
  form.addEventListener("submit", (event) => event.preventDefault());

  return {
    form,
    read,
    write,
    markError,
    clearErrors,
    reveal,
    focus: () => editor.focus(),
    forgetHistory: () => editor.clearHistory(),
    holds: (entry) => entry.source === read().source && entry.declared === read().declared,
    onChange: (listener) => listeners.push(listener),
    url: (action, query = "") => `${form.dataset.url}/${action}?${new URLSearchParams(query)}`,
  };
})();
