// Every word comes from the catalog, follows a change of language, and has room on a phone.

import { languages } from "../../../www/build/languages.js";
import { expect, open, test } from "../support/test.js";
import { ITS_OWN_WORDS, tour } from "../support/tour.js";
import { HAS_ACCENTS, STAND_IN, addStandIn } from "./stand-in.js";

test.use({ stubs: ["inspector"], viewport: { width: 360, height: 640 } });

const REAL = languages().map((words) => words["language.code"]);
/** A single letter is the name of a key. */
const LATIN_WORD = /[a-z]{2}/i;

/** Shows the page in each language in turn, and ends in the stand-in again. */
async function faultsOf(page, codes) {
  const { clipped, words, afterwards } = await page.evaluate(
    async ([codes, standIn]) => {
      const { inspector, rockpoolLanguage, rockpoolWords } = window;
      const switchTo = (code) => new Promise((done) => rockpoolLanguage.prefer(code, "", done));
      const found = { clipped: inspector.clipped(), words: inspector.words(), afterwards: [] };
      const madeUp = rockpoolWords[standIn];
      // Words must not be taken away while they are in use: a timer may need them.
      await switchTo("en");
      rockpoolWords[standIn] = window.displaced;
      for (const code of codes) {
        await switchTo(code);
        found.clipped.push(...inspector.clipped().map((fault) => `in ${code}, ${fault}`));
        // A dialog is worded as it opens, and the picker cannot be reached until it closes.
        if (code === "en" && !document.querySelector("dialog[open]")) found.afterwards = inspector.words();
      }
      [window.displaced, rockpoolWords[standIn]] = [rockpoolWords[standIn], madeUp];
      await switchTo(standIn);
      return found;
    },
    [codes, STAND_IN],
  );
  return [
    ...clipped,
    ...words
      .filter((text) => LATIN_WORD.test(text.replace(ITS_OWN_WORDS, "")))
      .map((text) => `“${text}” is not from the catalog`),
    ...afterwards.filter((text) => HAS_ACCENTS.test(text)).map((text) => `“${text}” stays in the last language`),
  ];
}

test("every screen, in a long stand-in", async ({ page }) => {
  await addStandIn(page);
  expect(await tour(page, () => faultsOf(page, ["en"]), { lang: STAND_IN })).toEqual([]);
});

for (const codes of [REAL.slice(0, 12), REAL.slice(12)]) {
  test(`every screen, in ${codes}`, { tag: "@full" }, async ({ page }) => {
    test.setTimeout(200_000);
    await addStandIn(page);
    expect(await tour(page, () => faultsOf(page, codes), { lang: STAND_IN })).toEqual([]);
  });
}

test("the whole lobby is in sight in every language", async ({ page }) => {
  await open(page);
  const cutOff = [];
  for (const code of REAL) {
    await page.evaluate((code) => new Promise((done) => window.rockpoolLanguage.prefer(code, "", done)), code);
    const [links, lobby] = [await page.locator(".links").boundingBox(), await page.locator(".lobby").boundingBox()];
    if (links.y + links.height > lobby.y + lobby.height) cutOff.push(code);
  }
  expect(cutOff).toEqual([]);
});

test("control: a word in the markup, a word that stays and a word too long are found", async ({ page }) => {
  await addStandIn(page, { "game.hunt": "ŵ".repeat(40) });
  await open(page, "", { lang: STAND_IN });
  await page.locator(".lobby").evaluate((lobby) => lobby.append("Welcome", "Šţûçķ"));
  expect(await faultsOf(page, ["en"])).toEqual([
    expect.stringMatching(/^“ŵ+” does not fit/),
    "“Welcome” is not from the catalog",
    "“Šţûçķ” stays in the last language",
  ]);
});
