// Saves, totals, high scores and the shop.

import { placeOf, sprite } from "./support/arena.js";
import {
  button,
  checksum,
  dive,
  expect,
  givePlayers,
  heading,
  link,
  numberIn,
  open,
  reload,
  run,
  runOut,
  stored,
  test,
} from "./support/test.js";

test.use({ stubs: ["sprites"] });

const wallet = (page) => page.locator("#wallet");
const ware = (page, name) => page.getByRole("radio", { name });
const total = (page) => page.getByText("Total score", { exact: true }).locator("+ dd");

async function playAndSave(page) {
  await dive(page, { name: "Ada" });
  await run(page, 8);
  await page.keyboard.press("Escape");
  await button(page, "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
}

test("name, play, save, reload, load, lose, high score, buy and wear a skin", async ({ page }) => {
  await playAndSave(page);
  const saved = await checksum(page);
  await reload(page);
  await button(page, "Load game").click();
  await expect(page.getByRole("main").getByRole("option", { selected: true })).toHaveText("Ada");
  await button(page, "Load").click();
  await expect(page.getByText("Your run is just as you left it.")).toBeVisible();
  expect(await checksum(page)).toBe(saved);

  await button(page, "Resume").click();
  await runOut(page);
  await expect(heading(page, "Game over")).toBeVisible();
  const coins = await numberIn(page.locator("#coins"));
  await expect(wallet(page)).toHaveText(String(coins));
  await button(page, "Menu").click();
  await button(page, "Info").click();
  await expect(total(page)).toHaveText(String(coins));
  await expect(page.getByRole("listitem")).toHaveText([`Ada${coins}`]);

  await givePlayers(page, { coins: 1000 });
  await link(page, "Back").click();
  await button(page, "Shop").click();
  await ware(page, "Shark").check();
  const buy = page.getByRole("button", { name: /^Buy for/ });
  const price = Number((await buy.textContent()).match(/\d+/));
  await buy.click();
  await expect(wallet(page)).toHaveText(String(1000 - price));
  await reload(page);
  await dive(page);
  await placeOf(page, "sub-shark");
  expect(await sprite(page, "sub-classic")).toBeUndefined();
});

test("a save played twice pays once, and New game resets the total alone", async ({ page }) => {
  await playAndSave(page);
  for (let round = 0; round < 2; round++) {
    await open(page, "arena/load");
    await button(page, "Load").click();
    await button(page, "Resume").click();
    await runOut(page);
    await expect(wallet(page)).toHaveText(await page.locator("#coins").textContent());
  }
  const coins = await wallet(page).textContent();
  await givePlayers(page, { owned: ["sub-shark"] });
  await open(page, "arena/new");
  await expect(page.getByText(`resets this player's total score (now ${coins})`)).toBeVisible();
  await button(page, "Start").click();
  await open(page, "arena/info");
  await expect(total(page)).toHaveText("0");
  await expect(wallet(page)).toHaveText(coins);
  await expect(page.getByRole("listitem")).toHaveText([`Ada${coins}`]);
  await open(page, "shop");
  await expect(ware(page, "Shark Yours")).toBeAttached();
});

test("a pass starts a run from a level already reached, and that run sets no high score", async ({ page }) => {
  await open(page, "shop");
  await givePlayers(page, { coins: 1000, reached: 3 });
  const buy = page.getByRole("button", { name: /^Buy for/ });
  await ware(page, "Level 4").check();
  await buy.click();
  await expect(page.getByText("Reach level 4 first.")).toBeVisible();
  await expect(wallet(page)).toHaveText("1000");
  await ware(page, "Level 3").check();
  await buy.click();

  await open(page, "arena/new");
  const levels = page.getByRole("combobox", { name: "First level" });
  await expect(levels.getByRole("option")).toHaveText([/^Level 1:/, /^Level 3:/]);
  await levels.selectOption("3");
  await button(page, "Start").click();
  await expect(page.locator("#level")).toHaveText("3");
  await runOut(page);
  await expect(page.getByText("Only a run that starts at level 1 can set a high score.")).toBeVisible();
  await open(page, "arena/info");
  await expect(page.getByText("No scores yet.")).toBeVisible();
});

test("buying with too few coins says so and changes nothing", async ({ page }) => {
  await open(page, "shop");
  await ware(page, "Shark").check();
  const buy = page.getByRole("button", { name: /^Buy for/ });
  await givePlayers(page, { coins: Number((await buy.textContent()).match(/\d+/)) - 1 });
  const records = async () => Object.values(await stored(page)).map((text) => JSON.parse(text));
  const before = await records();
  await buy.click();
  await expect(page.getByText("You need 1 more coin for Shark.")).toBeVisible();
  expect(await records()).toEqual(before);
});

test("loading with nobody stored says so and changes nothing", async ({ page }) => {
  await open(page, "arena");
  const before = await stored(page);
  await button(page, "Load game").click();
  await expect(page.getByText("No player is stored here yet")).toBeVisible();
  await expect(button(page, "Load")).toBeHidden();
  expect(await stored(page)).toEqual(before);
});

test("an unreadable saved run is reported and kept, and costs nothing else", async ({ page }) => {
  await playAndSave(page);
  const coins = await wallet(page).textContent();
  const [key, text] = Object.entries(await stored(page)).find(([key]) => key.endsWith(":saved"));
  const damaged = text.slice(0, text.length / 2);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, damaged]);
  await reload(page);
  await button(page, "Load game").click();
  await expect(page.getByText("is damaged and cannot be read")).toBeVisible();
  await expect(total(page)).toHaveText(coins);
  await button(page, "Load").click();
  await page.keyboard.press("Escape");
  await button(page, "Save").click();
  await expect(page.getByText("it will not be written over")).toBeVisible();
  expect((await stored(page))[key]).toBe(damaged);
  await expect(wallet(page)).toHaveText(coins);
});

