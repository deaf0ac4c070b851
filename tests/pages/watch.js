// Runs before a page's own scripts: stops its clock, counts its requests and reports its controls.

(() => {
  const CONTROLS = "button, a[href], summary, input, select, textarea, [role=button], [tabindex='0']";
  const [realTimeout, realFetch] = [setTimeout.bind(window), fetch.bind(window)];
  const timers = new Map();
  let [now, lastTimer, requests, answersHeld] = [1000, 0, 0, null];

  // Playwright's own clock replays its whole past at each reload, and stamps an event when it is read.
  performance.now = () => now;
  window.setTimeout = (action, ms = 0, ...values) => {
    timers.set(++lastTimer, { at: now + ms, run: () => action(...values) });
    return lastTimer;
  };
  window.clearTimeout = (timer) => timers.delete(timer);
  for (const type of ["pointerdown", "mousedown", "click", "keydown", "keyup"]) {
    addEventListener(type, (event) => Object.defineProperty(event, "timeStamp", { value: now }), true);
  }

  window.fetch = async (...request) => {
    requests++;
    try {
      const response = await realFetch(...request);
      await response.clone().arrayBuffer();
      await answersHeld?.promise;
      return response;
    } finally {
      requests--;
    }
  };

  // The rows of a list share their controls' names.
  function nameOf(control) {
    const { id, dataset, localName, type, textContent } = control;
    const folder = document.querySelector("script[src]").src.split("/").at(-2);
    if (id) return `${folder} #${id}`;
    const label = control.matches("button, a") ? textContent : control.name || type || localName;
    return `${folder} #${control.closest("[id]")?.id ?? ""} ${dataset.say ?? dataset.button ?? label}`;
  }

  const reported = new Set();
  new MutationObserver(() => {
    if (document.documentElement.lang !== "en" || !document.querySelector("script[src]")) return;
    for (const name of [...document.querySelectorAll(CONTROLS)].map(nameOf)) {
      if (!reported.has(name)) console.debug(`control: ${name}`);
      reported.add(name);
    }
  }).observe(document, { childList: true, subtree: true });

  const contentOf = (element) =>
    element.type === "checkbox" ? element.checked : element.matches("input, select, textarea") ? element.value : element.textContent;

  window.watch = {
    nameOf,
    holdAnswers: () => void (answersHeld = Promise.withResolvers()),
    releaseAnswers: () => answersHeld?.resolve(),

    pass(ms) {
      now += ms;
      for (const [timer, { at, run }] of [...timers]) if (at <= now && timers.delete(timer)) run();
    },

    async isQuietAfter(ms) {
      this.pass(ms);
      await new Promise((resolve) => realTimeout(resolve, 10));
      return !requests && document.readyState === "complete" && !document.body.matches(".loading");
    },

    read: (selectors) =>
      selectors.map((selector) =>
        [...document.querySelectorAll(selector)].filter((each) => !each.closest("[hidden], dialog:not([open])")).map(contentOf),
      ),
  };
})();
