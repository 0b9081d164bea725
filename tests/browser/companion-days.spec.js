// The Companion's days are the days on which a child comes to it.

import { button, expect, hatch, hesitate, meter, open, radio, reload, run, stored, test } from "./support/test.js";

test.use({ timezoneId: "UTC" });

const at = (day, hour) => Date.UTC(2027, 0, 11 + day, hour);
const pendant = (page) => page.locator("#pendant");
const wallet = (page) => page.locator("#wallet");

/** Sets the device's clock, for now and for later loads. */
const setClock = (page, day, hour) => page.evaluate((now) => sessionStorage.setItem("now", now), at(day, hour));

async function hearNews(page) {
  while (await button(page, "OK").isVisible()) {
    await run(page, 1);
    await button(page, "OK").click();
  }
  await run(page, 1);
}

async function visit(page, day, hour = 10) {
  await setClock(page, day, hour);
  await reload(page);
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript((first) => (Date.now = () => Number(sessionStorage.getItem("now") ?? first)), at(0, 10));
  await open(page, "pet");
  await radio(page, "Companion").check();
  await hatch(page);
  await hearNews(page);
});

test("left on a screen that stays on or wakes by itself, it gets hungry and no older", async ({ page }) => {
  const before = await stored(page);
  for (let day = 1; day <= 12; day++) {
    await setClock(page, day, 10);
    await page.evaluate(() => [display.frame(61_000), display.hide(true), display.hide(false), display.run(1, 4)]);
  }
  await expect(meter(page, "Hunger")).toHaveAttribute("aria-valuenow", "8");
  await expect(pendant(page)).toContainText("Pip · day 1");
  expect(await stored(page)).toEqual(before);
});

for (const [name, press] of Object.entries({
  button: (page) => button(page, "Feed").click(),
  key: (page) => page.keyboard.press("1"),
  glass: (page) => button(page, "Tap the glass").click(),
})) {
  test(`a press of the ${name} after midnight begins the day, and shows its news first`, async ({ page }) => {
    await visit(page, 1);
    await hearNews(page);
    await setClock(page, 2, 8);
    await run(page, 1);
    await press(page);
    await expect(pendant(page)).toContainText("Pip · day 3");
    await expect(pendant(page)).toContainText("While you were away");
    await run(page, 1);
    await button(page, "OK").click();
    await expect(pendant(page)).toContainText("Pip is becoming a child!");
    await hearNews(page);
    await expect(button(page, "Feed")).toBeEnabled();
  });
}

test("news that it grew or left outlasts reloads until OK, and is paid for once", async ({ page }) => {
  const news = { 2: ["Pip is becoming a child!", "70"], 10: ["swims off to sea", "280"] };
  for (let day = 1; day <= 10; day++) {
    await setClock(page, day, 10);
    await hesitate(page);
    // Any press is a visit, that of OK too.
    await page.locator("[data-action=confirm]:visible, .glass:visible").press("Enter");
    if (!news[day]) continue;
    const [words, coins] = news[day];
    await reload(page);
    await expect(page.getByText(words)).toBeVisible();
    await hearNews(page);
    await reload(page);
    await expect(page.getByText(words)).toBeHidden();
    await expect(wallet(page)).toHaveText(coins);
  }
});

test("a clock set back a year and put right costs no day", async ({ page }) => {
  await visit(page, -365);
  await visit(page, 0, 17);
  await expect(pendant(page)).toContainText("Pip · day 1");
  await visit(page, 1);
  await expect(pendant(page)).toContainText("Pip · day 2");
});
