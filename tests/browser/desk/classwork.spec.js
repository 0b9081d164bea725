// Questions, the quiz before and after, the beach survey and the report, from the desk to a pupil and back.

import { strToU8, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { answers, playCoast, playWave } from "../support/coast.js";
import { scan } from "../support/files.js";
import { button, expect, field, heading, link, open, radio, ready, reload, test } from "../support/test.js";
import { offlineReady } from "../hosting/support/play.js";
import { HOSTILE, countPages, entry, fetchFile, openDesk, paste, pick, print } from "./steps.js";

const SHEET = `Our quiz;;;\r\n\r\nQuestion;A;B;Correct\r\nIs <b>wet</b> wet?;Wet;Dry;A\r\nBroken?;Only;;1\r\nSalt?;Sugar;Salt;2`;
const tab = (page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

async function onlyOwnQuestions(page) {
  await openDesk(page, "./teacher/#/questions");
  await page.getByText("Rockpool's questions for ages 9 to 11").click();
  await button(page, "Untick all").click();
  await pick(page, "Import questions", SHEET);
  await expect(page.getByText("Row 5: A question needs two to four answers.")).toBeVisible();
}

async function follow(page, address) {
  await page.goto(address);
  await ready(page);
}

async function addCodes(page, text) {
  await entry(page, "Or paste a chat or an email here").fill(text);
  await button(page, "Add the codes").click();
}

async function importClasswork(page) {
  await openDesk(page, "./teacher/#/file");
  await page.locator("#file").setInputFiles("tests/fixtures/classwork-project.json");
  await button(page, "Import").click();
}

test("a teacher's questions outlast a reload, and Clean Coast asks them from the link", async ({
  page,
  newProfile,
}) => {
  await onlyOwnQuestions(page);
  await button(page, "Remove this question").last().click();
  await button(page, "Change this question").click();
  await field(page, "Question").fill(HOSTILE);
  await button(page, "Save the change").click();
  await reload(page);
  await tab(page, "Publish");
  const pupil = await newProfile();
  await follow(pupil, await field(page, "Link").inputValue());
  await link(pupil, "Plastic Hunt").click();
  await reload(pupil);
  await radio(pupil, "Clean Coast").check();
  await button(pupil, "Start").click();
  await playWave(pupil);
  await expect(heading(pupil, HOSTILE)).toBeVisible();
});

test("a workbook is read as its CSV would be", async ({ page }) => {
  const cell = (text, index) => `<c r="${"BCDE"[index]}9" t="inlineStr"><is><t>${text}</t></is></c>`;
  const relation = (target, type) =>
    `<Relationships><Relationship Id="r1" Target="${target}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}"/></Relationships>`;
  const files = {
    "[Content_Types].xml": "<Types/>",
    "_rels/.rels": relation("xl/workbook.xml", "officeDocument"),
    "xl/_rels/workbook.xml.rels": relation("worksheets/sheet1.xml", "worksheet"),
    "xl/workbook.xml": '<workbook><sheets><sheet name="Quiz" sheetId="1" r:id="r1"/></sheets></workbook>',
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData><row r="9"><c r="A9"><v>1</v></c>${["Πού?", "Sea", "Land"].map(cell).join("")}<c r="H9"><v>2</v></c></row></sheetData></worksheet>`,
  };
  await openDesk(page, "./teacher/#/questions");
  const workbook = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  await pick(page, "Import questions", workbook);
  await expect(page.locator(".own li")).toContainText(/Πού\?\s*Answer: Land/);
});

test("a pupil answers before and after, and the desk pairs the two codes", async ({ page, newProfile }) => {
  await onlyOwnQuestions(page);
  await field(page, "Name of this quiz").fill("Sea");
  await field(page, "Schools or classes, one on each line").fill("6A");
  await button(page, "Make the two links").click();
  const pupil = await newProfile({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });
  for (const [stage, picks, end] of [
    ["before", ["Dry", "Salt"], "Thank you!"],
    ["after", ["Wet", "Salt"], "Right answers: 2 of 2"],
  ]) {
    await follow(pupil, await field(page, `Sea: ${stage} the lesson`).inputValue());
    if (stage === "before") await field(pupil, "Nickname").fill("Zoë");
    await button(pupil, "Start").click();
    await button(pupil, picks[0]).dblclick();
    await reload(pupil);
    await button(pupil, picks[1]).click();
    await expect(heading(pupil, end)).toBeVisible();
    await expect(pupil.locator(".review li")).toHaveCount(0);
    await addCodes(page, await scan(pupil));
  }
  await expect(page.getByRole("row", { name: "6A" })).toHaveText(/^6A\s*1\s*50%\s*100%$/);

  await button(pupil, "Next pupil").click();
  await field(pupil, "Nickname").fill("zoë ");
  await button(pupil, "Start").click();
  await expect(pupil.getByRole("alert").filter({ hasText: "Zoë has already answered" })).toBeVisible();
});

test("a long file of answer codes moves a progress bar, and is then counted", async ({ page }) => {
  await importClasswork(page);
  await tab(page, "Questions");
  const [code] = readFileSync("tests/fixtures/classwork-project.json", "utf8").match(/RPW2\w+/);
  const bar = page.locator(".quizzes progress");
  await bar.evaluate((bar) => {
    window.steps = new Set();
    new MutationObserver(() => window.steps.add(bar.position)).observe(bar, { attributeFilter: ["value"] });
  });
  await pick(page, "Open CSV or Excel file", `${code}\n`.repeat(2000));
  await expect(page.getByText(/New codes counted: 0. Repeats: 2,?000. Refused: 0./)).toBeVisible();
  expect(await page.evaluate(() => [...window.steps])).toEqual([0.25, 0.5, 0.75]);
  await expect(bar).toBeHidden();
});

test("the tally keeps every tap offline, and its code is charted and played", async ({ page, newProfile }) => {
  const pupil = await newProfile({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    serviceWorkers: "allow",
  });
  await open(pupil, "survey");
  await offlineReady(pupil);
  await field(pupil, "School or class").fill("6A");
  await button(pupil, "Count litter").click();
  await expect(pupil.getByRole("alert").filter({ hasText: "Type the name of the beach" })).toBeVisible();
  await field(pupil, "Place").fill(HOSTILE);
  await field(pupil, "Length in metres").fill("50");
  await button(pupil, "Count litter").click();
  await pupil.context().setOffline(true);
  await button(pupil, "Drink can").click({ clickCount: 5 });
  await button(pupil, "Undo").click();
  await pupil.context().setOffline(false);
  await reload(pupil);
  await field(pupil, "Anything else").click();
  await pupil.keyboard.type("6");
  await expect(button(pupil, "Undo")).toBeInViewport();
  await button(pupil, "Finish").click();
  await expect(pupil.getByText("Items: 10, in 50 m. That is 20 for each 100 m.")).toBeVisible();

  await openDesk(page, "./teacher/#/survey");
  await addCodes(page, await scan(pupil));
  await expect(page.getByRole("row", { name: "Drink can" })).toHaveText(/4\s*40%\s*2%$/);
  await expect(page.getByRole("rowheader", { name: HOSTILE })).toBeVisible();
  expect((await fetchFile(page, "Export CSV")).toString()).toContain(",50,10,20,");
  await print(page, "Print a tally sheet");
  expect(await countPages(page)).toBe(1);

  await link(pupil, "Play our beach").click();
  await button(pupil, "Start").click();
  await expect(pupil.locator(".coastline")).toBeAttached();
  await pupil.evaluate(() => display.run(3, 4));
  const kinds = await pupil.locator("[data-item]").evaluateAll((items) => items.map((item) => item.dataset.item));
  expect(new Set(kinds)).toEqual(new Set(["can"]));

  await open(pupil, "survey");
  await button(pupil, "Finish").click();
  await button(pupil, "New survey").click();
  await pupil
    .getByRole("alertdialog")
    .or(pupil.getByRole("dialog"))
    .getByRole("button", { name: "New survey" })
    .click();
  await expect(field(pupil, "Place")).toHaveValue("");
});

test("the report is one page, and its file stands alone with no nickname or small group", async ({
  page,
  newProfile,
}) => {
  await importClasswork(page);
  await tab(page, "Report");
  const [file, reader, asked] = [await fetchFile(page, "Download the report"), await newProfile(), []];
  reader.on("request", (request) => asked.push(request.url()));
  await reader.setContent(file.toString());
  await expect(reader.getByRole("row", { name: "Porto" })).toHaveText(/5\s*40%\s*80%$/);
  expect(await reader.locator(".emblem img").evaluate((flag) => flag.decode().then(() => flag.width))).toBe(57);
  expect([asked, /Crab|Βόλος/.test(file.toString())]).toEqual([[], false]);
  await page.getByText("For publishing").click();
  await expect(page.getByRole("row", { name: "Βόλος" })).toHaveText(/2\s*25%\s*50%$/);
  await print(page, "Print the report");
  expect(await countPages(page)).toBe(1);
});

test("Erase leaves no classwork in the page", async ({ page }) => {
  await importClasswork(page);
  for (const name of ["Questions", "Survey", "Report", "Privacy"]) await tab(page, name);
  expect(await page.content()).toMatch(/Crab \d/);
  await page.locator("[data-tab=privacy] [data-action=ask]").click();
  await page.locator("[data-action=confirm]").click();
  expect(await page.content()).not.toMatch(/Crab \d|Praia|Sea quiz/);
});

test("a contest in Clean Coast is replayed at the desk", async ({ page, newProfile }) => {
  await openDesk(page, "./teacher/#/contest");
  await field(page, "Contest name").fill("Coast Cup");
  await field(page, "Teams, one on each line").fill("6A");
  await radio(page, "Clean Coast, with questions").check();
  await button(page, "Create contest").click();
  const pupil = await newProfile();
  await follow(pupil, await field(page, "Contest link").inputValue());
  await field(pupil, "Nickname").fill("Ada");
  await button(pupil, "Start").click();
  await playCoast(pupil);
  await expect(answers(pupil).first()).toBeHidden();
  await paste(page, await field(pupil, "Result code").inputValue());
  await expect(page.locator("td.score")).toHaveText(await pupil.locator("#score").textContent());
});

test("each lesson has slides, a worksheet and its answers", async ({ page }) => {
  await openDesk(page);
  await link(page, "Teach a lesson").click();
  await radio(page, "2. The count").check();
  await expect(page.locator(".answer-key li").nth(1)).toContainText("90.");
  await button(page, "Show on a projector").click();
  await button(page, "Next step").click();
  await expect(page.getByRole("dialog")).toContainText("Wear gloves.");
  await page.keyboard.press("Escape");
  await print(page, "Print");
  expect(await countPages(page)).toBe(2);
});
