import { courses, placeOf } from "./support/arena.js";
import { centreOf, thumbs } from "./support/devices.js";
import { button, dive, expect, givePlayers, hatch, meter, numberIn, open, run, test } from "./support/test.js";

test.use({ hasTouch: true, isMobile: true, stubs: ["sprites"] });

const SIDEWAYS = { width: 640, height: 360 };
const UPRIGHT = { width: 360, height: 640 };

async function doubleTap(page, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y } = await centreOf(control);
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  expect(await page.evaluate(() => [visualViewport.scale, String(getSelection())])).toEqual([1, ""]);
}

async function rotateAndResume(page, size) {
  await page.setViewportSize(size);
  await button(page, "Resume").tap();
}

test("a double tap collects once, feeds once and pays once", async ({ page }) => {
  await open(page, "hunt");
  await button(page, "Start").tap();
  await run(page, 2.5);
  const item = page.locator("[data-item]").first();
  const points = { bottle: "10", can: "20", bag: "15" }[await item.getAttribute("data-item")];
  await doubleTap(page, item);
  await expect(page.locator("#score")).toHaveText(points);

  await open(page, "pet");
  await hatch(page);
  await run(page, 3 + 22);
  await doubleTap(page, button(page, "Feed"));
  await expect(meter(page, "Hunger")).toHaveAttribute("aria-valuenow", String(7 - 3));

  await open(page, "shop");
  await givePlayers(page, { coins: 5000 });
  await page.getByRole("radio", { name: "Shark" }).tap();
  const buy = page.getByRole("button", { name: /^Buy for/ });
  const price = Number((await buy.textContent()).match(/\d+/));
  await doubleTap(page, buy);
  await expect(page.locator("#wallet")).toHaveText(String(5000 - price));
});

for (const ratio of [1.25, 3]) {
  test.describe(`at a pixel ratio of ${ratio}, before and after rotation`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: SIDEWAYS });

    test("a tap collects the litter under it", async ({ page }) => {
      await open(page, "hunt");
      await button(page, "Start").tap();
      await run(page, 2.5);
      const items = page.locator("[data-item]");
      for (const size of [null, UPRIGHT, SIDEWAYS]) {
        if (size) await rotateAndResume(page, size);
        const [score, name] = [await numberIn(page.locator("#score")), await items.last().getAttribute("aria-label")];
        const { x, y } = await centreOf(items.last().locator("img"));
        await page.touchscreen.tap(x, y);
        await expect(button(page, name)).toHaveCount(0);
        expect(await numberIn(page.locator("#score"))).toBeGreaterThan(score);
      }
    });

    test("the arena is sharp, and the submarine goes where it is sent", async ({ page }) => {
      await dive(page);
      const touch = await thumbs(page);
      for (const size of [null, UPRIGHT]) {
        if (size) await rotateAndResume(page, size);
        const blur = await page
          .locator("#arena")
          .evaluate((canvas) => canvas.width - canvas.clientWidth * devicePixelRatio);
        expect(Math.abs(blur)).toBeLessThan(1);

        const from = await placeOf(page);
        const goal = { x: from.x + 30, y: from.y - 20 };
        await page.mouse.click(goal.x, goal.y);
        await run(page, 1);
        const { x, y } = await placeOf(page);
        expect(Math.hypot(x - goal.x, y - goal.y)).toBeLessThan(5);

        await touch({ x: 200, y: 200 });
        await touch({ x: 140, y: 200 });
        expect(await courses(page)).toEqual(["left"]);
        await touch();
      }
    });
  });
}
