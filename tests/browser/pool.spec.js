// The rock pool: decorating it with each device, who moves in, and sharing it.

import { DEVICES, centreOf, pressPad, thumbs } from "./support/devices.js";
import { download, scan } from "./support/files.js";
import {
  button,
  expect,
  field,
  givePlayers,
  heading,
  hesitate,
  link,
  open,
  ready,
  reload,
  run,
  runOut,
  stored,
  test,
} from "./support/test.js";

test.use({ viewport: { width: 900, height: 600 } });

const ware = (page, name) => page.getByRole("group", { name: "Things to place" }).getByRole("button", { name });
const pieces = (page) => page.locator(".pieces button");
const creatures = (page) => page.getByRole("group", { name: "Creatures in the pool" }).getByRole("button");
const line = (page) => page.locator(".pool-line");
const wallet = (page) => page.locator("#wallet");
const places = (page) => pieces(page).evaluateAll((all) => all.map((piece) => piece.ariaLabel));
const animations = (page) => page.locator(".water").evaluate((water) => water.getAnimations({ subtree: true }).length);

/** A boulder and a bladder wrack, with the four species that they bring. */
async function settled(page, name = "<Zoë>") {
  await open(page, "pool");
  await givePlayers(page, { name, coins: 400 });
  await button(page, "Decorate").click();
  for (const name of ["Boulder", "Bladder wrack"]) await ware(page, name).click();
  await button(page, "Done").click();
  await button(page, "Look").click();
}

test("one round of Plastic Hunt buys a first thing, and a first creature moves in", async ({ page }) => {
  await open(page);
  await link(page, "My rock pool").click();
  await expect(line(page)).toContainText("Play any game to earn coins");
  await open(page, "hunt");
  await button(page, "Start").click();
  for (let second = 0; second < 35; second++) {
    await run(page, 0.5);
    await page.keyboard.press(String(1 + (second % 4)));
    await run(page, 0.5);
  }
  await runOut(page);
  await open(page, "pool");
  await button(page, "Decorate").click();
  await ware(page, "Pebbles").click();
  await button(page, "Done").click();
  await expect(page.getByRole("dialog", { name: "New in your pool!" })).toContainText(/Prawn\s*Palaemon serratus/);
  await reload(page);
  await expect(page.getByRole("dialog")).toBeHidden();
  await button(page, "Prawn").click();
  await expect(line(page)).toContainText("Prawn: A mother prawn");
  await link(page, "Back").click();
  await expect(link(page, "My rock pool")).toContainText("1 species");
});

const MOVE_LEFT = {
  async mouse(page) {
    const { x, y } = await centreOf(pieces(page));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 70, y, { steps: 3 });
    await page.mouse.up();
  },
  async touch(page) {
    const [{ x, y }, touch] = [await centreOf(pieces(page)), await thumbs(page)];
    for (const points of [[{ x, y }], [{ x: x - 70, y }], []]) await touch(...points);
  },
  async keyboard(page) {
    for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowLeft");
  },
  async gamepad(page) {
    for (const name of ["Left", "Left", "B"]) await pressPad(page, name);
  },
};

for (const [name, { hasTouch, press }] of Object.entries(DEVICES)) {
  test.describe(() => {
    test.use({ hasTouch });

    test(`by ${name}, a thing is bought and moved, and Undo takes back each`, async ({ page }) => {
      await open(page, "pool");
      await givePlayers(page, { coins: 100 });
      await press(button(page, "Decorate"));
      await press(ware(page, "Pebbles"));
      await expect(wallet(page)).toHaveText("60");
      await page.locator(".shield").evaluateAll((all) => all.forEach((it) => it.getAnimations()[0]?.finish()));
      await MOVE_LEFT[name](page);
      expect(await places(page)).toEqual(["Pebbles at 42, 78"]);
      if (name === "keyboard" || name === "gamepad") await button(page, "Undo").focus();
      await press(button(page, "Undo"));
      expect(await places(page)).toEqual(["Pebbles at 50, 78"]);
      await press(button(page, "Undo"));
      await expect(pieces(page)).toHaveCount(0);
      await expect(wallet(page)).toHaveText("100");
    });
  });
}

