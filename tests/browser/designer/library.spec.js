import { button, expect, field, heading, open, ready, reload, stored, test } from "../support/test.js";
import { LAPTOP, download, exported, importLevel, levelFile, library, place, said } from "./steps.js";
import { selected, share, storedLevels, upload } from "./steps.js";

test.use({ viewport: LAPTOP });

const name = (page) => field(page, "Level name");

async function choose(page, choice) {
  await button(page, "My levels").click();
  await button(library(page), choice).click();
}

test("the draft survives a reload, a bad import and New", async ({ page }) => {
  await open(page, "designer");
  await place(page, "Rock", [640, 200]);
  await name(page).fill("Half done");
  await reload(page);
  const draft = await exported(page);
  expect(draft).toMatchObject({ name: "Half done", things: [{}, {}, { kind: "rock", x: 640, y: 200 }] });

  const before = await stored(page);
  for (const [content, cause] of [
    [levelFile("Cut").slice(0, 90), "cut short: it stops at line 1"],
    [levelFile("Far", [{ kind: "coin", x: 9999, y: 1, second: 0 }]), "“things[2].x” must be a whole number"],
    ['{ "format": "rockpool-backup", "version": 1, "records": {} }', "This is a backup, not a level"],
    [" ".repeat(6_000_000), "larger than the limit of 1 MB"],
  ]) {
    await upload(button(page, "Import"), content);
    await expect(said(page, cause)).toBeVisible();
  }
  expect(await stored(page)).toEqual(before);
  expect(await exported(page)).toEqual(draft);

  await choose(page, "New level");
  await expect(name(page)).toHaveValue("My level");
  await place(page, "Log", [640, 500]);
  await choose(page, "Half done");
  expect(await exported(page)).toEqual(draft);
});

test("a built-in level is a starting point, and a deleted level can be brought back", async ({ page }) => {
  await open(page, "designer");
  await button(page, "My levels").click();
  await expect(library(page).getByRole("listitem")).toHaveCount(13);
  await button(page, "Kelp Forest").click();
  await expect(page.getByRole("combobox", { name: "Look" })).toHaveValue("kelp");
  await expect(button(page, "Test")).toBeEnabled();
  await name(page).fill("My forest");
  const level = await exported(page);

  await choose(page, "Delete “My forest”");
  await expect(button(page, "My forest")).toHaveCount(0);
  await button(page, "New level").click();
  await name(page).fill("Second");
  await choose(page, "Delete “Second”");
  await reload(page);
  await choose(page, "Bring back “My forest”");
  await expect(button(page, "Bring back “Second”")).toBeVisible();
  await expect(button(page, "My forest")).toBeVisible();
  expect(await storedLevels(page)).toEqual([level]);
});

test("an exported file is imported elsewhere, also as UTF-16 with another ending", async ({ page, newProfile }) => {
  await open(page, "designer");
  await place(page, "Puffer", [640, 200]);
  await name(page).fill("Βυθός 2");
  const file = await download(button(page, "Export"));
  expect(file.name).toBe("Βυθός-2.json");

  const friend = await newProfile();
  await open(friend, "designer");
  const fromNotepad = Buffer.from(`\ufeff${file.text.replaceAll("\n", "\r\n")}`, "utf16le");
  await upload(button(friend, "Import"), fromNotepad, "level.txt");
  await expect(said(friend, "“Βυθός 2” is now in My levels")).toBeVisible();
  expect(await download(button(friend, "Export"))).toEqual(file);
});

test("markup in a level's name stays text", async ({ page }) => {
  const markup = '<img src="x" id="injected"> & {name}';
  await open(page, "designer");
  await importLevel(page, markup);
  await expect(said(page, markup)).toBeVisible();
  await choose(page, markup);
  await page.goto((await share(page)).link);
  await expect(heading(page, markup)).toBeVisible();
  await button(page, "Play").click();
  await expect(page.getByText(markup).first()).toBeAttached();
  await expect(page.locator("#injected")).toHaveCount(0);
});

test("designer/ is a page of its own, whose links lead to the arcade", async ({ page, site }) => {
  await page.goto("designer/");
  await ready(page);
  await expect(page).toHaveTitle("Level designer · Rockpool");
  await place(page, "Rock", [640, 200]);
  await expect(selected(page)).toHaveText("Rock at 640, 200");
  await button(page, "Test").click();
  await page.keyboard.press("Escape");
  await button(page, "Back to the designer").click();
  await expect(button(page, "Undo")).toBeEnabled();
  expect((await share(page)).link).toContain(`${site}#/level/`);
});

for (const example of ["Rescue Bay", "Bottle Pinball", "Ice Storm"]) {
  test(`the example ${example} is ready to play, and greets its player`, async ({ page }) => {
    await open(page, "designer");
    await choose(page, example);
    await expect(page.getByText("Ready to play.")).toBeVisible();
    const line = await field(page, "A message for the player").inputValue();
    await button(page, "Test").click();
    await expect(page.locator(".level-title")).toHaveText(`“${line}”`);
  });
}
