import { button, dive, expect, field, hatch, open, run, test } from "../support/test.js";
import { LAPTOP, board, place, said, selected, storedLevels } from "./steps.js";

/** For each shortcut, the physical key that should give it and what that key prints. */
const LAYOUTS = {
  AZERTY: { z: "W z", y: "Y y", d: "D d", s: "S s", n: "N n", p: "P p" },
  QWERTZ: { z: "Y z", y: "Z y", d: "D d", s: "S s", n: "N n", p: "P p" },
  Greek: { z: "Z ζ", y: "Y υ", d: "D δ", s: "S σ", n: "N ν", p: "P π" },
  Cyrillic: { z: "Z я", y: "Y н", d: "D в", s: "S ы", n: "N т", p: "P з" },
  "Turkish F": { z: "N z", y: "Semicolon y", d: "Y d", s: "M s", n: "I n", p: "P p" },
  Dvorak: { z: "Slash z", y: "T y", d: "H d", s: "Semicolon s", n: "L n", p: "R p" },
  "Greek with Caps Lock": { z: "Z Ζ", y: "Y Υ", d: "D Δ", s: "S Σ", n: "N Ν", p: "P Π" },
  "Caps Lock": { z: "Z Z", y: "Y Y", d: "D D", s: "S S", n: "N N", p: "P P" },
};
const CONTROL = 2;

async function keyboardOf(page) {
  const browser = await page.context().newCDPSession(page);
  return async (keyAndPrint, modifiers = 0) => {
    const [name, key] = keyAndPrint.split(" ");
    const code = name.length === 1 ? `Key${name}` : name;
    for (const type of ["keyDown", "keyUp"])
      await browser.send("Input.dispatchKeyEvent", { type, code, key, modifiers });
  };
}

test.use({ viewport: LAPTOP });

for (const [layout, keys] of Object.entries(LAYOUTS)) {
  test(`the designer's shortcuts work in ${layout}`, async ({ page }) => {
    await open(page, "designer");
    const press = await keyboardOf(page);
    await place(page, "Rock", [640, 200]);
    for (const [letter, things] of Object.entries({ d: 4, z: 3, y: 4 })) {
      await press(keys[letter], CONTROL);
      expect((await storedLevels(page))[0].things, `Ctrl+${letter}`).toHaveLength(things);
    }
    await press(keys.s, CONTROL);
    await expect(said(page, "Saved in My levels")).toBeVisible();
    await press(keys.n);
    await expect(selected(page)).toHaveText("Start at 160, 360");
  });
}

test("a key that prints another Latin letter is no shortcut, and Ctrl+S saves from the name", async ({ page }) => {
  await open(page, "designer");
  const press = await keyboardOf(page);
  await place(page, "Rock", [640, 200]);
  await board(page).focus();
  for (const key of ["D e", "Z à", "Z w"]) {
    await press(key, CONTROL);
    expect((await storedLevels(page))[0].things, key).toHaveLength(3);
  }
  await field(page, "Level name").fill("Reef");
  await press("S s", CONTROL);
  await expect(said(page, "Saved in My levels")).toBeVisible();
});

test("P pauses each game in every layout", async ({ page }) => {
  const games = [
    () => open(page, "hunt").then(() => button(page, "Start").click()),
    () => open(page, "pet").then(() => hatch(page).then(() => run(page, 4))),
    () => dive(page),
  ];
  const press = await keyboardOf(page);
  for (const start of games) {
    await start();
    for (const { p } of Object.values(LAYOUTS)) {
      await press(p);
      await expect(button(page, "Resume").first()).toBeVisible();
      await press(p);
      await expect(button(page, "Resume")).toHaveCount(0);
    }
  }
});
