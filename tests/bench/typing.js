// Times a letter typed into a level's name, in an empty level and in two that are slow to check and to paint.

import { importLevel } from "../browser/designer/steps.js";
import { field, open } from "../browser/support/helpers.js";
import { inChromium } from "./support/browser.js";
import { row, spread } from "./support/figures.js";

const LETTERS = 21;

const many = (count, thing) => Array.from({ length: count }, (_, index) => thing(index));
const LEVELS = {
  "A start and an exit": [],
  "200 very wide moving obstacles": many(200, (index) => ({
    kind: "cross",
    x: 400 + index,
    y: 360,
    width: 1280,
    path: many(8, (stop) => [160 * stop, (index * 7 + stop * 90) % 720]),
  })),
  "2,000 things": many(1998, (index) => ({ kind: "coin", x: 400 + (index % 800), y: 50 + (index % 600) })),
};

/** Runs in the page. A timer set in a frame fires once that frame is painted. */
async function timeLetter(input) {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await painted();
  const began = performance.now();
  input.value += "a";
  input.dispatchEvent(new Event("input", { bubbles: true }));
  const script = performance.now() - began;
  await painted();
  return { script, whole: performance.now() - began };
}

await inChromium(`Milliseconds for each of ${LETTERS} letters of a level's name`, async (newPage) => {
  row("", "Rockpool's own code", "until painted");
  for (const [name, things] of Object.entries(LEVELS)) {
    const page = await newPage();
    await open(page, "designer");
    await importLevel(page, "A", things);
    const times = [];
    while (times.length < LETTERS) times.push(await field(page, "Level name").evaluate(timeLetter));
    row(name, ...["script", "whole"].map((part) => spread(times.map((time) => time[part]))));
    await page.close();
  }
});
