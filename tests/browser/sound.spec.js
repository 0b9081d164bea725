// The arcade's own Web Audio graph, rendered offline and measured.

import { answers, fixes, playWave } from "./support/coast.js";
import { oracle, replay } from "./support/oracle.js";
import { button, dive, expect, field, hatch, meter, open, reload, run, test } from "./support/test.js";

test.use({ stubs: ["speaker", "effect-watcher"] });

/** A peak of -26 dB from full scale. */
const AUDIBLE = 0.05;

const measure = (page, from, to) => page.evaluate(([from, to]) => window.speaker.measure(from, to), [from, to]);
const hasContext = (page) => page.evaluate(() => window.speaker.context !== null);

async function silence(page, dial) {
  await open(page, "settings");
  await page.locator(`input[name=${dial}]`).fill("0");
}

/** Plays at ten frames a second, with the audio clock in step. */
const record = (page, seconds) =>
  page.evaluate((frames) => {
    window.speaker.erase();
    while (frames-- > 0) {
      window.speaker.clock += 0.1;
      display.frame(100);
    }
  }, seconds * 10);

test("nothing sounds before a gesture, even when a pet calls", async ({ page }) => {
  await open(page, "pet");
  await hatch(page);
  await reload(page);
  await page.mouse.move(100, 100);
  await run(page, 3 + 22);
  await expect(meter(page, "Hunger")).toHaveAttribute("aria-valuenow", "7");
  expect(await hasContext(page)).toBe(false);
  await button(page, "Feed").click();
  expect((await measure(page)).peak).toBeGreaterThan(0.02);
});

test("a hit, a good pickup and a bad one are audible, unclipped and distinct", async ({ page }) => {
  const spectra = [];
  for (const event of ["hit", "power", "curse"]) {
    const script = oracle()[event];
    await page.goto("about:blank");
    await silence(page, "music");
    await dive(page, { form: "endless", seed: script.seed, difficulty: "Hard" });
    const lastFrame = script.ticks - 6;
    await replay(page, script, { until: lastFrame });
    await page.evaluate(() => window.speaker.erase());
    await replay(page, script, { from: lastFrame });
    const { peak, octaves } = await measure(page);
    expect(peak, event).toBeGreaterThan(AUDIBLE);
    expect(peak, event).toBeLessThan(1);
    for (const other of spectra) {
      const shared = octaves.reduce((sum, share, octave) => sum + Math.min(share, other[octave]), 0);
      expect(shared, `the power that ${event} has in the same octaves as another`).toBeLessThan(0.6);
    }
    spectra.push(octaves);
  }
});

const GAMES = {
  "a level": (page) => dive(page),
  async "a round of Plastic Hunt"(page) {
    await open(page, "hunt");
    await page.getByRole("radio", { name: "30 s" }).check();
    await button(page, "Start").click();
  },
};

for (const [name, start] of Object.entries(GAMES)) {
  test(`the music builds as ${name} goes on`, async ({ page }) => {
    await page.addInitScript(() => addEventListener("load", () => (window.speaker.seconds = 30)));
    await silence(page, "effects");
    await start(page);
    await record(page, 29.5);
    const [early, late] = [await measure(page, 0.5, 5.5), await measure(page, 24.5, 29.5)];
    expect(early.peak).toBeGreaterThan(AUDIBLE);
    expect(late.level).toBeGreaterThan(early.level);
    expect(late.treble).toBeGreaterThan(1.5 * early.treble);
    expect((await measure(page)).peak).toBeLessThan(1);
  });
}

test("in Clean Coast, an answer and a fix are each audible and unclipped", async ({ page }) => {
  await page.addInitScript(() => addEventListener("load", () => (window.speaker.seconds = 4)));
  await silence(page, "music");
  await open(page, "hunt", { mode: "coast" });
  await button(page, "Start").click();
  await playWave(page);
  await page.evaluate(() => window.speaker.erase());
  await answers(page).first().click();
  await page.evaluate(() => (window.speaker.clock = 2));
  await button(page, "Next").click();
  await fixes(page).first().click();
  for (const from of [0, 2]) {
    const { peak } = await measure(page, from, from + 1);
    expect(peak).toBeGreaterThan(AUDIBLE);
    expect(peak).toBeLessThan(1);
  }
});

test("the first attack lands as the music's drum sounds", async ({ page }) => {
  await page.addInitScript(() => addEventListener("load", () => (window.speaker.seconds = 10)));
  await silence(page, "effects");
  await dive(page);
  await record(page, 9.5);
  const landing = oracle().firstStrike / 60;
  const [before, after] = [await measure(page, landing - 0.08, landing), await measure(page, landing, landing + 0.08)];
  expect(after.level).toBeGreaterThan(3 * before.level);
});

test("mute silences even the notes that have begun, and is remembered", async ({ page }) => {
  await dive(page);
  await run(page, 1);
  await button(page, "Mute").click();
  await run(page, 1);
  expect((await measure(page)).peak).toBe(0);

  await reload(page);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await dive(page);
  await run(page, 1);
  expect(await hasContext(page)).toBe(false);
  await button(page, "Mute").click();
  expect((await measure(page)).peak).toBeGreaterThan(AUDIBLE);
});

for (const state of ["suspended", "interrupted"]) {
  test(`audio that is ${state} holds nothing up, and resumes at the next gesture`, async ({ page }) => {
    await open(page, "hunt");
    await button(page, "Start").click();
    await page.evaluate((state) => Object.assign(window.speaker, { state, clock: 0.5 }).erase(), state);
    await run(page, 2.5);
    await expect(page.locator("[data-item]")).toHaveCount(3);
    expect(await page.evaluate(() => window.speaker.state)).toBe(state);
    await page.keyboard.press("1");
    expect(await page.evaluate(() => window.speaker.state)).toBe("running");
    await page.keyboard.press("2");
    expect((await measure(page)).peak).toBeGreaterThan(AUDIBLE);
  });
}

test("the background pulses with sound off, unless that is switched off too", async ({ page }) => {
  const swellsInFourSeconds = async () => {
    await open(page, "arena/new", { sound: "off" });
    await button(page, "Start").click();
    await page.evaluate(() => (window.effectsSeen.beats = 0));
    await run(page, 4, 10);
    return page.evaluate(() => window.effectsSeen.beats);
  };
  await open(page, "settings", { sound: "off" });
  await field(page, "Background pulses with the music").check();
  const swells = await swellsInFourSeconds();
  expect(swells).toBeGreaterThanOrEqual(4);
  expect(swells).toBeLessThanOrEqual(8);
  expect(await hasContext(page)).toBe(false);

  await open(page, "settings", { sound: "off" });
  await field(page, "Background pulses with the music").uncheck();
  expect(await swellsInFourSeconds()).toBe(0);
});
