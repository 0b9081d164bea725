import { courses } from "./support/arena.js";
import { button, dive, expect, open, reload, run, stored, test } from "./support/test.js";

test.use({ stubs: ["sprites"] });

test("no key is stuck after the window loses the focus", async ({ page }) => {
  await dive(page);
  await page.keyboard.down("ArrowUp");
  expect(await courses(page)).toEqual(["up"]);
  // The key comes up in another window, so the page never hears of it.
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await button(page, "Resume").click();
  expect(await courses(page)).toEqual(["still"]);
});

test("Alt and Ctrl do not stop a held key, and it does not stick if it comes up under them", async ({ page }) => {
  for (const modifier of ["Alt", "Control"]) {
    await dive(page, { seed: modifier.length });
    await page.keyboard.down("ArrowUp");
    await page.keyboard.press(modifier);
    expect(await courses(page), modifier).toEqual(["up"]);
    await page.keyboard.down(modifier);
    await page.keyboard.up("ArrowUp");
    await page.keyboard.up(modifier);
    await page.keyboard.down("ArrowRight");
    expect(await courses(page), modifier).toEqual(["right"]);
    await page.keyboard.up("ArrowRight");
  }
});

test("a shortcut is left to the browser, and Command lets go of every key", async ({ page }) => {
  await dive(page);
  const isTaken = (init) =>
    page.evaluate((init) => !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...init })), init);
  expect(await isTaken({ code: "KeyD", ctrlKey: true })).toBe(false);
  expect(await isTaken({ code: "ArrowLeft", altKey: true })).toBe(false);
  expect(await courses(page)).toEqual(["still"]);
  expect(await isTaken({ code: "ArrowLeft" })).toBe(true);
  expect(await isTaken({ code: "ArrowLeft", altKey: true, repeat: true }), "a held arrow is not Back").toBe(true);
  // macOS never tells of the arrow coming up.
  await page.keyboard.press("Meta");
  await run(page, 2);
  await page.keyboard.down("ArrowUp");
  expect(await courses(page)).toEqual(["up"]);
});

test("the physical key counts, on AZERTY, in Greek and with Caps Lock", async ({ page, context }) => {
  const browser = await context.newCDPSession(page);
  const send = (type, code, key) => browser.send("Input.dispatchKeyEvent", { type, code, key });
  await dive(page);
  const presses = [
    ["KeyW", "z", "up"],
    ["KeyS", "σ", "down"],
    ["KeyA", "A", "left"],
    ["KeyZ", "w", "still"],
  ];
  for (const [code, letter, course] of presses) {
    await send("keyDown", code, letter);
    expect(await courses(page), `${code} as ${letter}`).toEqual([course]);
    await send("keyUp", code, letter);
  }
  await open(page, "hunt");
  await button(page, "Start").click();
  await send("keyDown", "Digit1", "&");
  await expect(page.locator("#score")).not.toHaveText("0");
});

test("a remapped key steers after a reload, and the old one does not", async ({ page }) => {
  await open(page, "arena/options");
  await button(page, "Up, player 1: ↑").click();
  await page.keyboard.press("i");
  await reload(page);
  await expect(button(page, "Up, player 1: I")).toBeVisible();
  await dive(page);
  await page.keyboard.down("ArrowUp");
  expect(await courses(page)).toEqual(["still"]);
  await page.keyboard.down("i");
  expect(await courses(page)).toEqual(["up"]);
});

test("binding one key twice says so and changes nothing", async ({ page }) => {
  await open(page, "arena/options");
  const before = await stored(page);
  await button(page, "Up, player 1: ↑").click();
  await page.keyboard.press("d");
  await expect(page.getByRole("alert")).toHaveText("D is already “Right” for player 2. Nothing was changed.");
  await expect(button(page, "Up, player 1: ↑")).toBeVisible();
  expect(await stored(page)).toEqual(before);
});
