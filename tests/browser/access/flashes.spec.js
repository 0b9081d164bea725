// The brightest scenes, with every effect on, stay under three flashes a second.

import { oracle, replay } from "../support/oracle.js";
import { dive, expect, field, heading, open, run, test } from "../support/test.js";

test.use({ stubs: ["photometer"], serviceWorkers: "block", reducedMotion: "no-preference" });

const HERTZ = 30;
const read = (page) => page.evaluate(() => window.photometer.read());

async function expectCalm(page, seconds) {
  const { frames, general, red } = await read(page);
  test.info().annotations.push({ type: "flashes a second", description: JSON.stringify({ frames, general, red }) });
  expect(frames).toBeGreaterThanOrEqual(seconds * HERTZ);
  expect(Math.max(general, red)).toBeLessThan(3);
}

test("the lasers on Hard, and a control: a strobe painted over them fails", async ({ page }) => {
  await open(page, "arena/options");
  await field(page, "Cheat mode").check();
  await dive(page, { difficulty: "Hard", level: 7 });
  // The third laser joins after 39 s.
  await run(page, 36);
  await page.evaluate(() => window.photometer.start());
  await run(page, 15, HERTZ);
  await expect(page.locator("#level")).toHaveText("7");
  await expectCalm(page, 15);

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

test("the whole fight with the Kraken", async ({ page }) => {
  const script = oracle().victory;
  // The freeze would put the script's keys out of step.
  await open(page, "settings");
  await field(page, "Short freeze on a hit").uncheck();
  await dive(page, { seed: script.seed, difficulty: "Easy" });
  let tick = 0;
  while ((await page.locator("#level").textContent()) !== "10") {
    await replay(page, script, { from: tick, until: (tick += tick < script.ticks - 90 * 60 ? 30 * 60 : 2 * 60) });
  }
  await expect(page.getByRole("meter", { name: "Kraken" })).toHaveAttribute("aria-valuenow", "9");
  await page.evaluate(() => window.photometer.start());
  await replay(page, script, { from: tick, hertz: HERTZ });
  await expect(heading(page, "The deep is safe!")).toBeVisible();
  await expectCalm(page, 20);
});
