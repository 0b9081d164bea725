// One gesture does one thing, and a drag that comes back costs nothing.

import { centreOf, thumbs } from "../support/devices.js";
import { button, expect, open, stored, test } from "../support/test.js";
import { LAPTOP, exported, importLevel, place, slider, spot, tool } from "./steps.js";

const CRAB = { kind: "patroller", x: 640, y: 200, second: 4, path: [[840, 200]] };
const placed = async (page) => (await exported(page)).things.slice(2);

async function dragThrough({ mouse }, first, ...rest) {
  await mouse.move(first.x, first.y);
  await mouse.down();
  for (const { x, y } of rest) await mouse.move(x, y, { steps: 2 });
  await mouse.up();
}

test.describe("with a mouse and keys", () => {
  test.use({ viewport: LAPTOP });
  test.beforeEach(({ page }) => open(page, "designer"));

  test("Length goes down and up again, and join times stay", async ({ page }) => {
    const length = slider(page, "Length");
    await place(page, "Urchin", [800, 600]);
    await slider(page, "Appears after").fill("20");
    const middle = await centreOf(length);
    await dragThrough(page, middle, { ...middle, x: middle.x - 200 }, middle);
    expect(await placed(page)).toMatchObject([{ second: 20 }]);

    await length.fill("21");
    for (const key of ["ArrowLeft", "ArrowRight"]) {
      for (let repeats = 0; repeats < 10; repeats++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    expect(await exported(page)).toMatchObject({ seconds: 21, things: [{}, {}, { second: 20 }] });
  });

  test("a crab goes to the edge and back, and its path stays", async ({ page }) => {
    await importLevel(page, "Crab", [CRAB]);
    const [home, edge] = [await spot(page, [640, 200]), await spot(page, [1270, 200])];
    await dragThrough(page, home, edge, home);
    expect(await placed(page), "on the board").toEqual([CRAB]);

    const middle = await centreOf(page.locator("input[name=x]"));
    await dragThrough(page, middle, { ...middle, x: middle.x + 90 }, middle);
    const [slid] = await placed(page);
    expect(slid.path[0][0] - slid.x, "by its slider").toBe(200);

    await tool(page, "Crab").check();
    const fresh = await spot(page, [400, 560]);
    await dragThrough(page, fresh, await spot(page, [1270, 560]), fresh);
    expect((await placed(page))[1], "as it is placed").toMatchObject({ x: 400, path: [[600, 560]] });
  });

  test("a marker that is drawn beside its second keeps it when it is barely moved", async ({ page }) => {
    const coins = Array.from({ length: 13 }, (_, index) => ({ kind: "coin", x: 400 + 40 * index, y: 100, second: 0 }));
    await importLevel(page, "Pile", coins);
    const marker = await centreOf(page.locator("[data-thing]").last());
    await dragThrough(page, marker, { ...marker, x: marker.x + 2 });
    expect(await placed(page)).toEqual(coins);
  });
});

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  async function tap(page, at) {
    const { x, y } = await spot(page, at);
    await page.touchscreen.tap(x, y);
  }

  test("a pinch places and moves nothing, and leaves Redo", async ({ page }) => {
    await open(page, "designer");
    const touch = await thumbs(page);
    await tool(page, "Bonus coins").tap();
    await tap(page, [640, 600]);
    await button(page, "Undo").tap();
    const before = await stored(page);
    for (const first of [
      [500, 200],
      [160, 360],
    ]) {
      const [one, two] = [await spot(page, first), await spot(page, [800, 500])];
      const moved = { x: one.x + 30, y: one.y + 30 };
      for (const fingers of [[one], [moved], [moved, two], [one, { x: two.x - 40, y: two.y }], []])
        await touch(...fingers);
      expect(await stored(page)).toEqual(before);
    }
    await button(page, "Redo").tap();
    await tap(page, [900, 200]);
    expect(await placed(page)).toMatchObject([{ x: 640 }, { x: 900 }]);
  });

  test("a tap beside the last thing or its dot places another, and a drag from there takes hold", async ({ page }) => {
    await open(page, "designer");
    const touch = await thumbs(page);
    await tool(page, "Bonus coins").tap();
    for (const x of [500, 540, 600]) await tap(page, [x, 100]);
    await tool(page, "Crab").tap();
    await tap(page, [400, 500]);
    await tap(page, [600, 540]);
    await tap(page, [800, 540]);
    for (const y of [580, 540, 440]) await touch(await spot(page, [800, y]));
    await touch();
    expect(await placed(page)).toMatchObject([
      ...[500, 540, 600].map((x) => ({ kind: "coin", x })),
      { x: 400, y: 500, path: [[600, 500]] },
      { x: 600, y: 540, path: [[800, 400]] },
    ]);
  });

  for (const [route, name, panel] of [
    ["designer", "speed", ".inspector"],
    ["settings", "speed", ".sheet.settings"],
  ]) {
    test(`in ${route}, a slider answers to a slide and a tap, but not to scrolling`, async ({ page }) => {
      await page.setViewportSize({ width: 640, height: 360 });
      await open(page, route);
      if (await button(page, "More").isVisible()) await button(page, "More").tap();
      const [touch, control] = [await thumbs(page), page.locator(`input[name=${name}]`)];
      const scrolled = () => page.locator(panel).evaluate((node) => node.scrollTop);
      async function stroke(share, ...ways) {
        await control.scrollIntoViewIfNeeded();
        const { x, y, width, height } = await control.boundingBox();
        for (const [across, down] of [[0, 0], ...ways])
          await touch({ x: x + width * share + across, y: y + height / 2 + down });
        await touch();
      }

      await control.scrollIntoViewIfNeeded();
      const [before, value, top] = [await stored(page), await control.inputValue(), await scrolled()];
      await stroke(0.6, [3, -1], [5, -20], [6, -40], [8, -70]);
      await expect.poll(scrolled).toBeGreaterThan(top);
      await expect(control).toHaveValue(value);
      expect(await stored(page)).toEqual(before);

      await stroke(0.6, [-30, 2], [-100, 4], [-200, 4]);
      await expect(control).toHaveValue(await control.getAttribute("min"));
      expect(await stored(page)).not.toEqual(before);
      await stroke(0.98);
      await expect(control).toHaveValue(await control.getAttribute("max"));
    });
  }
});
