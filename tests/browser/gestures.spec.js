// One gesture does one thing. Each test also makes the second press on purpose, and sees it act.

import { readFileSync } from "node:fs";
import { LOGO, openDesk, paste, pick } from "./desk/steps.js";
import { addPlayers, current } from "./players/steps.js";
import { centreOf, plugInPad, pressPad } from "./support/devices.js";
import { button, dive, dropShields, expect, field, hatch, hesitate, link, meter } from "./support/test.js";
import { open, radio, run, runOut, test } from "./support/test.js";

test.use({ hasTouch: true, timezoneId: "UTC" });

/** Shields stay up until `dropShields`, however slow the machine is. */
async function holdShields(page) {
  await dropShields(page);
  await page.addStyleTag({ content: ".shield { animation-play-state: paused !important }" });
}

async function tapTwice(page, control) {
  await control.scrollIntoViewIfNeeded();
  await holdShields(page);
  const { x, y } = await centreOf(control);
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
}

async function clickTwice(page, control) {
  await holdShields(page);
  await control.dblclick();
}

const pressTwice = (key) => async (page, control) => {
  await control.focus();
  await page.keyboard.press(key);
  await page.keyboard.press(key);
};

const TWICE = {
  "a double tap": tapTwice,
  "a double click": clickTwice,
  "Enter twice": pressTwice("Enter"),
  "Space twice": pressTwice("Space"),
  async "a gamepad's A twice"(page, control) {
    await plugInPad(page);
    await control.focus();
    await pressPad(page, "A");
    await pressPad(page, "A");
  },
};

async function meetCompanion(page) {
  await page.addInitScript(() => (Date.now = () => Date.UTC(2027, 0, 11, 10)));
  await open(page, "pet");
  await radio(page, "Companion").check();
  await hatch(page);
  await button(page, "OK").click();
}

for (const [gesture, twice] of Object.entries(TWICE)) {
  test(`${gesture} on Feed picks no food`, async ({ page }) => {
    await meetCompanion(page);
    await twice(page, button(page, "Feed"));
    await expect(meter(page, "Hunger")).toHaveAttribute("aria-valuenow", "4");
    await dropShields(page);
    await button(page, "Shrimp").click();
    await expect(meter(page, "Hunger")).not.toHaveAttribute("aria-valuenow", "4");
  });

  test(`${gesture} on Remove takes one logo`, async ({ page }) => {
    await openDesk(page);
    const logos = page.getByRole("button", { name: /^Remove logo/ });
    for (const count of [1, 2]) {
      await pick(page, "Add a logo", count === 1 ? LOGO : readFileSync("assets/icons/apple-touch-icon.png"));
      await expect(logos).toHaveCount(count);
    }
    await twice(page, logos.first());
    await expect(logos).toHaveCount(1);
    await dropShields(page);
    await logos.click();
    await expect(logos).toHaveCount(0);
  });

  test(`${gesture} on Mute, which is made for repeating, acts twice`, async ({ page }) => {
    await open(page);
    const mute = button(page, "Mute");
    await mute.evaluate((node) => {
      window.changes = 0;
      new MutationObserver(({ length }) => (window.changes += length)).observe(node, {
        attributeFilter: ["aria-pressed"],
      });
    });
    await twice(page, mute);
    expect(await page.evaluate(() => window.changes)).toBe(2);
  });
}

test("a double click on Remove takes one pupil", async ({ page }) => {
  const cup = JSON.parse(readFileSync("tests/fixtures/desk-contest.json", "utf8"));
  await openDesk(page, "./teacher/#/contest");
  await field(page, "Or paste the link of a contest made elsewhere").fill(`#/contest/${cup.contest}`);
  await button(page, "Open").click();
  await paste(page, cup.results.join(" "));
  await clickTwice(page, button(page, "Remove Zoë 🐙"));
  await expect(page.locator("tbody bdi")).toHaveText(["Ben"]);
});

