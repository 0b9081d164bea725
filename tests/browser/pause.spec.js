import { plugInPad, pressPad } from "./support/devices.js";
import { button, dive, expect, hatch, link, meter, open, run, test } from "./support/test.js";

const timeLeft = (page) => page.locator("#time-left").textContent();

/** How to start each game, and a reading that changes within four seconds of play. */
const GAMES = {
  hunt: [(page) => open(page, "hunt").then(() => button(page, "Start").click()), timeLeft],
  pet: [
    (page) => open(page, "pet").then(() => hatch(page)),
    (page) => meter(page, "Hunger").getAttribute("aria-valuenow"),
  ],
  arena: [dive, timeLeft],
};

const framesWanted = (page) => page.evaluate(() => display.pending());

for (const [game, [start, read]] of Object.entries(GAMES)) {
  test(`${game} pauses in a hidden tab, asks for no frames, and loses nothing`, async ({ page }) => {
    await start(page);
    await run(page, 6.5);
    const before = await read(page);
    expect(await framesWanted(page)).toBe(1);
    await page.evaluate(() => {
      display.hide(true);
      display.frame(5 * 60_000);
      display.hide(false);
    });
    expect(await framesWanted(page)).toBe(0);
    await button(page, "Resume").click();
    await run(page, 0.25);
    expect(await read(page)).toBe(before);
    await run(page, 4);
    expect(await read(page)).not.toBe(before);
  });

  test(`${game} pauses when its window loses the focus`, async ({ page }) => {
    await start(page);
    await expect(button(page, "Resume")).toBeHidden();
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await expect(button(page, "Resume")).toBeVisible();
    expect(await framesWanted(page)).toBe(0);
  });

  test(`${game} pauses by its button, Escape and a gamepad's Start`, async ({ page }) => {
    await start(page);
    await button(page, "Pause").click();
    await expect(button(page, "Resume")).toBeFocused();
    expect(await framesWanted(page)).toBe(0);
    await page.keyboard.press("Enter");
    // Browsers tell of a gamepad at its first press, which may well be in mid-game.
    await plugInPad(page);
    for (const toggle of [() => page.keyboard.press("Escape"), () => pressPad(page, "Start")]) {
      await toggle();
      await expect(button(page, "Resume")).toBeVisible();
      await toggle();
      await expect(button(page, "Resume")).toBeHidden();
    }
  });
}

for (const game of ["hunt", "arena"]) {
  const [start] = GAMES[game];

  test(`${game} pauses when its field turns, but not at any other resize`, async ({ page }) => {
    await start(page);
    const resize = await page.evaluateHandle(() => ({
      heard: new Promise((done) => addEventListener("resize", done)),
    }));
    await page.setViewportSize({ width: 700, height: 400 });
    await resize.evaluate(async ({ heard }) => void (await heard));
    expect(await framesWanted(page)).toBe(1);
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(button(page, "Resume")).toBeVisible();
  });

  test(`in ${game}, Back and the player's chip pause first, and leave only then`, async ({ page }) => {
    await page.setViewportSize({ width: 1024, height: 640 });
    await start(page);
    const address = page.url();
    for (const way of [page.locator("#player"), link(page, "Back")]) {
      await way.dblclick();
      expect(page.url()).toBe(address);
      await button(page, "Resume").click();
    }
    await link(page, "Back").click();
    await link(page, "Back").click();
    expect(page.url()).not.toBe(address);
  });
}

test("the footer's link is not there during a round", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  await open(page, "hunt");
  await expect(link(page, "For teachers")).toBeVisible();
  await button(page, "Start").click();
  await expect(link(page, "For teachers")).toBeHidden();
  await button(page, "Stop").click();
  await expect(link(page, "For teachers")).toBeVisible();
});
