// The games fill the window, from a phone to a laptop and in a low frame.

import { button, dive, expect, givePlayers, hatch, meter, open, run, test } from "./support/test.js";

const SIZES = [
  [360, 640],
  [640, 360],
  [768, 1024],
  [1366, 768],
  [900, 500],
];

const isInside = (box, room) =>
  box.x >= room.x - 0.5 &&
  box.y >= room.y - 0.5 &&
  box.x + box.width <= room.x + room.width + 0.5 &&
  box.y + box.height <= room.y + room.height + 0.5;

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.5 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.5;

/** The boxes that stick out of the room, or cover one another. */
const misfits = (boxes, room) =>
  boxes.filter((box) => !isInside(box, room) || boxes.some((other) => other !== box && overlap(box, other)));

/** The page hides its overflow, so what is cut off counts as much as what scrolls. */
async function expectToFit(page, parts) {
  const size = await page.evaluate(() =>
    [document.documentElement, document.body].map((root) => [root.scrollWidth, root.scrollHeight]),
  );
  const { width, height } = page.viewportSize();
  expect(size).toEqual(Array(2).fill([width, height]));
  const all = [...parts, button(page, "Pause"), button(page, "Mute"), page.getByRole("link", { name: "Back" })];
  const boxes = await Promise.all(all.map(async (part) => ({ part: String(part), ...(await part.boundingBox()) })));
  expect(misfits(boxes, { x: 0, y: 0, width, height })).toEqual([]);
}

for (const [width, height] of SIZES) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height } });

    test("every game fits, and litter is at least 44 px, inside and apart", async ({ page }) => {
      const byId = (...ids) => ids.map((id) => page.locator(`#${id}`));
      await open(page, "hunt");
      await page.getByRole("radio", { name: "No limit" }).check();
      await button(page, "Start").click();
      await run(page, 2.5);
      await expectToFit(page, [
        ...byId("game-container", "score", "time-left"),
        button(page, "Stop"),
        page.locator("footer"),
      ]);
      const ocean = await page.locator("#game-container").boundingBox();
      const moments = await page.evaluate(() =>
        Array.from({ length: 200 }, () => {
          display.run(1, 4);
          return [...document.querySelectorAll("[data-item]")].map((item) => item.getBoundingClientRect().toJSON());
        }),
      );
      expect(moments.flat()).toHaveLength(600);
      expect(Math.min(...moments.flat().flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(44);
      expect(moments.flatMap((boxes) => misfits(boxes, ocean))).toEqual([]);

      await open(page, "pet");
      await hatch(page);
      await run(page, 4);
      await expectToFit(page, [...["Feed", "Play", "Sleep"].map((name) => button(page, name)), meter(page, "Hunger")]);

      await dive(page);
      await expectToFit(page, [...byId("arena", "level", "time-left", "coins"), meter(page, "Health")]);
      await dive(page, { form: "two" });
      const pickups = await button(page, "No pickup held").all();
      const healths = [meter(page, "Health of Guest"), meter(page, "Health of Buddy")];
      await expectToFit(page, [...byId("arena", "level", "time-left", "coins"), ...healths]);
      // These float over the field where room is short, but never over a reading.
      await expectToFit(page, [...byId("level", "time-left", "coins"), ...healths, ...pickups]);
    });
  });
}

test("the lobby's logo keeps clear of a long name, in a small frame too", async ({ page }) => {
  await open(page);
  await givePlayers(page, { name: "W".repeat(16), coins: 12345 });
  for (const [width, height] of [...SIZES, [490, 480], [565, 480], [650, 560], [1120, 640]]) {
    await page.setViewportSize({ width, height });
    const [logo, player] = [page.locator(".lobby h1 img"), page.locator("#player")];
    expect(overlap(await logo.boundingBox(), await player.boundingBox()), `${width}x${height}`).toBe(false);
  }
});