test("a double tap on the Delete confirmation presses nothing underneath", async ({ page }) => {
  await open(page, "players");
  await addPlayers(page, "Ada", "Bo", "Cy", "Di");
  await button(page, "Change Ada").click();
  await button(page, "Delete").click();
  await page.evaluate(() => {
    window.hits = [];
    addEventListener("click", ({ target }) => window.hits.push(target.closest("button, .shield")?.className));
  });
  await tapTwice(page, button(page.getByRole("alertdialog"), "Delete"));
  expect(await page.evaluate(() => window.hits.slice(1))).toEqual(["shield spot"]);
  await expect(button(page, "Change Ada")).toBeHidden();
  await expect(current(page)).toHaveText("Di");
});

test("the shield lies over a dialog that opens, leaves it the focus, and starts again at a tap", async ({ page }) => {
  await open(page, "players");
  await holdShields(page);
  const { x, y } = await centreOf(button(page, "New player"));
  await page.mouse.click(x, y);
  const shield = page.getByRole("dialog").locator(".shield");
  await shield.evaluate((node) => (node.getAnimations()[0].currentTime = 399));
  await page.mouse.click(x, y);
  expect(await shield.evaluate((node) => node.getAnimations()[0].currentTime)).toBe(0);
  await expect(field(page, "Name")).toBeFocused();
});

test("key 1 twice picks no food, until there is a gap or another key", async ({ page }) => {
  await meetCompanion(page);
  for (let presses = 0; presses < 5; presses++) {
    await page.keyboard.press("1");
    await run(page, 0.25);
    await expect(button(page, "Shrimp")).toBeVisible();
  }
  await run(page, 0.25);
  await page.keyboard.press("1");
  await expect(button(page, "Shrimp")).toBeHidden();
  await run(page, 2);
  await page.keyboard.press("1");
  await expect(button(page, "Seaweed")).toBeVisible();
  await page.keyboard.press("2");
  await expect(button(page, "Seaweed")).toBeHidden();
});

for (const [device, tap] of Object.entries({
  Space: (page) => page.keyboard.press("Space"),
  "a gamepad's A": (page) => pressPad(page, "A"),
  "a gamepad's B": (page) => pressPad(page, "B"),
})) {
  test(`${device}, still being tapped as the submarine sinks, leaves the results up`, async ({ page }) => {
    await dive(page, { form: "endless", difficulty: "Hard" });
    await runOut(page);
    await plugInPad(page);
    const results = page.locator("[data-panel=results]");
    for (let taps = 0; taps < 8; taps++) {
      await tap(page);
      await run(page, 0.25);
      await expect(results).toBeVisible();
    }
    await hesitate(page);
    await tap(page);
    await expect(results).toBeHidden();
  });
}

test("every round's results take no tap at first", async ({ page }) => {
  await open(page, "hunt");
  await button(page, "Start").tap();
  await holdShields(page);
  for (let round = 0; round < 2; round++) {
    await runOut(page);
    const again = button(page, "Play again");
    await again.scrollIntoViewIfNeeded();
    const { x, y } = await centreOf(again);
    await page.touchscreen.tap(x, y);
    await expect(again).toBeVisible();
    await dropShields(page);
    await page.touchscreen.tap(x, y);
    await expect(again).toBeHidden();
  }
});

test("play is never shielded, and the links beside the pet's game only pause it", async ({ page }) => {
  const shields = page.locator(".shield:visible");
  await open(page, "hunt");
  await holdShields(page);
  await button(page, "Start").tap();
  await expect(shields).toHaveCount(0);
  await button(page, "Pause").tap();
  await expect(shields).toHaveCount(1);

  await page.goto("about:blank");
  await meetCompanion(page);
  await button(page, "Play").tap();
  await holdShields(page);
  await button(page, "Bubbles").tap();
  await expect(shields).toHaveCount(0);
  for (const neighbour of [link(page, "Album"), radio(page, "Classic")]) {
    await neighbour.tap();
    await dropShields(page);
    await button(page, "Resume").tap();
    await expect(radio(page, "Companion")).toBeChecked();
  }
});
