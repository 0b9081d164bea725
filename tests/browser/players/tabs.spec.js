import { button, dive, expect, field, hatch, numberIn, open, run, test } from "../support/test.js";
import { addPlayers, buy, confirm, current, deletePlayer, give, go, makeLevel, names } from "./steps.js";
import { recordOf, records, said, wallet } from "./steps.js";

async function secondTab(page, route) {
  const tab = await page.context().newPage();
  await open(tab, route);
  return tab;
}

test("two tabs keep what each earns, buys and makes, and show the other's changes", async ({ page }) => {
  await dive(page, { name: "Mia" });
  await give(page, "Mia", { coins: 5000 });
  const tab = await secondTab(page, "arena/new");
  await button(tab, "Start").click();
  const tabs = [page, tab];
  let coins = 5000;
  const bothShowTheCoins = () => Promise.all(tabs.map((each) => expect(wallet(each)).toHaveText(String(coins))));

  for (const each of tabs) await run(each, 3);
  for (const each of tabs) {
    await each.keyboard.press("Escape");
    coins += await numberIn(each.locator("#coins"));
    await bothShowTheCoins();
    await go(each, "shop");
  }
  expect(coins).toBeGreaterThan(5000);

  coins -= await buy(page, "Orca");
  await expect(tab.getByRole("radio", { name: "Orca In use" })).toBeAttached();
  coins -= await buy(tab, "Shark");
  await expect(page.getByRole("radio", { name: "Orca Yours" })).toBeAttached();
  await bothShowTheCoins();

  await go(tab, "designer");
  await makeLevel(page, "First");
  await field(tab, "Level name").fill("Second");
  for (const each of tabs) {
    await button(each, "My levels").click();
    for (const name of ["First", "Second"]) await expect(button(each, name)).toBeVisible();
  }
});

test("one level edited in two tabs keeps both versions", async ({ page }) => {
  await open(page);
  await makeLevel(page, "Reef");
  const tab = await secondTab(page, "designer");
  await button(tab, "My levels").click();
  await field(page, "Level name").fill("North reef");
  await expect(button(tab, "North reef")).toBeVisible();
  await button(tab, "Close").click();
  await field(tab, "Level name").fill("South reef");
  await expect(tab.getByText("Both versions are in My levels")).toBeVisible();
  const levels = Object.values(await records(tab, "level"));
  expect(levels.map(({ level }) => level.name).sort()).toEqual(["North reef", "South reef"]);
});

test("each tab keeps its own player, and follows a deletion and an erasure", async ({ page }) => {
  await open(page, "players");
  await addPlayers(page, "Mia");
  const tab = await secondTab(page, "players");
  await addPlayers(page, "Leo");
  await expect(names(tab)).toHaveText(["Guest", "Leo", "Mia"]);
  await expect(current(tab)).toHaveText("Mia");
  await deletePlayer(page, "Mia");
  await expect(current(tab)).toHaveText("Guest");

  await button(page, "Erase everything").click();
  await confirm(page, "Erase");
  await expect(names(tab)).not.toContainText(["Leo"]);
  await addPlayers(tab, "Ada");
  for (const each of [page, tab]) await expect(names(each)).toHaveText(["Guest", "Ada"]);
});

test("one pet is not lived twice", async ({ page }) => {
  const life = async (tab) => (await recordOf(tab, ""))[1].pet.life;
  await open(page, "pet");
  await hatch(page);
  await run(page, 6);
  const tab = await secondTab(page, "pet");
  await expect(button(page, "Bring it here")).toBeVisible();
  const handedOver = await life(page);
  await run(page, 10);
  await page.evaluate(() => [true, false].forEach(display.hide));
  expect(await life(page)).toEqual(handedOver);

  await run(tab, 6);
  await button(tab, "Pause").click();
  const older = await life(tab);
  expect(older).not.toEqual(handedOver);
  await expect.poll(() => life(page)).toEqual(older);
  await button(page, "Bring it here").click();
  await expect(button(tab, "Bring it here")).toBeVisible();
  await button(page, "Pause").click();
  expect(await life(page)).toEqual(older);
});

test("a run that a closed tab interrupts is resumed, with its coins paid once", async ({ page }) => {
  const readings = (tab) => tab.locator("#time-left, #coins").allTextContents();
  await dive(page, { name: "Mia" });
  const tab = await secondTab(page, "arena");
  await run(page, 4);
  const [time, coins] = await readings(page);
  await page.close({ runBeforeUnload: true });

  await expect(wallet(tab)).toHaveText(coins);
  await go(tab, "arena/load");
  await expect(tab.getByRole("radio", { name: "Autosaved" })).toBeChecked();
  await button(tab, "Load").click();
  await expect(said(tab, "just as you left it")).toBeVisible();
  expect(await readings(tab)).toEqual([time, coins]);
  await button(tab, "Save").click();
  await expect(wallet(tab)).toHaveText(coins);
});
