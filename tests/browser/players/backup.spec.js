import { button, expect, field, hatch, link, open, radio, ready, reload, stored, test } from "../support/test.js";
import {
  addPlayers,
  chip,
  current,
  download,
  exportBackup,
  give,
  go,
  importBackup,
  names,
  playerButton,
} from "./steps.js";
import { preview, recordOf, records, said, saveAs, upload, veteran, wallet } from "./steps.js";

/** A device keeps its own Guest's id. */
async function belongings(page) {
  const all = await records(page);
  delete all[(await recordOf(page, ""))[0]];
  return all;
}

test("a backup carries everything to a clean profile, and a repeat changes nothing", async ({ page, newProfile }) => {
  await veteran(page, "Mia");
  await addPlayers(page, "Leo");
  await give(page, "Leo", { coins: 70, owned: ["sub-orca"] });
  const file = await download(button(page, "Export backup"));
  expect(file.name).toBe("rockpool-backup.json");

  const other = await newProfile();
  await open(other, "players");
  const empty = await stored(other);
  await upload(button(other, "Import backup"), Buffer.from(`\ufeff${file.text}`, "utf16le"), "backup.txt");
  const row = (name) => preview(other).getByRole("listitem").filter({ hasText: name });
  await expect(row("Leo")).toContainText("70 coins, 1 purchase");
  await expect(row("Mia")).toContainText("1 level made");
  expect(await stored(other)).toEqual(empty);
  await button(other, "Import").click();
  expect(await belongings(other)).toEqual(await belongings(page));

  await importBackup(other, file.text);
  await expect(said(other, "Nothing was changed")).toBeVisible();
  expect(await belongings(other)).toEqual(await belongings(page));
  await playerButton(other, "Mia").click();
  await go(other, "arena/load");
  await button(other, "Load").click();
  await expect(said(other, "just as you left it")).toBeVisible();
});

test("one player goes as a file, and everyone as text", async ({ page, newProfile }) => {
  await open(page, "players");
  await addPlayers(page, "Mia", "Leo");
  await button(page, "Change Mia").click();
  const file = await download(button(page, "Export this player"));
  expect(file.name).toBe("rockpool-backup-Mia.json");
  await button(page, "Close").click();
  await button(page, "Backup as text").click();
  await button(page, "Copy").click();
  await expect(said(page, "Copied.")).toBeVisible();
  const text = await page.getByRole("textbox", { name: "Copy this" }).inputValue();

  const other = await newProfile();
  await open(other, "players");
  await importBackup(other, file.text);
  await expect(names(other)).toHaveText(["Guest", "Mia"]);
  await expect(current(other)).toHaveText("Mia");
  await button(other, "Backup as text").click();
  await field(other, "Or paste a backup here").fill(text.slice(0, -20));
  await button(other, "Open").click();
  await expect(said(other, "cut short")).toBeVisible();
  await other.getByRole("textbox", { name: "Or paste" }).fill(text);
  await button(other, "Open").click();
  await button(other, "Import").click();
  await expect(names(other)).toHaveText(["Guest", "Leo", "Mia"]);
});

for (const [decision, wallets] of [
  ["Keep mine", { Mia: 90 }],
  ["Use the backup", { Mia: 40 }],
  ["Keep both", { Mia: 90, "Mia 2": 40 }],
]) {
  test(`a player who differs from the backup: ${decision}`, async ({ page }) => {
    await open(page, "players");
    await addPlayers(page, "Mia");
    await give(page, "Mia", { coins: 40 });
    const backup = await exportBackup(page);
    await give(page, "Mia", { coins: 90 });
    await upload(button(page, "Import backup"), backup);
    await expect(preview(page)).toContainText(/In the backup\s*Mia\s*40 coins.*On this device\s*Mia\s*90 coins/s);
    await expect(radio(page, "Keep mine")).toBeChecked();
    await radio(page, decision).check();
    await button(page, "Import").click();
    const players = Object.values(await records(page, "player")).filter(({ deleted }) => !deleted);
    expect(Object.fromEntries(players.map(({ name, coins }) => [name, coins]))).toEqual({ "": 0, ...wallets });
    await expect(wallet(page)).toHaveText(String(wallets.Mia));
  });
}

test("a bad file is named for what it is, in sight, and changes nothing", async ({ page }) => {
  await open(page, "players");
  await addPlayers(page, "Mia");
  const [before, backup] = [await stored(page), await exportBackup(page)];
  for (const [content, cause] of [
    ['{ "format": "rockpool-level", "version": 1 }', "This is a level, not a backup"],
    [backup.replace('"version": 1', '"version": 99'), "made by a newer Rockpool"],
    [backup.replace('"name":""', '"name":7'), "in this backup is damaged"],
    [backup.padEnd(34_000_000), "larger than the limit of 32 MB"],
  ]) {
    await upload(button(page, "Import backup"), content);
    await expect(said(page, cause)).toBeInViewport({ ratio: 0.9 });
  }
  expect(await stored(page)).toEqual(before);
});

test("a framed arcade's link takes its player to a tab of their own", async ({ page, newProfile }) => {
  await veteran(page, "Mia");
  await expect(link(page, "Take my progress")).toBeHidden();
  await page.goto("embed/");
  const frame = page.frameLocator("iframe");
  await chip(frame).click();
  const address = await link(frame, "Take my progress to its own tab").getAttribute("href");

  // A frame on another site has storage of its own, for which a clean profile stands in.
  const tab = await newProfile();
  await tab.goto(address);
  await ready(tab);
  await button(preview(tab), "Import").click();
  await expect(current(tab)).toHaveText("Mia");
  expect(await belongings(tab)).toEqual(await belongings(page));
});

test("a backup of an empty Guest names whom it would replace, and they can be brought back", async ({ page }) => {
  await open(page, "players");
  const backup = await exportBackup(page);
  await go(page, "pet");
  await hatch(page, "Pip");
  await go(page, "players");
  await button(page, "Keep Guest's progress under a name").click();
  await saveAs(page, "Mia");

  await upload(button(page, "Import backup"), backup);
  await expect(preview(page)).toContainText(
    /In the backup\s*Guest.*No pet.*On this device\s*Mia.*1 pet: Pip\s*Last played/s,
  );
  await expect(preview(page)).toContainText("replaces Mia on this device");
  await radio(page, "Use the backup").check();
  await button(page, "Import").click();
  await expect(names(page)).toHaveText(["Guest"]);

  await reload(page);
  await button(page, "Bring back “Mia”").click();
  await playerButton(page, "Mia").click();
  await expect(link(page, "Pocket Pet")).toContainText("Pip");
});
