// Which language is shown, and changing it.

import { addPlayers, go, playerButton } from "../players/steps.js";
import { button, dive, expect, givePlayers, link, open, ready, reload, run, test } from "../support/test.js";
import { languages } from "../../../www/build/languages.js";

const WORDS = Object.fromEntries(languages().map((words) => [words["language.code"], words]));
const picker = (page) => page.locator("#language");

async function expectLanguage(page, code) {
  await expect(page.locator("html")).toHaveAttribute("lang", code);
  await expect(picker(page)).toHaveValue(code);
  await expect(picker(page)).toHaveAccessibleName(WORDS[code].language);
}

/** The languages whose files a page asks for from now on. */
function watchFetches(page) {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/(?<=\/locales\/)[a-z]+/) ?? [])));
  return fetched;
}

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("the address comes first, then the player's choice, then the browser, and only that one is fetched", async ({
    page,
  }) => {
    const fetched = watchFetches(page);
    await open(page);
    await expectLanguage(page, "fr");
    await picker(page).selectOption({ label: "Polski" });
    await expectLanguage(page, "pl");
    await reload(page);
    await expectLanguage(page, "pl");
    await open(page, "", { lang: "DE" });
    await expectLanguage(page, "de");
    await expect(page).toHaveTitle(`${WORDS.de["lobby.title"]} · Rockpool`);
    await open(page, "", { lang: "klingon" });
    await expectLanguage(page, "pl");
    expect(fetched).toEqual(["fr", "pl", "pl", "de", "pl"]);
  });
});

test.describe("in a Japanese browser", () => {
  test.use({ locale: "ja" });

  test("an unknown language gives English, and a regional tag finds its language", async ({ page }) => {
    await open(page, "", { lang: "xx" });
    await expectLanguage(page, "en");
    await open(page, "", { lang: "pt-BR" });
    await expectLanguage(page, "pt-PT");
    await picker(page).selectOption("tr");
    await go(page, "shop");
    await expectLanguage(page, "tr");
  });
});

test("the picker names each language in itself, and each player keeps their own", async ({ page }) => {
  await open(page, "players");
  const names = [
    "Deutsch",
    "English",
    "Español",
    "Français",
    "Italiano",
    "Polski",
    "Português",
    "Română",
    "Türkçe",
    "Ελληνικά",
  ];
  await expect(picker(page).getByRole("option")).toContainText(names);
  await expect(picker(page).locator("[lang=el]")).toHaveText("Ελληνικά");
  await addPlayers(page, "Ben", "Eleni");
  // Someone who has not played yet would take over the language on the screen.
  await givePlayers(page, { coins: 5 });
  await picker(page).selectOption("el");
  await expectLanguage(page, "el");
  await playerButton(page, "Ben").click();
  await expectLanguage(page, "en");
  await go(page, "players");
  await playerButton(page, "Eleni").click();
  await expectLanguage(page, "el");
});

test("opening the picker pauses a game, which goes on in the new language", async ({ page }) => {
  await dive(page);
  await run(page, 2);
  await picker(page).press("ArrowUp");
  await expectLanguage(page, "et");
  await expect(picker(page)).toBeFocused();
  await run(page, 5);
  await expect(page.locator("#time-left")).toHaveText("28");
  await expect(page.locator(".banner")).toContainText(WORDS.et["level.1"]);
  await button(page, WORDS.et.resume).click();
  await run(page, 1);
  await expect(page.locator("#time-left")).toHaveText("27");
});

test("plurals, numbers and dates are the language's own", async ({ page }) => {
  await page.addInitScript(() => (Date.now = () => new Date(2027, 0, 11, 14, 5).getTime()));
  await open(page, "shop", { lang: "pl" });
  await page.getByRole("radio", { name: /180/ }).first().check();
  for (const [short, coins] of Object.entries({ 1: "1 monety", 2: "2 monet" })) {
    await givePlayers(page, { coins: 180 - short });
    await page.locator("[data-action=buy]").dispatchEvent("click");
    await expect(page.locator(".preview .hint")).toContainText(coins);
  }
  await go(page, "hunt");
  await button(page, WORDS.pl.start).click();
  await run(page, 0.5);
  await page.keyboard.press("1");
  await button(page, WORDS.pl.stop).click();
  await expect(page.locator(".reaction")).toHaveText(/^0,5\d?\ss$/);
  await go(page, "arena/new");
  await button(page, WORDS.pl.start).click();
  await run(page, 3);
  await go(page, "arena/load");
  await expect(page.locator(".current-runs")).toContainText(/11 sty 2027, 14:05.* [2-4] monety/);
});

