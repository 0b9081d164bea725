// The designer on small screens and with large text.

import { misfits } from "../access/checks.js";
import { button, expect, field, open, test } from "../support/test.js";
import { board, exported, inDrawer, slider, spot, tool } from "./steps.js";

test.use({ stubs: ["inspector"] });

/** The window, the size of text in percent, and the least share of the window that the board takes. */
const ROOMS = [
  [360, 640, 100, 0.5],
  [640, 360, 100, 0.5],
  [650, 560, 100, 0.45],
  [768, 1024, 100, 0.35],
  [1366, 768, 100, 0.35],
  [1366, 768, 200, 0.35],
  [1024, 640, 200, 0.25],
  [650, 560, 200, 0.4],
  [360, 640, 200, 0.25],
];

for (const [width, height, text, share] of ROOMS) {
  test(`a level is built at ${width}x${height} with text at ${text}%`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.setFontSizes", { fontSizes: { standard: (16 * text) / 100 } });
    await open(page, "designer");
    const box = await board(page).boundingBox();
    expect((box.width * box.height) / (width * height)).toBeGreaterThan(share);
    expect(await misfits(page)).toEqual([]);
    for (const name of ["Undo", "Redo", "Test", "Save", "Share", "Import", "Export", "Delete"])
      await expect(button(page, name)).toBeVisible();

    await tool(page, "Urchin").check();
    await board(page).scrollIntoViewIfNeeded();
    const { x, y } = await spot(page, [800, 400]);
    await page.mouse.click(x, y);
    await inDrawer(page, async () => {
      expect(await misfits(page)).toEqual([]);
      await field(page, "Level name").fill("Reef");
      await slider(page, "Appears after").fill("9");
    });
    expect(await exported(page)).toMatchObject({ name: "Reef", things: [{}, {}, { x: 800, y: 400, second: 9 }] });
  });
}
