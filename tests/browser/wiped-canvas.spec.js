// Still pictures come back after a loss, which is staged here. lost-canvas.spec.js has a real one, which is slow.

import { button, expect, hatch, open, test } from "./support/test.js";

/** Wipes each canvas in sight as a loss does, and lists those that stay blank once they are restored. */
const leftBlank = (page) =>
  page.locator("canvas:visible").evaluateAll((canvases) => {
    if (canvases.length === 0) throw new Error("No canvas is in sight");
    canvases[0].dispatchEvent(new Event("contextlost"));
    for (const canvas of canvases) canvas.getContext("2d").reset();
    canvases[0].dispatchEvent(new Event("contextrestored"));
    const pixels = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    return canvases.flatMap((canvas, index) => (pixels(canvas).some(Boolean) ? [] : [index]));
  });

test("the designer's board and thumbnails are painted again", async ({ page }) => {
  await open(page, "designer");
  await button(page, "My levels").click();
  expect(await leftBlank(page)).toEqual([]);
});

test("the pet's screen and its album are painted again", async ({ page }) => {
  await open(page, "pet");
  await hatch(page);
  expect(await leftBlank(page)).toEqual([]);
  await open(page, "pet/album");
  await expect(page.locator(".forms canvas").first()).toBeVisible();
  expect(await leftBlank(page)).toEqual([]);
});
