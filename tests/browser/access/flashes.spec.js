// The brightest scenes, on Hard and with every effect on, stay under three flashes a second.

import { oracle, replay } from "../support/oracle.js";
import { checksum, dive, expect, field, heading, open, run, test } from "../support/test.js";

test.use({ stubs: ["photometer", "effect-watcher"] });

/** One tick a frame, so that a freeze on a hit is a whole number of frames. */
const HERTZ = 60;
const EFFECTS = ["motion", "shake", "freeze", "particles", "pulse"];

const read = (page) => page.evaluate(() => window.photometer.read());
const effectsSeen = (page) => page.evaluate(() => window.effectsSeen);

async function switchEffects(page, on) {
  await open(page, "settings");
  for (const effect of EFFECTS) await page.locator(`input[name=${effect}]`).setChecked(on);
  await expect(field(page, "High contrast")).not.toBeChecked();
}

async function playOnHard(page, script, level) {
  test.slow();
  await switchEffects(page, true);
  await dive(page, { seed: script.seed, difficulty: "Hard", level });
  await page.evaluate(() => window.photometer.start());
  await replay(page, script, { hertz: HERTZ });
}

/** Call it once the game has paused or ended. */
async function expectCalmWithEveryEffect(page, script) {
  // The script reaches this state only on Hard, without cheat mode, and with a freeze after each hit.
  expect(await checksum(page)).toBe(script.checksum);
  const seen = await effectsSeen(page);
  expect(seen.shakenFrames).toBeGreaterThan(0);
  expect(seen.sparks).toBeGreaterThan(0);
  expect(seen.driftingFrames).toBeGreaterThan(0.9 * script.ticks);
  expect(seen.beats, "more than one beat a second").toBeGreaterThan(script.ticks / HERTZ);

  const { frames, general, red } = await read(page);
  const description = JSON.stringify({ frames, general, red, ...seen });
  test.info().annotations.push({ type: "flashes a second", description });
  expect(frames).toBeGreaterThanOrEqual(script.ticks);
  expect(Math.max(general, red)).toBeLessThan(3);
}

test("the whole level of lasers", async ({ page }) => {
  const script = oracle().lasers;
  await playOnHard(page, script, 7);
  await page.keyboard.press("Escape");
  await expectCalmWithEveryEffect(page, script);
});

test("the whole fight with the Kraken", async ({ page }) => {
  const script = oracle().boss;
  await playOnHard(page, script, 10);
  await expect(heading(page, "The deep is safe!")).toBeVisible();
  await expectCalmWithEveryEffect(page, script);
});

test("a control: a strobe painted over the field fails", async ({ page }) => {
  await dive(page, { difficulty: "Hard", level: 7 });
  await page.evaluate(() => window.photometer.start());
  for (const [measure, colours] of Object.entries({ general: ["#888", "#123"], red: ["#900", "#444"] })) {
    await page.evaluate((colours) => {
      window.photometer.spoil = (pen, time) => {
        pen.globalAlpha = 1;
        pen.fillStyle = colours[Math.floor(time / 125) % 2];
        pen.fillRect(0, 0, 260, 160);
      };
    }, colours);
    await run(page, 1.5, HERTZ);
    expect((await read(page))[measure]).toBeGreaterThanOrEqual(3);
  }
});

test("a control: with the effects switched off, none is seen, and the script goes out of step", async ({ page }) => {
  const script = oracle().lasers;
  await switchEffects(page, false);
  await dive(page, { seed: script.seed, difficulty: "Hard", level: 7 });
  await replay(page, script, { hertz: HERTZ });
  await page.keyboard.press("Escape");
  expect(await effectsSeen(page)).toEqual({ shakenFrames: 0, sparks: 0, beats: 0, driftingFrames: 0 });
  expect(await checksum(page)).not.toBe(script.checksum);
});
