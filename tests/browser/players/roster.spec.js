import { button, expect, field, heading, open, radio, reload, stored, test } from "../support/test.js";
import { addPlayers, chip, confirm, current, deletePlayer, exportBackup, give, go, importBackup } from "./steps.js";
import { names, playerButton, recordOf, records, said, saveAs, store, veteran, wallet } from "./steps.js";

test("a player is created with a nickname and a picture, and renamed", async ({ page }) => {
  await open(page, "players");
  await button(page, "New player").click();
  await button(page, "Save").click();
  await expect(said(page, "Type a name first")).toBeVisible();
  await button(page, "Nickname").click();
  const nickname = await field(page, "Name").inputValue();
  await expect(said(page, "Type a name first")).toHaveCount(0);
  await radio(page, "Penguin").check();
  await field(page, "Name").press("Enter");
  await expect(names(page)).toHaveText(["Guest", nickname]);

  await reload(page);
  await expect(current(page)).toHaveText(nickname);
  const face = await chip(page).locator("img").getAttribute("src");
  await button(page, `Change ${nickname}`).click();
  await expect(radio(page, "Penguin")).toBeChecked();
  await expect(radio(page, "Penguin").locator("..").locator("img")).toHaveAttribute("src", face);
  await saveAs(page, "Mia");
  await expect(names(page)).toHaveText(["Guest", "Mia"]);
  await expect(current(page)).toHaveText("Mia");
});

test("two taps switch the player, and lead back to the same screen", async ({ page }) => {
  await open(page, "players");
  await addPlayers(page, "Mia", "Leo");
  await give(page, "Mia", { coins: 70 });
  await go(page, "shop");
  await chip(page).click();
  await playerButton(page, "Mia").click();
  await expect(heading(page, "Shop")).toBeVisible();
  await expect(current(page)).toHaveText("Mia");
  await expect(wallet(page)).toHaveText("70");
});

test("Guest's progress is given a name, and the next Guest starts afresh", async ({ page }) => {
  await open(page, "players");
  const offer = button(page, "Keep Guest's progress under a name");
  await expect(offer).toBeHidden();
  await give(page, "", { coins: 70 });
  await offer.click();
  await saveAs(page, "Mia");
  await expect(current(page)).toHaveText("Mia");
  await expect(wallet(page)).toHaveText("70");
  await playerButton(page, "Guest").click();
  await expect(wallet(page)).toHaveText("0");
});

test("deleting asks first, and can be undone in a later visit", async ({ page }) => {
  await veteran(page, "Mia");
  const before = await records(page);
  await button(page, "Change Mia").click();
  await button(page, "Delete").click();
  await confirm(page, "Cancel");
  expect(await records(page)).toEqual(before);

  await deletePlayer(page, "Mia");
  await expect(names(page)).toHaveText(["Guest"]);
  await expect(current(page)).toHaveText("Guest");
  await button(page, "Undo").click();
  expect(await records(page)).toEqual(before);
  await expect(current(page)).toHaveText("Mia");

  await deletePlayer(page, "Mia");
  await go(page, "");
  await reload(page);
  await go(page, "players");
  await button(page, "Bring back “Mia”").click();
  expect(await records(page)).toEqual(before);

  await deletePlayer(page, "Mia");
  await button(page, "Delete “Mia” for good").click();
  await confirm(page, "Delete");
  await expect(heading(page, "Recently deleted")).toBeHidden();
  const [guest] = await recordOf(page, "");
  expect(Object.keys(await records(page))).toEqual([guest]);
});

test("with shared=1 the question shows only the players, and the rest is a step away", async ({ page }) => {
  await open(page, "players");
  await addPlayers(page, "Mia");
  await open(page, "players", { shared: 1 });
  await expect(page.getByRole("main").getByRole("button")).toHaveText([/New player/, /Guest/, /Mia/, /Manage players/]);
  await button(page, "Manage players and backups").click();
  for (const name of ["Change Mia", "Export backup", "Erase everything"])
    await expect(button(page, name)).toBeVisible();

  await open(page, "shop", { shared: 1 });
  // Only the `#` has changed, which is no new visit.
  await reload(page);
  await addPlayers(page, "Leo");
  await expect(heading(page, "Shop")).toBeVisible();
});

test("the browser is asked once to keep the data, and never where nothing is stored", async ({ page, newProfile }) => {
  const blocked = await newProfile();
  await blocked.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  for (const [tab, times] of [
    [page, "1"],
    [blocked, undefined],
  ]) {
    await tab.addInitScript(() => {
      navigator.storage.persist = async () => (sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1);
    });
    await open(tab, "players");
    await addPlayers(tab, "Mia", "Leo");
    await reload(tab);
    await exportBackup(tab);
    expect(await tab.evaluate(() => sessionStorage.asked)).toBe(times);
  }
});

test("with shared=1 each visit asks who is playing, and then goes on", async ({ page }) => {
  await open(page, "players");
  await addPlayers(page, "Mia");
  await open(page, "shop", { shared: 1 });
  for (let visit = 0; visit < 2; visit++) {
    await expect(heading(page, "Who is playing?")).toBeVisible();
    await expect(current(page)).toHaveText("Guest");
    await playerButton(page, "Mia").click();
    await expect(heading(page, "Shop")).toBeVisible();
    await expect(current(page)).toHaveText("Mia");
    await reload(page);
  }
});

test("names in any script stay as they were typed, through a backup too", async ({ page, newProfile }) => {
  const all = ['<img src="x"> {name}', "Işıl İpek", "Zoë", "Οδυσσέας", "王小明", "👩‍👩‍👧‍👦".repeat(24)];
  await open(page, "players");
  await addPlayers(page, ...all);
  await button(page, "New player").click();
  for (const [name, refusal] of [
    ["zoe\u0308", "already has that name"],
    ["x".repeat(25), "24 characters at most"],
    ["Zoë ", "already has that name"],
  ]) {
    await saveAs(page, name);
    await expect(said(page, refusal)).toBeVisible();
  }
  await button(page, "Close").click();

  const other = await newProfile();
  await open(other, "players");
  await importBackup(other, await exportBackup(page));
  await expect(names(other)).toHaveText(["Guest", ...all]);
});

test("Erase everything asks first, and leaves other applications' keys", async ({ page }) => {
  const foreign = { homework: "done", "rockpool-fan-club": "member" };
  await veteran(page, "Mia");
  await store(page, { ...foreign, "rockpool:level:torn": "{" });
  const before = await stored(page);
  await button(page, "Erase everything").click();
  await confirm(page, "Cancel");
  expect(await stored(page)).toEqual(before);

  await button(page, "Erase everything").click();
  await confirm(page, "Erase");
  await expect(names(page)).toHaveText(["Guest"]);
  const [guest] = await recordOf(page, "");
  expect(await stored(page)).toEqual({ ...foreign, [guest]: expect.any(String) });
});