test("what is too dear says how many coins it lacks, and what is put away is free to place again", async ({ page }) => {
  await settled(page);
  await button(page, "Decorate").click();
  await ware(page, "Shipwreck").click();
  await expect(line(page)).toContainText("330 more coins");
  await pieces(page).first().focus();
  await hesitate(page);
  await page.keyboard.press("Delete");
  await ware(page, "Boulder 1 left").click();
  await expect(pieces(page)).toHaveCount(2);
  await expect(wallet(page)).toHaveText("270");
});

test("a screen reader is told the things and the creatures, and the book hints at the rest", async ({ page }) => {
  await settled(page);
  await expect(page.getByText("In the pool: 1 × Boulder, 1 × Bladder wrack.")).toBeAttached();
  const names = await creatures(page).evaluateAll((all) => all.map((creature) => creature.ariaLabel));
  expect(names).toEqual(["Prawn", "Flat periwinkle", "Limpet", "Shore crab"]);
  await button(page, "Species").click();
  const cards = page.getByRole("dialog", { name: "Species" }).locator(".species-cards > li");
  await expect(cards.nth(2)).toContainText(/Limpet\s*Patella vulgata.*Wembury Marine Centre/s);
  await expect(cards.nth(3)).toContainText(/Who is this\?\s*Needs: Whelk shell/);
  await expect(page.getByText("4 of 25 found")).toBeVisible();
});

test("a friend scans the code and visits, and nothing of theirs changes", async ({ page, newProfile }) => {
  await settled(page);
  await button(page, "Share").click();
  const address = await field(page, "Link").inputValue();
  expect(await scan(page.getByRole("img", { name: "QR code of the link" }))).toBe(address);
  const { name, bytes } = await download(link(page, "Save picture"));
  expect([name, bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16)]).toEqual(["rock-pool.png", "PNG", 1200]);

  const friend = await newProfile();
  await open(friend);
  const before = await stored(friend);
  await friend.goto(address);
  await expect(heading(friend, "<Zoë>'s rock pool")).toBeVisible();
  expect(await places(friend)).toEqual(await places(page));
  await button(friend, "Prawn").click();
  await expect(line(friend)).toContainText("A mother prawn");
  await expect(button(friend, "Decorate")).toHaveCount(0);
  expect(await stored(friend)).toEqual(before);

  await friend.goto(address.slice(0, -5));
  await ready(friend);
  await expect(friend.getByRole("alert").filter({ hasText: "cut short" })).toBeVisible();
});

test("it is alive without asking for frames, and still under reduced motion", async ({ page }) => {
  await settled(page, "");
  expect(await animations(page)).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await reload(page);
  await expect.poll(() => animations(page)).toBeGreaterThan(8);
  expect(await page.evaluate(() => display.pending())).toBe(0);
});

test("the Companion, a grown pet and a freed animal visit, and a find arrives", async ({ page }) => {
  await open(page, "pet");
  await page.getByRole("radio", { name: "Companion" }).check();
  await button(page, "Start").click();
  await page.getByRole("textbox").fill("Pip");
  await page.keyboard.press("Enter");
  await open(page);
  await givePlayers(page, { forms: ["hermit"], freed: ["seal"], finds: 0b100 });
  await link(page, "My rock pool").click();
  await expect(page.getByRole("dialog")).toContainText(/Pearl\s*Your Companion found this/);
  await button(page, "Look").click();
  await expect(creatures(page)).toHaveCount(4);
  await button(page, "Seal").click();
  await expect(line(page)).toContainText("freed in Survival Arena");
  await expect(button(page, "Pip")).toBeVisible();
});
