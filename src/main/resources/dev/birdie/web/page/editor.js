// Follows CodeMirror in one file, and uses post and send from page.js.
(() => {
  "use strict";

  const PAUSE_MILLIS = 150;
  const RETRY_MILLIS = 2000;
  const form = document.getElementById("entry");
  const bytes = document.getElementById("bytes");
  const chars = form.elements.chars ?? document.createElement("input");
  const draftKey = `birdie-draft/${form.dataset.draft}`;

  const run = (action) => send(form, action, { chars: chars.value }, editor.getValue());
  const editor = CodeMirror.fromTextArea(form.elements.source, {
    mode: "text/x-java",
    theme: "birdie",
    lineWrapping: true,
    matchBrackets: true,
    // Indentation would cost bytes.
    smartIndent: false,
    electricChars: false,
    screenReaderLabel: "Your entry",
    extraKeys: {
      "Ctrl-Enter": () => void run("check"),
      "Cmd-Enter": () => void run("check"),
      "Shift-Ctrl-Enter": () => void run("submit"),
      "Shift-Cmd-Enter": () => void run("submit"),
      // Tab must leave the editor, or it would trap a keyboard.
      Tab: false,
      "Shift-Tab": false,
    },
  });

  const sizeOf = (text) => new TextEncoder().encode(text).length;
  let semicolonWasFree = false;
  let asking = false;
  let pause;

  /** A closing semicolon is free only after a lambda, and only the judge's parser can tell one. */
  function count() {
    const source = editor.getValue();
    const text = source.replace(/^\uFEFF+/, "").replace(/\n+$/, "");
    const bare = text.replace(/[;\n]+$/, "");
    bytes.textContent = sizeOf(semicolonWasFree ? bare : text);
    bytes.ariaBusy = String(bare !== text);
    clearTimeout(pause);
    if (bare !== text && !asking) pause = setTimeout(askTheJudge, PAUSE_MILLIS, source, text);
  }

  async function askTheJudge(source, text) {
    asking = true;
    const counted = await post(form, "count", {}, source).catch(() => null);
    asking = false;
    if (editor.getValue() !== source) {
      count();
    } else if (counted === null) {
      pause = setTimeout(count, RETRY_MILLIS);
    } else {
      semicolonWasFree = Number(counted) < sizeOf(text);
      bytes.textContent = counted;
      bytes.ariaBusy = "false";
    }
  }

  function saveDraft() {
    localStorage.setItem(draftKey, JSON.stringify({ source: editor.getValue(), chars: chars.value }));
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run(event.submitter.value);
  });
  editor.on("change", count);

  // Last, since a browser may forbid storage.
  const draft = JSON.parse(localStorage.getItem(draftKey)) ?? { source: "", chars: "" };
  editor.setValue(draft.source);
  editor.clearHistory();
  chars.value = draft.chars;
  editor.on("change", saveDraft);
  chars.addEventListener("input", saveDraft);
})();
