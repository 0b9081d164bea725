// From a language's file to the pages: with gaps in it, offline, and in the one-file edition.

import { pathToFileURL } from "node:url";
import { completed, english, languageScript, languages } from "../../../www/build/languages.js";
import { expect, link, offlineReady, test, visit } from "../hosting/support/test.js";

const wordsOf = (code) => languages().find((words) => words["language.code"] === code);

test("a word that is missing or empty falls back to English alone", async ({ page, host }) => {
  const gaps = { ...wordsOf("de"), "game.hunt": undefined, "game.pet": " " };
  await page.addInitScript(languageScript(completed(gaps), "arcade"));
  await visit(page, `${host.upload()}?lang=de`);
  await expect(page.locator(".card b")).toHaveText([english()["game.hunt"], gaps["game.arena"], english()["game.pet"]]);
});

test("after one visit, every language is there with the server stopped", async ({ page, host }) => {
  const site = host.upload();
  await visit(page, site);
  await offlineReady(page);
  host.stop();
  await visit(page, `${site}?lang=ro`);
  await expect(link(page, wordsOf("ro")["game.arena"])).toBeVisible();
  for (const words of languages()) {
    await page.locator("#language").selectOption(words["language.code"]);
    await expect(link(page, words["game.hunt"])).toBeVisible();
  }
});

test("the one-file edition holds every language", async ({ page }) => {
  await visit(page, `${pathToFileURL("dist/rockpool.html")}?lang=el`);
  for (const words of languages()) {
    await page.locator("#language").selectOption(words["language.code"]);
    await expect(link(page, words["game.hunt"])).toBeVisible();
  }
});
