// Stands in for a screen reader, which speaks whatever is put into a live region.

/** Call it before the page opens. Then `hear()`, in the page, gives what has been spoken since it was last called. */
export const listen = (page) =>
  page.addInitScript(() => {
    const speech = [];
    function note(changes) {
      for (const { target, addedNodes } of changes) {
        const region = target.closest?.("[aria-live], [role=status], [role=alert]");
        if (region?.checkVisibility()) speech.push(...[...addedNodes].map((node) => node.textContent));
      }
    }
    const observer = new MutationObserver(note);
    addEventListener("DOMContentLoaded", () => observer.observe(document, { subtree: true, childList: true }));
    window.hear = () => {
      note(observer.takeRecords());
      return speech.splice(0);
    };
    window.type = (digit) =>
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { code: `Digit${digit}`, bubbles: true }));
  });

export const hear = (page) => page.evaluate(() => window.hear());

/** Presses a key, and gives the answer. */
export async function ask(page, key) {
  await hear(page);
  await page.keyboard.press(key);
  return hear(page);
}
