// The checks that the specs make at each stop of the tour. Each gives a line for every fault.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dropShields } from "../support/helpers.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** axe-core cannot judge text on a gradient or under a film, so the films go and each gradient is its worst colour. */
const FLATTENED = `
  .sheet:not(.projector *) { background: #0f4a72 }
  .input select { background: var(--sunken) }
  .lcd::before, .health::before, .needs > ::after, .coins::before, [data-price]::before { content: none }`;
/** Scrolling areas and the desk's preview take presses of Tab too. */
const SPARE_PRESSES = 30;

/** By their names in support/inspector.js. */
export const inspect = (page, ...checks) =>
  page.evaluate((checks) => checks.flatMap((check) => window.inspector[check]()), checks);

export async function misfits(page) {
  await dropShields(page);
  return inspect(page, "clipped", "smallTargets", "covered");
}

/** The desk's preview is the arcade again, so frames are left out. */
export async function axe(page, runOnly = [...WCAG_AA, "best-practice"]) {
  if (await page.evaluate(() => !window.axe)) {
    await page.evaluate(AXE);
    await page.addStyleTag({ content: FLATTENED });
  }
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({
      runOnly,
      iframes: false,
      preload: false,
      resultTypes: ["violations"],
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
  }, runOnly);
}

export async function missedByTab(page) {
  const controls = await page.evaluate(() => window.inspector.watchFocus());
  const missed = () => page.evaluate(() => window.inspector.unvisited(true));
  await Promise.all(Array.from({ length: controls }, () => page.keyboard.press("Tab")));
  for (let spare = SPARE_PRESSES; spare > 0 && (await missed()).length > 0; spare--) await page.keyboard.press("Tab");
  return [...(await missed()), ...(await inspect(page, "ringless"))];
}

/** Down also scrolls a page of text, so it takes many more presses than there are controls. */
export const missedByGamepad = (page) =>
  page.evaluate(() => {
    const { gamepads, inspector } = window;
    inspector.watchFocus();
    gamepads.plugIn();
    // A panel that came by itself ignores a gamepad for a moment.
    if (document.querySelector("[data-sudden]:not([hidden])")) display.run(1, 4);
    for (let presses = 0; presses < 200 && inspector.unvisited().length > 0; presses += 10) {
      for (let press = 0; press < 10; press++) gamepads.press("Down");
    }
    gamepads.unplug();
    return [...inspector.unvisited(), ...inspector.ringless()];
  });
