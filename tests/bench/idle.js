// Counts the frames that the arcade asks for where nothing moves, and in running games to compare.

import { button, dive, hatch, open } from "../browser/support/helpers.js";
import { installEyes } from "../browser/support/monkey-eyes.js";
import { inChromium } from "./support/browser.js";
import { goal, row } from "./support/figures.js";
import { framesDuring, installStopwatch } from "./support/stopwatch.js";

const SECONDS = 0.5;

const GAMES = {
  "Plastic Hunt": (page) => open(page, "hunt").then(() => button(page, "Start").click()),
  "Survival Arena": dive,
  "Pocket Pet": (page) => open(page, "pet").then(() => hatch(page)),
};

await inChromium(`Frames asked for in ${SECONDS} s`, async (newPage) => {
  const page = await newPage();
  await page.addInitScript(installStopwatch);
  await page.addInitScript(installEyes);
  async function count() {
    // A frame that was already on its way is no loop.
    await framesDuring(page, 0.1);
    return (await framesDuring(page, SECONDS)).length;
  }

  await open(page);
  const { addresses } = await page.evaluate(() => window.monkey.map());
  const busy = [];
  for (const address of addresses) {
    await open(page, address.slice(2));
    if ((await count()) > 0) busy.push(address);
  }
  row(`Menus with any, of ${addresses.length}`, busy.join(" ") || "none");

  row("", "running", "paused");
  for (const [name, start] of Object.entries(GAMES)) {
    await start(page);
    const running = await count();
    if (running === 0) throw new Error(`No frame was counted while ${name} ran`);
    await button(page, "Pause").click();
    const paused = await count();
    if (paused > 0) busy.push(name);
    row(name, running, paused);
  }
  goal("no frame loop in an idle menu or a paused game", busy.length === 0);
});
