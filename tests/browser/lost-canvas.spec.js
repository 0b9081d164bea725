// The graphics process really dies, which wipes every canvas.

import config from "../../playwright.config.js";
import { button, dive, expect, run, test } from "./support/test.js";

const { launchOptions } = config.use;
const SOFTWARE_GPU = ["--use-angle=swiftshader", "--ignore-gpu-blocklist", "--disable-gpu-process-crash-limit"];
const args = [...launchOptions.args.filter((flag) => flag !== "--disable-gpu"), ...SOFTWARE_GPU];
// A graphics card made of software is slow, so the window is as small as can be.
test.use({ launchOptions: { ...launchOptions, args }, viewport: { width: 320, height: 320 } });
test.slow();
const PATIENCE = { timeout: 60_000 };

/** How many pixels are painted on each canvas in sight. Reading one itself would move it off the graphics process. */
const painted = (page) =>
  page.locator("canvas:visible").evaluateAll((canvases) =>
    canvases.map((canvas) => {
      const { width, height } = canvas;
      const copy = Object.assign(document.createElement("canvas"), { width, height });
      const pen = copy.getContext("2d", { willReadFrequently: true });
      pen.drawImage(canvas, 0, 0);
      return pen.getImageData(0, 0, width, height).data.filter((value, index) => index % 4 === 3 && value > 200).length;
    }),
  );

async function expectToOutlastCrash(page) {
  let before;
  // Pictures load one by one.
  await expect
    .poll(async () => String(before) === String((before = await painted(page))) && Math.min(...before) > 0, PATIENCE)
    .toBe(true);
  await page.evaluate(() => {
    window.restored = false;
    document.addEventListener("contextrestored", () => (window.restored = true), true);
  });
  const browser = await page.context().browser().newBrowserCDPSession();
  await browser.send("Browser.crashGpuProcess");
  await expect.poll(() => page.evaluate(() => window.restored), PATIENCE).toBe(true);
  const leastShare = async () => Math.min(...(await painted(page)).map((count, index) => count / before[index]));
  await expect.poll(leastShare, PATIENCE).toBeGreaterThan(0.97);
}

test("the arena pauses, and has all its sprites again", async ({ page }) => {
  await dive(page);
  await run(page, 1);
  await expectToOutlastCrash(page);
  await expect(button(page, "Resume")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Resume")).toBeHidden();
});
