// The byte count.
(() => {
  "use strict";

  const PAUSE_MILLIS = 150;
  const RETRY_MILLIS = 2000;
  const bytes = document.getElementById("bytes");
  const sizeOf = (text) => new TextEncoder().encode(text).length;
  let semicolonWasFree = false;
  let asking = false;
  let pause;

  /** A closing semicolon is free only after a lambda, and only the judge's parser can tell one. */
  function count() {
    const { source } = workbench.read();
    const text = source.replace(/^\uFEFF+|\r+(?=\n|$)/g, "").replace(/\n+$/, "");
    const bare = text.replace(/[;\n]+$/, "");
    bytes.textContent = sizeOf(semicolonWasFree ? bare : text);
    bytes.ariaBusy = String(bare !== text);
    clearTimeout(pause);
    if (bare !== text && !asking) pause = setTimeout(askTheJudge, PAUSE_MILLIS, source, text);
  }

  async function askTheJudge(source, text) {
    asking = true;
    const counted = await ask(workbench.url("count"), source)
      .then((response) => response.text())
      .catch(() => null);
    asking = false;
    if (workbench.read().source !== source) {
      count();
    } else if (counted === null) {
      pause = setTimeout(count, RETRY_MILLIS);
    } else {
      semicolonWasFree = Number(counted) < sizeOf(text);
      bytes.textContent = counted;
      bytes.ariaBusy = "false";
    }
  }

  workbench.onChange(count);
})();
