import { importLevel } from "../designer/steps.js";
import { button, dive, expect, hatch, heading, link, open, ready, run, stored, test } from "../support/test.js";
import { addPlayers, buy, confirm, current, download, exportBackup, fillStorage, give, go } from "./steps.js";
import { importBackup, makeLevel, names, playerButton, recordOf, records, said, store, veteran } from "./steps.js";

const BLOCKS = {
  throws: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  "is null": () => Object.defineProperty(window, "localStorage", { value: null }),
};

for (const [how, block] of Object.entries(BLOCKS)) {
  test(`where localStorage ${how}, play goes on and export works`, async ({ page }) => {
    await page.addInitScript(block);
    await veteran(page, "Mia");
    await expect(said(page, "Nothing is being saved")).toBeVisible();
    await expect(said(page, "This level could not be stored")).toBeVisible();
    const kinds = Object.keys(JSON.parse(await exportBackup(page)).records).map((key) => key.split(":")[1]);
    expect(new Set(kinds)).toEqual(new Set(["player", "run", "level"]));
  });
}

test("full storage keeps the older save, says so, and catches up when there is room", async ({ page, context }) => {
  await veteran(page, "Mia");
  await give(page, "Mia", { coins: 5000 });
  await fillStorage(page);
  const before = await records(page);

  await go(page, "shop");
  const price = await buy(page, "Orca");
  await expect(said(page, "Storage is full")).toBeVisible();
  await makeLevel(page, "A reef with a much longer name");
  await expect(said(page, "This level could not be stored")).toBeVisible();
  expect(await records(page)).toEqual(before);

  await link(page, "Backup").click();
  const waiting = JSON.parse(await exportBackup(page)).records;
  expect(Object.values(waiting)).toContainEqual(expect.objectContaining({ name: "Mia", coins: 5000 - price }));
  expect(JSON.stringify(waiting)).toContain("a much longer name");

  const other = await context.newPage();
  await open(other, "about");
  await other.evaluate(() => localStorage.removeItem("ballast"));
  await expect(said(page, "Storage is full")).toBeHidden();
  expect(await records(page)).toEqual(waiting);
});

test("a run that does not fit is not called saved", async ({ page }) => {
  await dive(page, { name: "Mia" });
  await fillStorage(page);
  await run(page, 2);
  await page.keyboard.press("Escape");
  await button(page, "Save").click();
  await expect(said(page, "This run could not be stored")).toBeVisible();
  expect(await records(page, "run")).toEqual({});
});

test("an import that will not fit changes nothing", async ({ page, newProfile }) => {
  await veteran(page, "Mia");
  const backup = await exportBackup(page);
  const other = await newProfile();
  await open(other, "players");
  await fillStorage(other);
  // There is room for some of its records, but not for all.
  await other.evaluate((room) => void (localStorage.ballast = localStorage.ballast.slice(room)), backup.length / 2);
  const before = await records(other);
  await importBackup(other, backup);
  await expect(said(other, "not enough storage left")).toBeInViewport();
  expect(await records(other)).toEqual(before);
  await button(other, "Cancel").click();
  await expect(names(other)).toHaveText(["Guest"]);
});

test("unreadable records are named, downloadable and kept, and the rest loads", async ({ page }) => {
  await veteran(page, "Mia");
  await addPlayers(page, "Ada", "Leo");
  const [[leoKey, leo], [adaKey, ada]] = [await recordOf(page, "Leo"), await recordOf(page, "Ada")];
  const [[levelKey, level]] = Object.entries(await records(page, "level"));
  const [runKey] = Object.keys(await records(page, "run"));
  const broken = {
    [leoKey]: JSON.stringify(leo).slice(0, -9),
    [adaKey]: JSON.stringify({ ...ada, version: 99 }),
    [levelKey]: JSON.stringify({ ...level, changed: "yesterday" }),
    [runKey]: "[]",
  };
  await store(page, broken);
  await open(page, "", { seed: 2 });
  await expect(said(page, "Some saved data cannot be read")).toBeVisible();
  await expect(current(page)).toHaveText("Guest");

  await veteran(page, "Mia");
  await addPlayers(page, "Leo");
  await expect(names(page)).toHaveText(["Guest", "Leo", "Mia"]);
  const row = (text) => page.getByRole("listitem").filter({ hasText: text });
  for (const [key, line] of [
    [leoKey, "The player Leo: damaged."],
    [adaKey, "The player Ada: made by a newer Rockpool."],
    [levelKey, "The level Mia's reef: damaged."],
    [runKey, "A saved run of Mia: damaged."],
  ]) {
    expect((await download(button(row(line), "Download"))).text).toBe(broken[key]);
  }
  expect(await stored(page)).toMatchObject(broken);

  await button(row("The player Leo"), "Delete").click();
  await confirm(page, "Delete");
  await expect(button(page, "Download")).toHaveCount(3);
  expect(Object.keys(await stored(page))).not.toContain(leoKey);
});

