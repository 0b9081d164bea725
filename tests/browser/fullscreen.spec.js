import { button, dive, expect, link, open, test } from "./support/test.js";

const isFull = (page) => page.evaluate(() => Boolean(document.fullscreenElement));

test("the lobby and the pause panels switch full screen on and off", async ({ page }) => {
  await open(page);
  const toggle = button(page, "Full screen");
  await toggle.click();
  await expect(toggle).toHaveAttribute("aria-pressed", "true");
  expect(await isFull(page)).toBe(true);
  await link(page, "Plastic Hunt").click();
  await button(page, "Start").click();
  await button(page, "Pause").click();
  await toggle.click();
  await expect(toggle).toHaveAttribute("aria-pressed", "false");
  expect(await isFull(page)).toBe(false);
  await dive(page);
  await button(page, "Pause").click();
  await expect(toggle).toBeVisible();
});

test("an iPad's prefixed names work", async ({ page }) => {
  await page.addInitScript(() => {
    delete Document.prototype.fullscreenEnabled;
    delete Element.prototype.requestFullscreen;
  });
  await open(page);
  await button(page, "Full screen").click();
  await expect.poll(() => isFull(page)).toBe(true);
});

test("a refusal is no error", async ({ page }) => {
  await page.addInitScript(() => {
    Element.prototype.requestFullscreen = () => (window.refusal = Promise.reject(new TypeError("Denied")));
  });
  await open(page);
  await button(page, "Full screen").click();
  expect(await page.evaluate(() => "refusal" in window)).toBe(true);
  await link(page, "Plastic Hunt").click();
});

for (const denial of ["is false", "throws"]) {
  test(`there is no button where the permission ${denial}`, async ({ page }) => {
    await page.addInitScript((denial) => {
      const get = () => {
        if (denial === "throws") throw new Error("Denied");
        return false;
      };
      for (const name of ["fullscreenEnabled", "webkitFullscreenEnabled"])
        Object.defineProperty(document, name, { get });
    }, denial);
    await open(page);
    await expect(button(page, "Mute")).toBeVisible();
    await expect(button(page, "Full screen")).toBeHidden();
  });
}
