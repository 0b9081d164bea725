// What each control of the comfort panel does.

import { addPlayers, go, playerButton } from "../players/steps.js";
import { button, dive, expect, field, hatch, meter, open, reload, run, runOut, test } from "../support/test.js";
import { axe } from "./checks.js";

test.use({ stubs: ["speaker"] });

const slider = (page, name) => page.getByRole("slider", { name });

async function start(page, route) {
  await go(page, route);
  await button(page, "Start").click();
}

test("at half speed each game takes twice as long, earns coins, and is marked", async ({ page }) => {
  await open(page, "settings", { length: 30 });
  await slider(page, "Game speed").press("Home");
  await expect(slider(page, "Game speed")).toHaveAttribute("aria-valuetext", "50%");

  await go(page, "pet");
  await hatch(page);
  await run(page, 2 * (3 + 12));
  await expect(meter(page, "Hunger")).toHaveAttribute("aria-valuenow", "4");

  await start(page, "hunt");
  await page.keyboard.press("1");
  await run(page, 20);
  await expect(page.locator("#time-left")).toHaveText("20");
  await runOut(page);
  await expect(page.getByRole("dialog").getByText("Assisted")).toBeVisible();
  await expect(page.locator("#wallet")).not.toHaveText("0");
  await go(page, "hunt/logbook");
  await expect(page.locator(".scores li")).toContainText("Assisted");

  await start(page, "arena/new");
  await run(page, 10);
  await expect(page.locator("#time-left")).toHaveText("25");
  await page.keyboard.press("Escape");
  await go(page, "arena/info");
  await expect(page.locator(".scores li")).toContainText("Assisted");
});

test("Hunt's assists enlarge and slow its litter, for one player only", async ({ page }) => {
  async function round() {
    await start(page, "hunt");
    const { width } = await page.locator("[data-item]").boundingBox();
    await run(page, 6);
    const seconds = 60 - Number(await page.locator("#time-left").textContent());
    await button(page, "Stop").click();
    return { width, seconds, marked: await page.getByText("Assisted").isVisible() };
  }
  await open(page, "players");
  await addPlayers(page, "Ben", "Ada");
  await go(page, "settings");
  await field(page, "Larger litter").check();
  await slider(page, "Slow time down").fill("3");
  await reload(page);
  const assisted = await round();
  await go(page, "players");
  await playerButton(page, "Ben").click();
  const plain = await round();
  expect([assisted, plain]).toMatchObject([
    { seconds: 2, marked: true },
    { seconds: 6, marked: false },
  ]);
  expect(assisted.width).toBeGreaterThan(1.2 * plain.width);
});

test("music and effects each have a volume of their own", async ({ page }) => {
  await open(page);
  // One recording, with a stretch for each try. The audio clock moves only when it is set.
  await page.evaluate(() => (window.speaker.seconds = 24));
  const tries = [
    [100, 100],
    [50, 0],
    [0, 50],
  ];
  const from = (second) => page.evaluate((second) => (window.speaker.clock = second), second);
  for (const [index, [music, effects]] of tries.entries()) {
    await from(1000);
    await go(page, "settings");
    await slider(page, "Music volume").fill(String(music));
    await slider(page, "Effects volume").fill(String(effects));
    await go(page, "hunt");
    await from(8 * index);
    await button(page, "Start").click();
    await from(1000);
    await start(page, "arena/new");
    await from(8 * index + 2);
    await run(page, 0.25, 60);
  }
  const levels = await page.evaluate(async () => {
    const levelAt = async (second, length) => (await window.speaker.measure(second, second + length)).level;
    return Promise.all(
      [0, 8, 16].map(async (at) => ({ effects: await levelAt(at, 1), music: await levelAt(at + 2, 4) })),
    );
  });
  const [full, halfMusic, halfEffects] = levels;
  expect(Math.min(full.music, full.effects)).toBeGreaterThan(0.001);
  // Half way along the slider is a quarter of the amplitude, which the ear takes for about half as loud.
  expect(halfMusic.music / full.music).toBeCloseTo(0.25, 1);
  expect(halfEffects.effects / full.effects).toBeCloseTo(0.25, 1);
  expect(Math.max(halfMusic.effects, halfEffects.music)).toBeLessThan(1e-6);
});

test("motion and contrast follow the device until the player says otherwise", async ({ page }) => {
  const drifting = () =>
    page.evaluate(
      () =>
        document
          .getAnimations()
          .filter((motion) => motion.playState === "running" && motion.effect.getTiming().iterations === Infinity)
          .length,
    );
  const sheet = page.locator(".sheet:visible");
  await page.emulateMedia({ contrast: "more" });
  await open(page, "hunt");
  expect(await drifting()).toBe(0);
  await expect(sheet).toHaveCSS("background-color", "rgb(0, 0, 0)");
  for (const route of ["", "shop", "arena/options", "designer", "settings"]) {
    await go(page, route);
    expect(await axe(page, ["color-contrast-enhanced"]), route).toEqual([]);
  }

  await field(page, "Drifting and bobbing").check();
  await field(page, "High contrast").uncheck();
  await go(page, "hunt");
  expect(await drifting()).toBeGreaterThan(0);
  await expect(sheet).not.toHaveCSS("background-color", "rgb(0, 0, 0)");
});

test("the picture shakes on a hit only while Screen shake is on", async ({ page }) => {
  const shakes = () =>
    page.locator("#arena").evaluate((canvas) => {
      const offsets = new Set();
      while (display.pending()) {
        display.frame(250);
        offsets.add(canvas.getContext("2d").getTransform().e);
      }
      return offsets.size > 1;
    });
  await dive(page, { form: "endless", difficulty: "Hard" });
  expect(await shakes()).toBe(false);
  await go(page, "settings");
  await field(page, "Screen shake").check();
  await start(page, "arena/endless");
  expect(await shakes()).toBe(true);
});