test("each plural line has every form that this browser chooses, in every language", async ({ page }) => {
  await open(page);
  for (const [code, words] of Object.entries(WORDS)) {
    const { locale, forms } = await page.evaluate((code) => {
      const rules = new Intl.PluralRules(code);
      const forms = Array.from({ length: 1001 }, (_, count) => rules.select(count));
      return { locale: rules.resolvedOptions().locale, forms: [...new Set(forms)] };
    }, code);
    const lacks = ([key, line]) => key !== "glossary" && line.other && forms.some((form) => !line[form]);
    expect([locale, Object.entries(words).filter(lacks)]).toEqual([code, []]);
  }
});

test("Maltese counts two in a form of its own, and its dates have no English in them", async ({ page }) => {
  await page.addInitScript(() => (Date.now = () => new Date(2027, 0, 11, 14, 5).getTime()));
  await open(page, "arena/new", { lang: "mt" });
  await button(page, WORDS.mt.start).click();
  await run(page, 2.5);
  await go(page, "arena/load");
  const twoCoins = WORDS.mt["load.summary.solo"].two.split("· ").at(-1).replace("{count}", "2");
  await expect(page.locator(".current-runs")).toContainText(twoCoins);
  // The second is from a browser that knows Maltese months.
  await expect(page.locator(".current-runs")).toContainText(/11\/01\/2027|11 ta’ Jan 2027/);
});

test("a language that fails to load leaves the last one, with a notice, and can be tried again", async ({
  page,
  problems,
}) => {
  problems.allow(/Failed to load resource/);
  await page.route(/locales\/(it|el)-/, (route) => route.abort());
  await open(page, "", { lang: "el" });
  await expect(page.locator("#toast")).toHaveText(WORDS.en["language.failed"]);
  await picker(page).selectOption("es");
  await expectLanguage(page, "es");
  await picker(page).selectOption("it");
  await expect(page.locator("#toast")).toHaveText(WORDS.es["language.failed"]);
  await expectLanguage(page, "es");

  await page.unrouteAll();
  await picker(page).selectOption("it");
  await expect(link(page, WORDS.it["game.pet"])).toBeVisible();
  await expect(page.locator("#toast")).toBeEmpty();
});

test("a slow language does not replace one that was picked after it", async ({ page }) => {
  await open(page);
  const slow = new Promise((held) => page.route(/locales\/it-/, held));
  await picker(page).selectOption("it");
  await picker(page).selectOption("ro");
  await expectLanguage(page, "ro");
  await (await slow).continue();
  await page.waitForFunction(() => !document.querySelector("script[src*=locales]"), null, { polling: 20 });
  await expectLanguage(page, "ro");
});

test("the failure page speaks the language, with no wasm", async ({ page, problems }) => {
  problems.allow(/Failed to load resource/);
  await page.route(/\.wasm$/, (route) => route.abort());
  await page.goto("./?lang=el");
  await expect(page.getByRole("alert")).toContainText(WORDS.el["failure.missing"]);
  await expect(button(page, WORDS.el["failure.reload"])).toBeFocused();

  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./teacher/?lang=tr");
  await expect(page.getByText(WORDS.tr["failure.webassembly"])).toBeVisible();
});

test("the teacher's desk has the picker too, and remembers it", async ({ page }) => {
  const fetched = watchFetches(page);
  await page.goto("./teacher/#/lesson");
  await ready(page);
  expect(fetched).toEqual(["en"]);
  await picker(page).selectOption("fr");
  await expect(page.getByText(WORDS.fr["lesson.how.hook"])).toBeVisible();
  await reload(page);
  await expectLanguage(page, "fr");
});
