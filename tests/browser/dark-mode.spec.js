// A browser's forced dark mode changes no colour.

import { importLevel, share } from "./designer/steps.js";
import { createContest, openDesk, print } from "./desk/steps.js";
import { expect, open, test } from "./support/test.js";

async function darkSwitch(page) {
  // A browser that forces dark mode also says that it prefers it. Playwright would say that it prefers light.
  await page.emulateMedia({ colorScheme: "dark" });
  const browser = await page.context().newCDPSession(page);
  return (enabled) => browser.send("Emulation.setAutoDarkModeOverride", { enabled });
}

/** Runs in the page, and gives the colour of every fifth pixel of a PNG. */
async function sample(png) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const pixels = new Uint32Array(pen.getImageData(0, 0, picture.width, picture.height).data.buffer);
  return pixels.filter((_, index) => index % 5 === 0).join();
}

async function photograph(page, part = page) {
  // The pictures on the lobby's cards move by themselves.
  const mask = page.frames().map((frame) => frame.locator("img[src*=card-]"));
  const png = await part.screenshot({ animations: "disabled", mask });
  return (await page.evaluate(sample, png.toString("base64"))).split(",").map(Number);
}

const [WHITE, BLACK] = [0xffffffff, 0xff000000];

/** The same page is never painted quite the same twice, so the faintest differences do not count. */
const isOtherColour = (one, other) =>
  [0, 8, 16].some((shift) => Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)) > 8);

/** Takes away the page's say in the matter. */
const letItDarken = (page) => page.addStyleTag({ content: "* { color-scheme: normal !important }" });

/** The two commonest, commonest first. */
function mainColours(pixels) {
  const counts = new Map();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts.keys()].sort((one, other) => counts.get(other) - counts.get(one)).slice(0, 2);
}

async function designerCode(page) {
  await page.setViewportSize({ width: 1024, height: 640 });
  await open(page, "designer");
  await importLevel(page, "Reef");
  await share(page);
}

async function deskCode(page) {
  await openDesk(page);
  await createContest(page);
}

async function poster(page) {
  await deskCode(page);
  await print(page, "Print QR code");
}

const PAGES = {
  "the lobby": (page) => open(page),
  "the designer": (page) =>
    page.goto("./designer/").then(() => page.locator("html[data-ready] canvas").first().waitFor()),
  "the desk": deskCode,
  "a poster": poster,
  "the embedding example": (page) => page.goto("./embed/"),
  async "the failure page"(page) {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("./");
    await expect(page.locator("#failure")).toBeVisible();
  },
};

for (const [name, reach] of Object.entries(PAGES)) {
  test(`${name} keeps its colours`, async ({ page }) => {
    await reach(page);
    const darken = await darkSwitch(page);
    const changedShare = async () => {
      await darken(false);
      const before = await photograph(page);
      await darken(true);
      const after = await photograph(page);
      return after.filter((colour, index) => isOtherColour(colour, before[index])).length / after.length;
    };
    // A picture may still be loading at the first try.
    await expect.poll(changedShare, { timeout: 20_000 }).toBeLessThan(0.001);
    await letItDarken(page);
    expect(await changedShare(), "the control").toBeGreaterThan(0.001);
  });
}

for (const [name, reach] of Object.entries({ designer: designerCode, desk: deskCode, poster })) {
  test(`the QR code of the ${name} is black on white, also in forced colours`, async ({ page }) => {
    await reach(page);
    const darken = await darkSwitch(page);
    const colours = async () => mainColours(await photograph(page, page.locator(".qr:visible")));
    for (const forcedColors of ["active", "none"]) {
      await page.emulateMedia({ forcedColors });
      await darken(true);
      expect(await colours(), forcedColors).toEqual([WHITE, BLACK]);
    }
    await letItDarken(page);
    expect(await colours(), "the control").not.toEqual([WHITE, BLACK]);
  });
}
