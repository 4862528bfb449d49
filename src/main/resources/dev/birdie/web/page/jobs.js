// Has the server run the editor's tools, and shows each one's progress and result.
(() => {
  "use strict";

  const RETRY_MILLIS = 2000;
  /** A new job takes the place of a running one in its own lane, but a submission is never dropped. */
  const LANES = { check: "quick", run: "quick", ungolf: "quick", hunt: "hunt", trim: "trim" };
  const { form } = workbench;
  const results = document.getElementById("result");
  const jobs = new Set();

  class Job {
    constructor(tool) {
      this.tool = tool;
      this.entry = workbench.read();
      this.input = tool === "run" ? form.elements.own.value : "";
      this.progress = element("span", { className: "grow" }, "Sending");
      this.button = element("button", { type: "button", onclick: () => this.cancel() }, "Cancel");
      this.content = element("p", { className: "row progress" }, this.progress, this.button);
      const age = element("p", { className: "age" }, `This is about an earlier text${tool === "run" ? " or input" : ""}.`);
      this.box = element("div", { className: "job" }, age, this.content);
    }

    async run() {
      try {
        let response = await this.send();
        while (response.status === 202) {
          const state = await response.json();
          this.url = state.job;
          this.progress.textContent = `${state.progress}…`;
          this.button.hidden = !state.cancellable;
          if (this.isCancelled) this.cancel();
          response = await this.poll();
        }
        // A template has escaped everything in it.
        this.finish(element("div", { innerHTML: await response.text() }));
      } catch (refusal) {
        const notice = noticeOf(refusal, form.dataset.signIn);
        if (refusal.status === 401) notice.firstChild.data += " Your draft is kept.";
        if (refusal.status === 410) notice.classList.remove("bad");
        this.finish(notice);
        refresh();
      }
    }

    send() {
      const query = new URLSearchParams(this.entry.declared);
      if (this.input) query.set("input-bytes", new Blob([this.input]).size);
      return ask(workbench.url(this.tool, query), this.input + this.entry.source);
    }

    showAge() {
      const hasSameInput = this.tool !== "run" || this.input === form.elements.own.value;
      this.box.classList.toggle("old", !(hasSameInput && workbench.holds(this.entry)));
    }

    /** The job goes on through a lost connection, so the page keeps asking. */
    async poll() {
      for (;;) {
        try {
          return await ask(this.url);
        } catch (refusal) {
          if (refusal.status || !jobs.has(this)) throw refusal;
          this.progress.textContent = "Waiting for the server…";
          await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
        }
      }
    }

    cancel() {
      this.isCancelled = true;
      if (this.url) ask(`${this.url}/cancel`, "").catch(() => {});
    }

    remove() {
      if (!this.isOver) this.cancel();
      jobs.delete(this);
      this.box.remove();
    }

    finish(content) {
      this.isOver = true;
      if (!jobs.has(this)) return;
      this.content.replaceWith(content);
      if (this.tool === "submit") refresh();
      if (!workbench.holds(this.entry)) return;
      const places = [...content.querySelectorAll("[data-line]")];
      workbench.clearErrors();
      for (const place of places) {
        workbench.markError(...positionOf(place), place.nextElementSibling.textContent);
      }
      (content.querySelector(".headline") ?? content).scrollIntoView({ block: "nearest" });
      if (places.length) workbench.reveal(...positionOf(places[0]));
    }
  }

  const positionOf = ({ dataset }) => [Number(dataset.line), Number(dataset.column)];

  function start(tool) {
    const running = [...jobs].filter((job) => !job.isOver && !job.isCancelled);
    if (tool === "submit" && running.some((job) => job.tool === tool && workbench.holds(job.entry))) return;
    for (const job of jobs) {
      // A shorter text took long to find, so it stays until it is used or another trim starts.
      const isSpent = job.isOver && !(job.tool === "trim" && job.box.querySelector("[data-use]"));
      if (isSpent || LANES[job.tool] === (LANES[tool] ?? "quick")) job.remove();
    }
    const job = new Job(tool);
    jobs.add(job);
    results.prepend(job.box);
    job.run();
  }

  const showAges = () => jobs.forEach((job) => job.showAge());
  workbench.onChange(showAges);
  form.elements.own.addEventListener("input", showAges);

  form.addEventListener("click", ({ target }) => {
    const tool = target.closest("[data-tool]")?.dataset.tool;
    if (tool) start(tool);
    if (target.matches("[data-use]")) {
      const job = [...jobs].find((each) => each.box.contains(target));
      workbench.begin({ source: exactText(target), declared: job.entry.declared });
      job.remove();
    }
    if (target.matches("[data-line]")) {
      workbench.focus();
      workbench.reveal(...positionOf(target));
    }
  });
})();
