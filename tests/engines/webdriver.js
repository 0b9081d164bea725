// The few WebDriver commands that these tests need.

import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/** Tries until `attempt` gives something, and gives that. */
export async function until(what, attempt) {
  let cause;
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await pause(50)) {
    const result = await attempt().catch((error) => void (cause = error));
    if (result) return result;
  }
  throw new Error(`Gave up waiting until ${what}`, { cause });
}

export class Session {
  constructor(driver) {
    this.address = driver;
  }

  async send(method, path, body) {
    const signal = AbortSignal.timeout(3 * PATIENCE_MS);
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.address + path, { method, headers, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  isListening() {
    return this.send("GET", "/status");
  }

  async begin(alwaysMatch) {
    const { sessionId, capabilities } = await this.send("POST", "/session", { capabilities: { alwaysMatch } });
    this.address += `/session/${sessionId}`;
    this.version = capabilities.browserVersion;
    // Drawing is slow without a GPU, so the window is small.
    await this.send("POST", "/window/rect", { width: 700, height: 560 });
  }

  end() {
    return this.send("DELETE", "");
  }

  goto(url) {
    return this.send("POST", "/url", { url });
  }

  /** As Playwright's, so that its helpers work here too. */
  evaluate(script, argument = null) {
    return this.send("POST", "/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] });
  }

  /** Waits for an element that shows, and gives its path in the session. */
  find(selector, text = "") {
    const shown = ([selector, text]) =>
      [...document.querySelectorAll(selector)].find(
        (node) => node.getClientRects().length > 0 && (!text || node.textContent.trim() === text),
      );
    return until(`${selector} ${text} shows`, async () => {
      const element = await this.evaluate(shown, [selector, text]);
      return element && `/element/${Object.values(element)[0]}`;
    });
  }

  /** It tries again while the shield against double clicks is in the way. */
  click(selector, text) {
    return until(`${selector} takes a click`, async () => {
      await this.send("POST", `${await this.find(selector, text)}/click`, {});
      return true;
    });
  }

  async type(selector, text) {
    await this.send("POST", `${await this.find(selector)}/value`, { text });
  }
}
