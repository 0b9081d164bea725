import { DEVICES } from "./support/devices.js";
import { button, expect, hatch, meter, open, reload, run, test } from "./support/test.js";

const CARE = { Hunger: "Feed", Boredom: "Play", Sleepiness: "Sleep" };
const KEYS = { Hunger: "1", Boredom: "2", Sleepiness: "3" };

const pendant = (page) => page.locator("#pendant");
const needs = (page) => Promise.all(Object.keys(CARE).map((need) => meter(page, need).getAttribute("aria-valuenow")));

/** Lets time pass until the pendant changes stage or a need calls, and tells which. */
const nextCall = (page) =>
  pendant(page).evaluate((pendant) => {
    const { stage } = pendant.dataset;
    for (let frames = 1; frames <= 4 * 61; frames++) {
      display.frame(250);
      if (pendant.dataset.stage !== stage) return { stage: pendant.dataset.stage };
      const calling = [...pendant.querySelectorAll("[role=meter]")].find((meter) => meter.ariaValueNow >= 7);
      if (calling && !pendant.querySelector("[aria-disabled=true]")) return { need: calling.ariaLabel };
    }
    throw new Error("Nothing happened for a minute");
  });

for (const [name, { hasTouch, press }] of Object.entries(DEVICES)) {
  test.describe(() => {
    test.use({ hasTouch });

    test(`a whole life, then a death by neglect, by ${name}`, async ({ page }) => {
      const adopt = async () => {
        await expect(pendant(page)).toHaveAttribute("data-stage", "empty");
        await press(button(page, "Start"));
        // A gamepad cannot type, so it has to be offered a name.
        if (name !== "gamepad") await page.keyboard.type("Pebble");
        await press(button(page, "Hatch"));
        await expect(pendant(page)).toContainText("Pebble has been born!");
      };
      await open(page, "pet");
      await adopt();
      const story = [];
      while (story.at(-1) !== "dead") {
        const { stage, need } = await nextCall(page);
        if (stage) story.push(stage === "notice" ? await pendant(page).getByRole("status").textContent() : stage);
        else await (name === "keyboard" ? page.keyboard.press(KEYS[need]) : press(button(page, CARE[need])));
      }
      expect(story).toEqual([
        "baby",
        "Pebble is becoming a child!",
        "child",
        "Pebble is becoming a teenager!",
        "teen",
        "Pebble is becoming an adult!",
        "adult",
        "Pebble has died of old age, after a happy life.",
        "dead",
      ]);
      await expect(page.locator("#wallet")).not.toHaveText("0");

      await press(button(page, "Reset"));
      await adopt();
      await run(page, 3 + 29.75);
      await expect(meter(page, "Hunger")).toHaveAttribute("aria-valuenow", "9");
      await run(page, 0.25);
      await expect(pendant(page)).toContainText("Pebble has died of hunger.");
      await expect(button(page, "Reset")).toBeHidden();
      await run(page, 3);
      await expect(button(page, "Reset")).toBeVisible();
      await expect(page.getByText("Pebble has died of hunger.")).toBeVisible();
      await reload(page);
      await expect(page.getByText("Pebble has died of hunger.")).toBeVisible();
    });
  });
}

test("a reload brings back the same pet, to the tick", async ({ page }) => {
  await open(page, "pet");
  await hatch(page, "Pip");
  await run(page, 3 + 17.75);
  expect(await needs(page)).toEqual(["5", "3", "4"]);
  await reload(page);
  await expect(pendant(page)).toContainText("Pip · baby");
  await run(page, 14 / 60, 60);
  expect(await needs(page)).toEqual(["5", "3", "4"]);
  await run(page, 1 / 60, 60);
  expect(await needs(page)).toEqual(["6", "3", "4"]);
});

test("a pet lives in one tab at a time", async ({ page, context }) => {
  await open(page, "pet");
  await hatch(page);
  const tab = await context.newPage();
  await open(tab, "pet");
  await button(page, "Bring it here").click();
  await expect(tab.getByText("Your pet is open in another tab.")).toBeVisible();
  await expect(pendant(page)).toContainText("Pip has been born!");
});
