// The dash on every device, and what the first level teaches about it.

import { placeOf, sprite } from "./support/arena.js";
import { plugInPad, pressPad, thumbs } from "./support/devices.js";
import { button, dive, expect, meter, numberIn, open, run, test } from "./support/test.js";

test.use({ stubs: ["sprites"], hasTouch: true });

const FIELD_WIDTH = 1280;
const dashes = (page) => meter(page, "Dash");

const DASH = {
  key: (page) => page.keyboard.press("m"),
  "the second set's key": (page) => page.keyboard.press("q"),
  button: (page) => button(page, "Dash").tap(),
  async click(page) {
    const { x, y } = await placeOf(page);
    await page.mouse.click(x + 100, y);
  },
  async "a second finger"(page) {
    const touch = await thumbs(page);
    await touch({ x: 200, y: 200 });
    await touch({ x: 200, y: 200 }, { x: 400, y: 250 });
  },
  async gamepad(page) {
    await plugInPad(page);
    await pressPad(page, "B");
  },
};

for (const [name, dash] of Object.entries(DASH)) {
  test(`a dash by ${name} covers 150 units, and is back after 1.5 s`, async ({ page }) => {
    await dive(page);
    const before = await placeOf(page);
    await dash(page);
    await run(page, 0.2, 60);
    const { width } = await page.locator("#arena").boundingBox();
    const covered = (((await placeOf(page)).x - before.x) * FIELD_WIDTH) / width;
    expect(Math.abs(covered - 150)).toBeLessThan(8);
    await run(page, 1.2, 10);
    await expect(dashes(page)).toHaveAttribute("aria-valuenow", "0");
    await run(page, 0.2, 10);
    await expect(dashes(page)).toHaveAttribute("aria-valuenow", "1");
  });
}

test("each of two players has a dash of their own", async ({ page }) => {
  await dive(page, { form: "two" });
  await page.keyboard.press("q");
  await run(page, 0.25);
  await expect(dashes(page).first()).toHaveAttribute("aria-valuenow", "1");
  await expect(dashes(page).last()).toHaveAttribute("aria-valuenow", "0");
  await button(page, "Dash").first().tap();
  await run(page, 0.25);
  await expect(dashes(page).first()).toHaveAttribute("aria-valuenow", "0");
});

test("the first level names the dash's key, and a dash frees the turtle, which then follows", async ({ page }) => {
  await open(page, "arena/options");
  await button(page, "Dash, player 1: M").click();
  await page.keyboard.press("k");
  await dive(page, { difficulty: "Easy" });
  await page.keyboard.press("ArrowRight");
  await run(page, 8);
  await expect(page.locator(".advice")).toHaveText("Nothing can hurt you while you dash. Press K.");
  await run(page, 5);
  await expect(page.locator(".advice")).toHaveText("Dash through a tangled animal to free it! Press K.");
  await placeOf(page, "turtle");
  const coins = await numberIn(page.locator("#coins"));
  await page.evaluate(() => {
    const send = (code, isDown) => dispatchEvent(new KeyboardEvent(isDown ? "keydown" : "keyup", { code }));
    for (let frame = 0, turtle; frame < 200 && (turtle = window.sprites.find("turtle")); frame++) {
      const from = window.sprites.find("sub-classic");
      const [x, y] = [turtle.x - from.x, turtle.y - from.y];
      Object.entries({ Up: y < -4, Down: y > 4, Left: x < -4, Right: x > 4 }).forEach(([way, isDown]) =>
        send(`Arrow${way}`, isDown),
      );
      for (const isDown of Math.hypot(x, y) < 45 ? [true, false] : []) send("KeyK", isDown);
      display.frame(50);
    }
  });
  await placeOf(page, "free-turtle");
  expect(await sprite(page, "turtle")).toBeUndefined();
  expect(await numberIn(page.locator("#coins"))).toBeGreaterThanOrEqual(coins + 3);
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [768, 1024],
  [1024, 768],
]) {
  test(`at ${width} by ${height}, no button, bar, advice or toast covers the field`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await dive(page, { form: "two", level: 10 });
    await run(page, 4);
    await expect(page.locator(".advice")).toContainText("Collect nine cutters");
    const parts = ".buttons-of-seat > *, .boss-bar, .advice, #toast, .seats";
    const covering = await page.locator(parts).evaluateAll((parts) => {
      document.getElementById("toast").textContent = "New badge: Deep diver";
      const field = document.getElementById("arena").getBoundingClientRect();
      const covers = ({ left, right, top, bottom }) =>
        left < field.right && right > field.left && top < field.bottom && bottom > field.top;
      return parts.map((part) => covers(part.getBoundingClientRect()));
    });
    expect(covering).toEqual(Array(10).fill(false));
  });
}
