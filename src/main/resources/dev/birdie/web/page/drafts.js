// Keeps the editor's text on the server. Until that has it, a copy waits in this browser.
(() => {
  "use strict";

  const PAUSE_MILLIS = 600;
  const RETRY_MILLIS = 5000;
  const prefix = `birdie-draft/${workbench.form.dataset.draft}`;
  /** Where a browser holds a draft from before drafts were kept on the server. */
  const namedKey = `birdie-draft/${workbench.form.dataset.namedDraft}`;
  const status = document.getElementById("saved");

  /** A browser may forbid storage, or have filled it. */
  function stored(use) {
    try {
      return use();
    } catch {
      return undefined;
    }
  }

  /** One text, the server's id and revision that it is an edit of, and its key in this browser. */
  class Draft {
    constructor({ id = 0, revision = 0, source, chars, declared, edited = 0 }, key) {
      declared ??= chars ? String(new URLSearchParams({ chars })) : "";
      Object.assign(this, { id, revision, source, declared, edited });
      this.key = key ?? `${prefix}/${Math.random()}`;
      this.isSent = !key;
      this.turn = Promise.resolve();
    }

    edit(entry) {
      Object.assign(this, entry, { edited: Date.now(), isSent: false });
      this.keep();
      this.saveIn(PAUSE_MILLIS);
    }

    keep() {
      const { id, revision, source, declared, edited } = this;
      const copy = JSON.stringify({ id, revision, source, declared, edited });
      stored(() => (this.isSent ? localStorage.removeItem(this.key) : localStorage.setItem(this.key, copy)));
      if (this !== current) return;
      stored(() => sessionStorage.setItem(prefix, JSON.stringify({ id, key: this.key })));
      status.textContent = this.fault ?? (this.isSent ? (id ? "saved" : "") : "saving…");
    }

    saveIn(millis) {
      clearTimeout(this.pause);
      this.pause = setTimeout(() => (this.turn = this.turn.then(() => this.save())), millis);
    }

    async save() {
      if (this.isSent) return;
      const { id, revision, source, declared } = this;
      try {
        const response = await ask(workbench.url("draft", { id, revision, declared }), source);
        Object.assign(this, await response.json(), { fault: undefined });
        this.isSent = this.source === source && this.declared === declared;
        if (this.id !== id) refresh();
        if (id && this.id && this.id !== id && this === current) {
          alertAs("fork", "This draft was changed elsewhere too. Both texts are under Drafts.", true);
        }
      } catch (refusal) {
        this.fault = refusal.status === 413 ? "too long to save, so kept only in this browser" : "kept only in this browser for now";
        this.saveIn(RETRY_MILLIS);
      }
      this.keep();
    }
  }

  let current = new Draft(workbench.read());

  function show(draft) {
    current = draft;
    workbench.write(draft);
    draft.keep();
    markCurrent();
  }

  /** Leaves the present text as a draft, and starts another. */
  workbench.begin = (entry) => {
    show(new Draft(entry));
    current.edit({});
  };

  const fetchDraft = async (query) => new Draft(await (await ask(workbench.url("draft", query))).json());

  function markCurrent() {
    for (const row of document.querySelectorAll("#drafts li")) {
      row.classList.toggle("current", Number(row.dataset.id) === current.id);
    }
  }

  /** Opens the entry that the address names; else this tab's own text; else the newest. */
  async function start() {
    const last = stored(() => JSON.parse(sessionStorage.getItem(prefix)));
    const keys = stored(() => Object.keys(localStorage)) ?? [];
    const unsent = keys
      .filter((key) => key === namedKey || key.startsWith(`${prefix}/`))
      .flatMap((key) => stored(() => new Draft(JSON.parse(localStorage.getItem(key)), key)) ?? [])
      .sort((one, other) => other.edited - one.edited);
    unsent.forEach((draft) => draft.saveIn(0));
    const named = new URLSearchParams(location.search).has("version");
    const own = named ? undefined : (unsent.find((draft) => draft.key === last?.key) ?? (last?.id ? undefined : unsent[0]));
    const blank = current;
    const draft = own ?? (await fetchDraft(named ? location.search : { id: last?.id ?? 0 }));
    // What was typed meanwhile is a draft of its own.
    if (current !== blank || blank.edited) return;
    if (named) {
      history.replaceState(null, "", location.pathname);
      workbench.begin(draft);
    } else {
      show(draft);
    }
    workbench.forgetHistory();
    // Another tab may still be writing under that key.
    if (own) own.turn.then(() => adopt(own));
  }

  function adopt(draft) {
    stored(() => localStorage.removeItem(draft.key));
    draft.key = `${prefix}/${Math.random()}`;
    draft.keep();
  }

  function discarded(id) {
    if (id === current.id) {
      clearTimeout(current.pause);
      current.isSent = true;
      current.keep();
      show(new Draft({ source: "", declared: "" }));
    }
    refresh();
  }

  const report = (refusal) => alertAs("draft-fault", refusal.message, true);

  workbench.onChange(() => workbench.holds(current) || current.edit(workbench.read()));
  document.addEventListener("refreshed", markCurrent);
  workbench.form.addEventListener("click", ({ target }) => {
    const id = target.closest("#drafts li")?.dataset.id;
    if (target.matches("[data-open]")) fetchDraft({ id }).then(show, report);
    if (target.matches("[data-discard]") && confirm("Discard this draft?")) {
      ask(workbench.url("draft/discard", { id }), "").then(() => discarded(Number(id)), report);
    }
  });
  start()
    .catch(report)
    .finally(() => (workbench.form.dataset.ready = ""));
})();
