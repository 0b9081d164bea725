// A teacher corrects a line, and chooses the languages of a download.

import { readFileSync } from "node:fs";
import { languages } from "../../../www/build/languages.js";
import { button, expect, field, go, link, reload, test, visit } from "../hosting/support/test.js";
import { HOSTILE, fetchFile, openDesk, pick, preview } from "./steps.js";

const WORDS = Object.fromEntries(languages().map((words) => [words["language.code"], words]));
const list = (page, name) => page.getByRole("combobox", { name });
const box = (page, key, form = "") => page.locator(`textarea[name="${key}/${form}"]`);

async function find(page, language, words) {
  await list(page, "Language to correct").selectOption(language);
  await field(page, "Type some words of the line that you want to change").fill(words);
}

test("a correction shows at the desk, in the preview and in a download, as text", async ({ page, host, context }) => {
  await openDesk(page, `${host.upload()}teacher/`);
  await list(page, "Language for pupils").selectOption("fi");
  await link(page, "Correct the wording").click();
  await find(page, "fi", WORDS.fi["lobby.hunt"].toUpperCase());
  await expect(page.locator(".lines li").first()).toContainText(`In English: ${WORDS.en["lobby.hunt"]}`);
  await box(page, "lobby.hunt").fill(HOSTILE);
  // This line arrives with a part, after the corrections.
  await find(page, "fi", WORDS.en["arena.how"]);
  await box(page, "arena.how").fill("Väistä!");
  await find(page, "en", "Teacher's desk");
  await box(page, "desk.title").fill("Staff room");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Staff room");

  await reload(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Staff room");
  await link(page, "Publish").click();
  await expect(preview(page).getByText(HOSTILE)).toBeAttached();
  const pupil = await context.newPage();
  await visit(pupil, host.write("sea.html", await fetchFile(page, "Download HTML file")));
  await expect(pupil.getByText(HOSTILE)).toBeAttached();
  await go(pupil, "arena");
  await expect(pupil.getByText("Väistä!")).toBeAttached();
  await pupil.locator("#language").selectOption("en");
  await expect(pupil.getByText(WORDS.en["arena.how"])).toBeAttached();
});

test("a line that loses its placeholder is not saved, and each plural form has its own box", async ({ page, host }) => {
  await openDesk(page, `${host.upload()}teacher/#/wording`);
  await find(page, "en", "Pebble has been born!");
  await box(page, "pet.born").fill("Born!");
  await expect(page.getByText("Not saved: keep {name} exactly as it is.")).toBeVisible();
  await expect(button(page, "Export corrections")).toBeHidden();
  await button(page, "Use the original").click();
  await expect(box(page, "pet.born")).toHaveValue("{name} has been born!");

  await find(page, "hr", "dzepni");
  await box(page, "game.pet").fill("D");
  await box(page, "game.pet").press("Backspace");
  await expect(page.getByText("Not saved: a line cannot be empty.")).toBeVisible();
  await expect(button(page, "Export corrections")).toBeHidden();

  await find(page, "pl", "12 points");
  await expect(box(page, "hunt.points", "few")).toHaveAccessibleName("Your wording for numbers such as 2, 3, 4");
  await box(page, "hunt.points", "few").fill("{count} pkt");
  const { pl } = JSON.parse(await fetchFile(page, "Export corrections")).languages;
  expect(pl).toEqual({ "hunt.points": { ...WORDS.pl["hunt.points"], few: "{count} pkt" } });
});

test("a partner's corrections are imported and listed, travel in the project file, and can be erased", async ({
  page,
  host,
}) => {
  await openDesk(page, `${host.upload()}teacher/#/wording`);
  await pick(page, "Import corrections", readFileSync("tests/fixtures/level.json"));
  await expect(page.getByText("This is not a file of corrections.")).toBeVisible();
  await pick(page, "Import corrections", readFileSync("tests/fixtures/corrections.json"));
  await expect(page.getByText("Corrections added: 3. Left out: 0.")).toBeVisible();
  await expect(box(page, "pet.born")).toHaveValue("{name} ist da!");
  await box(page, "pet.born").fill("{name} lebt!");
  await pick(page, "Import corrections", readFileSync("tests/fixtures/corrections.json"));
  await expect(page.getByText("de, pet.born: You have already corrected this line")).toBeVisible();
  await expect(box(page, "pet.born")).toHaveValue("{name} lebt!");
  await link(page, "Project file").click();
  const { records } = JSON.parse(await fetchFile(page, "Export project"));
  expect(records["rockpool-desk:wording"].languages.en).toEqual({ "desk.privacy": "Data" });
  await link(page, "Data").click();
  await button(page, "Erase the desk's data").click();
  await button(page, "Erase").click();
  await expect(link(page, "Privacy")).toBeVisible();
});

test("a download that would be too large offers to leave languages out", async ({ page, host, context }) => {
  await openDesk(page, `${host.upload()}teacher/`);
  await list(page, "Language for pupils").selectOption("mt");
  await expect(page.locator("[data-size=html]")).toHaveText(/MB/);
  const choice = page.getByRole("group", { name: "Languages in the download" });
  await expect(choice).toBeHidden();

  const room = 2_000_000 - readFileSync("dist/rockpool.html").length;
  const keys = Object.keys(WORDS.en).filter((key) => key.startsWith("question."));
  const lines = Object.fromEntries(keys.map((key) => [key, "x".repeat(Math.ceil(room / keys.length))]));
  const record = JSON.stringify({ version: 1, languages: { de: lines } });
  await page.evaluate((record) => (localStorage["rockpool-desk:wording"] = record), record);
  await reload(page);
  await button(page, "Download HTML file").click();
  await expect(page.getByText("The file would be over 2 MB")).toBeVisible();
  for (const name of ["English", "Malti"]) await expect(field(choice, name)).toBeDisabled();
  for (const name of ["Suomi", "Türkçe"]) await field(choice, name).uncheck();
  await reload(page);
  const file = await fetchFile(page, "Download HTML file");
  expect(file.length).toBeLessThan(2_000_000);

  const pupil = await context.newPage();
  await visit(pupil, `${host.write("sea.html", file)}?lang=fi`);
  await expect(pupil.locator("html")).toHaveAttribute("lang", "en");
  await expect(pupil.locator("#language option")).toHaveCount(Object.keys(WORDS).length - 2);
});