test("a damaged pet costs only the pet, here and after a backup", async ({ page, newProfile }) => {
  await veteran(page, "Mia");
  await go(page, "pet");
  await hatch(page);
  await go(page, "players");
  const [, { pet, coins }] = await recordOf(page, "Mia");
  await give(page, "Mia", { pet: { ...pet, life: { ...pet.life, form: "tadlex" } } });
  await open(page, "", { seed: 2 });
  await expect(said(page, "Your pet could not be loaded")).toBeVisible();
  await go(page, "players");
  await addPlayers(page, "Leo");
  await go(page, "");
  await expect(page.locator("#warning")).toBeHidden();
  await go(page, "players");
  await playerButton(page, "Mia").click();
  await expect(current(page)).toHaveText("Mia");
  await go(page, "pet");
  await hatch(page, "Dot");
  await go(page, "players");

  const other = await newProfile();
  await open(other, "players");
  await importBackup(other, await exportBackup(page));
  for (const device of [page, other]) {
    const row = device.getByRole("listitem").filter({ hasText: "One part of Mia" });
    expect((await download(button(row, "Download"))).text).toContain("tadlex");
    expect((await recordOf(device, "Mia"))[1]).toMatchObject({ coins, pet: { life: { name: "Dot" } } });
    expect(Object.keys(await records(device, "run|level")).length).toBeGreaterThanOrEqual(2);
  }
});

test.describe("a panic", () => {
  test.beforeEach(({ problems }) => problems.allow(/unreachable/));

  const crashPage = (page) => heading(page, "Rockpool has a problem");

  test("stops all writes, and its page's download can be imported", async ({ page, newProfile }) => {
    await veteran(page, "Mia");
    const [before, mia] = [await stored(page), await recordOf(page, "Mia")];
    await page.locator("#shop-screen").evaluate((template) => template.remove());
    await go(page, "shop");
    await expect(crashPage(page)).toBeVisible();
    // Muting is stored, as long as the arcade runs.
    await page.locator("#mute").dispatchEvent("click");
    await page.evaluate(() => display.hide(true));
    expect(await stored(page)).toEqual(before);

    const other = await newProfile();
    await open(other, "players");
    await importBackup(other, (await download(button(page, "Download saved data"))).text);
    expect(await recordOf(other, "Mia")).toEqual(mia);
    expect(await records(other, "run|level")).toEqual(await records(page, "run|level"));

    await button(page, "Reload").click();
    await ready(page);
    await expect(current(page)).toHaveText("Mia");
  });

  test("with storage full leaves a download that can be imported", async ({ page, newProfile }) => {
    await veteran(page, "Mia");
    await fillStorage(page);
    await page.evaluate(() => {
      const room = localStorage.ballast.length;
      localStorage.removeItem("ballast");
      localStorage["rockpool:level:torn"] = '"'.repeat(room - 20);
      dispatchEvent(new CustomEvent("rockpool-crash"));
    });
    const { bytes } = await download(button(page, "Download saved data"));
    expect(bytes.length).toBeGreaterThan(10_000_000);

    const other = await newProfile();
    await open(other, "players");
    await importBackup(other, bytes);
    await expect(names(other)).toHaveText(["Guest", "Mia"]);
  });

  test("under an open dialog leaves the crash page usable", async ({ page }) => {
    await open(page, "designer");
    await page.locator("#level-card").evaluate((template) => template.remove());
    await button(page, "My levels").click();
    await expect(crashPage(page)).toBeVisible();
    await button(page, "Reload").click();
    await expect(button(page, "My levels")).toBeVisible();
  });
});

test("an imported level that does not fit is not said to be in My levels", async ({ page }) => {
  await open(page, "designer");
  await fillStorage(page);
  await importLevel(page, "Reef");
  await expect(said(page, "This level could not be stored")).toBeVisible();
});