test("a run that is already sinking cannot be saved", async ({ page }) => {
  await dive(page, { difficulty: "Hard" });
  await page.evaluate(() => {
    while (document.querySelector("[role=meter]").ariaValueNow !== "0") display.frame(250);
  });
  await page.keyboard.press("Escape");
  await expect(button(page, "Resume")).toBeVisible();
  await expect(button(page, "Save")).toBeHidden();
});

test("Load game offers the latest run first, keeps each mode's, and tells them apart", async ({ page }) => {
  const runs = page.getByRole("radiogroup", { name: "Saved runs" }).getByRole("radio");
  const leave = async (seconds) => {
    await run(page, seconds);
    await page.keyboard.press("Escape");
    await button(page, "Quit").click();
  };
  await playAndSave(page);
  await button(page, "Resume").click();
  await leave(3);
  await reload(page);
  await button(page, "Load game").click();
  await expect(page.getByRole("radio", { checked: true })).toHaveAccessibleName(/^Autosaved/);

  await page.getByRole("radio", { name: /^Saved/ }).check();
  await button(page, "Load").click();
  await button(page, "Resume").click();
  await leave(1);
  for (const form of ["Endless", "Two players"]) {
    await button(page, form).click();
    await button(page, "Start").click();
    await leave(1);
  }
  await button(page, "Options").click();
  await page.getByRole("checkbox", { name: "Cheat mode" }).check();
  await dive(page);
  await leave(1);

  await button(page, "Load game").click();
  await expect(runs).toHaveCount(5);
  for (const name of ["Endless", "Ada and Guest", "Cheat mode"]) await expect(ware(page, name)).not.toHaveCount(0);
  await expect(ware(page, "Cheat mode")).not.toBeChecked();
  await page.getByText("Older runs").click();
  await expect(ware(page, /^Played/)).toBeVisible();

  await page.getByRole("combobox", { name: "Player" }).selectOption({ label: "Guest" });
  await expect(runs).toHaveAccessibleName(/Two players.*Ada and Guest/);
});

test("after a reload, Info and the logbook show the table last played for", async ({ page }) => {
  await dive(page, { form: "endless", name: "Ada", difficulty: "Hard" });
  await runOut(page);
  await open(page, "hunt");
  await page.getByRole("radio", { name: "30 s" }).check();
  await button(page, "Start").click();
  await page.locator("[data-item]").click();
  await button(page, "Stop").click();
  await expect(page.getByText("to find a new fact")).toBeVisible();
  await reload(page);
  for (const route of ["arena/info", "hunt/logbook"]) {
    await open(page, route);
    await expect(page.locator(".scores li")).toHaveText([/^Ada\d+/]);
  }
  await expect(page.getByText("0 of 15 found")).toBeVisible();
});
