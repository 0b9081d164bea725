// Registers the service worker, and offers Install and Update. It stands outside the wasm, so that
// a release that cannot start can still be replaced. The styles show each offer when its flag is set.

(() => {
  "use strict";

  const root = document.documentElement;
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel="manifest"]'));
  let installed = matchMedia("(display-mode: standalone)").matches;
  addEventListener("appinstalled", () => (installed = true));

  /**
   * @param {string} selector
   * @param {() => void} act
   */
  function onClick(selector, act) {
    document.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(selector)) act();
    });
  }

  async function keepOffline() {
    const workers = navigator.serviceWorker;
    const script = new URL("service-worker.js", manifest.href).href;
    // On a first visit, the page may belong to the worker of another app in a folder above.
    const isControlled = () => workers.controller?.scriptURL === script;
    let controlled = isControlled();
    let asked = false;
    workers.addEventListener("controllerchange", () => {
      // Another tab may have taken the update. This one finishes its round first.
      if (asked) location.reload();
      else if (controlled) root.toggleAttribute("data-update", true);
      controlled = isControlled();
    });

    // A first download waits for the arcade's own, so that it finds those files in the browser's cache.
    if (!controlled) await new Promise((resolve) => addEventListener("rockpool-settled", resolve));
    // A browser looks for an update by itself when its worker opens a page.
    const registration = await (controlled ? workers.ready : workers.register(script, { updateViaCache: "none" }));
    /** The worker keeps only the languages that it is asked for. An installed app asks for all. */
    const keepLanguages = () => {
      const all = [...document.querySelectorAll("#language option")].map((option) => option.getAttribute("value"));
      const languages = installed ? all : [root.lang];
      for (const worker of [registration.active, registration.waiting]) worker?.postMessage({ languages });
    };
    workers.addEventListener("message", ({ data, source }) => {
      if (data === "languages kept" && source === registration.active) root.toggleAttribute("data-offline", true);
    });
    const showState = () => {
      keepLanguages();
      if (registration.waiting && isControlled()) root.toggleAttribute("data-update", true);
    };
    const watchInstall = () =>
      (registration.installing ?? registration.waiting)?.addEventListener("statechange", showState);
    registration.addEventListener("updatefound", watchInstall);
    watchInstall();
    showState();
    for (const name of ["rockpool-language", "appinstalled", "online"]) addEventListener(name, keepLanguages);
    onClick("#update button, #failure-reload", () => {
      asked = true;
      if (registration.waiting) registration.waiting.postMessage("take over");
      else location.reload();
    });
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  }

  function offerInstall() {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      prompt = /** @type {InstallPrompt} */ (event);
      root.dataset.install = "button";
    });
    /** @type {InstallPrompt | undefined} */
    let prompt;
    onClick("#install", () => {
      prompt?.prompt();
      delete root.dataset.install;
    });
    // An iPad has no prompt, and calls itself a Mac.
    const isApple = /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
    if (isApple && window === parent && !installed) root.dataset.install = "hint";
  }

  offerInstall();
  // Over plain http or in a sandbox there is no worker, and play goes on.
  keepOffline().catch(() => {});
})();
