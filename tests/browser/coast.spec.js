// Clean Coast: waves, a question and a fix after each, and the chart at the end.

import { english } from "../../www/build/languages.js";
import { DEVICES } from "./support/devices.js";
import { answers, fixes, playCoast, playWave } from "./support/coast.js";
import { button, expect, heading, hesitate, open, radio, run, test } from "./support/test.js";

const WORDS = english();
const score = async (page) => Number((await page.locator("#score").textContent()).replace(",", ""));

async function wrongAnswer(page) {
  const asked = await page.locator("#asked").textContent();
  const key = Object.keys(WORDS).find((key) => WORDS[key] === asked);
  return answers(page).filter({ hasText: WORDS[key.replace(/ask$/, "wrong1")] });
}

for (const [name, { press, hasTouch }] of Object.entries(DEVICES)) {
  test.describe(() => {
    test.use({ hasTouch });

    test(`a wave, its question and its fix are played by ${name}`, async ({ page }) => {
      await open(page, "hunt", { mode: "coast" });
      await press(button(page, "Start"));
      await playWave(page);
      await press(await wrongAnswer(page));
      await expect(page.locator(".why")).toContainText("The answer is:");
      await press(button(page, "Next"));
      await expect(page.getByText("Your fix stops 50%")).toBeVisible();
      const before = await score(page);
      await press(fixes(page).filter({ hasText: "coming from here: 50." }));
      expect((await score(page)) - before).toBeGreaterThan(2300);
      await run(page, 2.5);
      await expect(page.locator("#time-left")).toHaveText("94");
      await expect(page.locator(".lane[data-fixed]")).toHaveCount(1);
    });
  });
}

test("a question has no clock, only its first answer counts, and a missed one comes back", async ({ page }) => {
  await open(page, "hunt");
  await radio(page, "Clean Coast").check();
  await expect(radio(page, "60 s")).toBeHidden();
  await button(page, "Start").click();
  const asked = [];
  for (let wave = 1; wave <= 3; wave++) {
    await playWave(page);
    await run(page, 30);
    await expect(page.locator("#time-left")).toHaveText(String(120 - 24 * wave));
    asked.push(await page.locator("#asked").textContent());
    await (await wrongAnswer(page)).dblclick();
    await page.keyboard.press("1");
    await expect(page.locator(".why")).toContainText("The answer is:");
    await button(page, "Next").click();
    await hesitate(page);
    await page.keyboard.press("2");
  }
  expect([asked[1] === asked[0], asked[2] === asked[0]]).toEqual([false, true]);
});

test("the results chart what came from where, and the menu has the other modes as they were", async ({ page }) => {
  await open(page, "hunt");
  await radio(page, "Clean Coast").check();
  await button(page, "Start").click();
  await playCoast(page);
  await expect(heading(page, "Round over")).toBeVisible();
  await expect(page.locator(".clean")).toContainText(`${Math.floor((await score(page)) / 100)}%`);
  await expect(page.locator(".fates li")).toHaveCount(5);
  await button(page, "Menu").click();
  await expect(page.locator(".coastline")).toHaveCount(0);
  await radio(page, "Classic").check();
  await expect(radio(page, "60 s")).toBeChecked();
});
