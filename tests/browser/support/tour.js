// A tour of every screen, panel, dialog and empty state. It finds its way without words, so it works in any
// language.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { playWave } from "./coast.js";
import { givePlayers, open, ready, run, runOut } from "./helpers.js";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
const VETERAN = { ...JSON.parse(fixture("player.json")), name: "Ζωή", album: [["Μπο", "hermit", "swam_off"]] };
const CONTEST = `contest/${JSON.parse(fixture("desk-contest.json")).contest}`;
const OLDER_CHALLENGE = fixture("challenge-codes.txt").split("\n")[3];
const CLASSWORK = Object.values(JSON.parse(fixture("classwork-project.json")).records);
const QUIZ = CLASSWORK.find(({ quiz }) => quiz).quiz;
const BESTS = { "hunt/rescue/60/assisted": 305, "arena/solo/normal": 120 };
/** The Companion sleeps at night. */
const atNoon = () => (Date.now = () => new Date(2027, 0, 11, 12).getTime());

/** All that the tour itself puts on the page in Latin letters. */
export const ITS_OWN_WORDS =
  /Sea Cup|Rockpool(?=:)|Sea quiz|Oulu|Praia|Street|=6A|Crab \d|Porto|İzmir|Zoë|Ben|<b>Ána<\/b>|rockpool:level:0/g;

/** As a keyboard would: the control has the focus when it acts. */
const press = (page, selector) =>
  page.evaluate((selector) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const control = [...scope.querySelectorAll(selector)].find((node) => node.checkVisibility());
    if (!control) throw new Error(`The tour finds no ${selector}`);
    // A panel that came by itself takes no press at first.
    if (control.closest("[data-sudden]")) display.frame(700);
    control.focus();
    control.click();
  }, selector);

const act = (page, action) => press(page, `[data-action=${action}]`);
const named = (page, name) => page.locator(`[name=${name}]:visible`);
const pause = (page) => page.evaluate(() => [true, false].forEach((hidden) => display.hide(hidden)));

const go = (page, route) =>
  page.evaluate(async (hash) => {
    if (location.hash === hash) return;
    location.hash = hash;
    await new Promise((arrived) => addEventListener("hashchange", arrived, { once: true }));
  }, `#/${route}`);

/** A check may have taken the focus out of the window, which pauses a game. */
async function playOut(page) {
  await pause(page);
  await press(page, "[data-panel=paused] [data-action=pause]");
  await runOut(page);
}

async function shore(page, stop) {
  await stop("lobby");
  for (const route of ["about", "accessibility", "settings", "badges", "shop", "players"]) await stop(route, route);
}

async function arena(page, stop) {
  for (const route of ["", "/load", "/map", "/info", "/options", "/two", "/new"])
    await stop(`arena${route}`, `arena${route}`);
  await named(page, "name").fill(VETERAN.name);
  await press(page, "[value=hard]");
  await act(page, "start");
  await run(page, 1);
  await stop("dive");
  await pause(page);
  await act(page, "save");
  await stop("dive paused");
  for (const route of ["arena/new", "arena/new"]) {
    await go(page, route);
    await act(page, "start");
    await run(page, 1);
  }
  await go(page, "arena/load");
  await press(page, "summary");
  await stop("saved runs");
  await go(page, "arena/endless");
  await act(page, "start");
  await runOut(page);
  await stop("dive results");
  await go(page, "arena/two");
  await act(page, "start");
  await run(page, 1);
  await stop("dive for two");
  await go(page, "arena/map");
  await givePlayers(page, { reached: 10, stars: [0, 0o7315, 0o7315] });
  await stop("dive map, with stars");
  await press(page, ".dives li:last-child button");
  for (const name of ["first upgrade", "second upgrade", "upgrade that combines"]) {
    await stop(name);
    await act(page, "pick");
  }
  await run(page, 2);
  await stop("boss");
}

async function designer(page, stop) {
  await stop("designer", "designer");
  await act(page, "library");
  await stop("empty library");
  await press(page, ".built-in li:nth-child(7) .level-card");
  if (await page.locator("[data-action=drawer]").isVisible()) await act(page, "drawer");
  await named(page, "name").fill("Ύφαλος");
  await named(page, "thing").selectOption({ index: 4 });
  await named(page, "thing").focus();
  await stop("designer, with a selection");
  await act(page, "share");
  const link = await named(page, "link").inputValue();
  await stop("sharing");
  await act(page, "close");
  await named(page, "thing").selectOption({ index: 1 });
  await act(page, "delete");
  await stop("designer, with a problem");
  await act(page, "library");
  await stop("library");
  await act(page, "discard");
  await stop("library, with a deleted level");
  await stop("shared level", link.split("#/")[1]);
  await stop("broken level", link.split("#/")[1].slice(0, -20));
}

async function hunt(page, stop) {
  await stop("empty logbook", "hunt/logbook");
  await stop("hunt menu", "hunt");
  await press(page, "[value=rescue]");
  await stop("rescue menu");
  await act(page, "start");
  await run(page, 2.5);
  await stop("hunt");
  await pause(page);
  await stop("hunt paused");
  await act(page, "stop");
  await stop("hunt results, without a fact");
  await act(page, "start");
  await playOut(page);
  await stop("hunt results");
}

async function challenges(page, stop) {
  await act(page, "challenge");
  await named(page, "sender").fill(VETERAN.name);
  const route = (await named(page, "link").inputValue()).split("#/")[1];
  await stop("sending a challenge");
  await stop("broken challenge", route.slice(0, -8));
  await stop("hunt challenge", route);
  await act(page, "start");
  await run(page, 2.5);
  await stop("hunt against a friend");
  await act(page, "stop");
  await stop("hunt challenge results");
  await stop("arena challenge", `level/${OLDER_CHALLENGE}`);
  await act(page, "play");
  await runOut(page);
  await stop("arena challenge results");
}

async function coast(page, stop) {
  await go(page, "hunt");
  await press(page, "[value=coast]");
  await stop("coast menu");
  await act(page, "start");
  await page.locator(".coastline").waitFor({ state: "attached" });
  await run(page, 3);
  await stop("coast");
  await pause(page);
  await press(page, "[data-panel=paused] [data-action=pause]");
  await playWave(page);
  for (const [name, action] of Object.entries({ question: "answer", explanation: "next", fixes: "fix" })) {
    await stop(`coast ${name}`);
    await act(page, action);
  }
  await act(page, "stop");
  await stop("coast results");
}

async function classwork(page, stop) {
  await stop("survey form", "survey");
  for (const name of ["school", "place"]) await named(page, name).fill("Βόλος");
  await act(page, "show");
  await act(page, "add");
  await stop("tally");
  await press(page, "[data-value=result]");
  await stop("survey code");
  await stop("our beach", (await page.locator(".play-beach").getAttribute("href")).slice(2));
  await go(page, `quiz/after/${QUIZ}`);
  await named(page, "school").selectOption("1");
  await named(page, "nickname").fill(VETERAN.name);
  await stop("quiz form");
  await act(page, "start");
  await stop("quiz question");
  for (let question = 0; question < 2; question++) await act(page, "answer");
  await stop("quiz code");
}

async function pool(page, stop) {
  await stop("empty pool", "pool");
  await givePlayers(page, { coins: 900 });
  await act(page, "decorate");
  for (const thing of ["boulder", "bladder_wrack"]) await press(page, `[data-value=${thing}]`);
  // While a thing is selected, a gamepad moves it instead of the focus.
  await press(page, ".pieces [aria-pressed=true]");
  await stop("decorating");
  await act(page, "done");
  await stop("arrivals");
  await act(page, "close");
  await stop("pool");
  await act(page, "species");
  await stop("species book");
  await act(page, "close");
  await act(page, "share");
  const route = (await named(page, "link").inputValue()).split("#/")[1];
  await stop("sharing a pool");
  await stop("a friend's pool", route);
  await stop("broken pool", route.slice(0, -8));
}

async function pet(page, stop) {
  await stop("pet empty", "pet");
  await act(page, "start");
  await named(page, "name").fill("");
  await act(page, "hatch");
  await stop("pet naming");
  await named(page, "name").fill("Πιπ");
  await act(page, "hatch");
  await run(page, 25);
  await stop("pet");
  await pause(page);
  await stop("pet paused");
  await playOut(page);
  await stop("pet dead");
  await press(page, "[value=companion]");
  await stop("companion empty");
  await act(page, "start");
  await named(page, "name").fill("Ποπ");
  await act(page, "hatch");
  await stop("companion news");
  await act(page, "confirm");
  await act(page, "tend");
  await stop("companion meal");
  await act(page, "tap");
  await press(page, "[data-action=tend][data-value='1']");
  await act(page, "tend");
  await stop("companion game");

  await go(page, "");
  await givePlayers(page, { album: VETERAN.album, bests: BESTS, rounds: 3, reached: 7 });
  await stop("lobby, with progress");
  // As offline.js sets them.
  await page.evaluate(() =>
    Object.assign(document.documentElement.dataset, { install: "button", offline: "", update: "" }),
  );
  await stop("lobby, with offers");
  await page.evaluate(() => document.documentElement.removeAttribute("data-update"));
  await stop("album", "pet/album");
  await stop("logbook", "hunt/logbook");
}

/** Gives the pupil's result code. */
async function contest(page, stop) {
  await go(page, CONTEST);
  await act(page, "start");
  await stop("contest form");
  await named(page, "team").selectOption("1");
  await named(page, "nickname").fill(VETERAN.name);
  await act(page, "start");
  await run(page, 2.5);
  await press(page, "[data-item]");
  await act(page, "stop");
  const code = await named(page, "code").inputValue();
  await stop("contest results");
  await act(page, "show-code");
  await stop("contest code");
  await act(page, "close");
  await act(page, "credit");
  await stop("credit");
  await act(page, "close");
  await act(page, "menu");
  await stop("contest form, with a code");
  await stop("broken contest", CONTEST.slice(0, -8));
  return code;
}

async function players(page, stop) {
  await go(page, "players");
  await act(page, "edit");
  await act(page, "keep");
  await stop("new player");
  await named(page, "name").fill("Άρης");
  await act(page, "keep");
  await page.evaluate(() => (localStorage["rockpool:level:0"] = "{"));
  await page.evaluate(() => dispatchEvent(new StorageEvent("storage")));
  await stop("players, with trouble");
  await stop("warning", "hunt");
  await go(page, "players");
  await act(page, "as-text");
  await stop("backup as text");
  const records = { "rockpool:player:1": { ...VETERAN, pet: null, companion: null } };
  await named(page, "import").fill(JSON.stringify({ format: "rockpool-backup", version: 1, records }));
  await act(page, "paste");
  await stop("importing");
  await act(page, "close");
  await press(page, "li:has([aria-current=true]) [data-action=edit]");
  await stop("changing a player");
  await act(page, "delete");
  await stop("confirming");
  await act(page, "confirm");
  await stop("player deleted");
  await act(page, "undo");
  await stop("player restored");
  await act(page, "discard");
  await act(page, "confirm");
  await stop("trouble discarded");
  await page.evaluate(() => dispatchEvent(new CustomEvent("rockpool-crash")));
  await stop("failure");
}

async function desk(page, stop, code) {
  await stop("desk new contest");
  await named(page, "join").fill(CONTEST);
  await act(page, "join");
  await stop("desk contest");
  await page.evaluate(() => document.querySelectorAll("details").forEach((details) => (details.open = true)));
  const [zoe, ben] = JSON.parse(fixture("desk-contest.json")).results;
  await named(page, "codes").fill(`${code} ${zoe} ${ben.slice(0, -6)}`);
  await act(page, "check");
  await expect(page.locator(".ranking")).toBeVisible();
  await stop("desk results");
  for (const dialog of ["projector", "show-qr", "codes", "scan"]) {
    await act(page, dialog);
    await stop(`desk ${dialog}`);
    await act(page, "close");
  }
  await press(page, '.tabs [href="#/file"]');
  await stop("desk project file");
  await page.locator("#file").setInputFiles("tests/fixtures/project-file.json");
  await expect(page.locator(".holdings")).toBeVisible();
  await stop("desk importing");
  await act(page, "close");
  await press(page, '.tabs [href="#/questions"]');
  await stop("desk new quiz");
  await press(page, '.tabs [href="#/file"]');
  await page.locator("#file").setInputFiles("tests/fixtures/classwork-project.json");
  await expect(page.locator(".holdings")).toBeVisible();
  await act(page, "import-project");
  for (const [tab, dialog] of [
    ["questions"],
    ["survey", "show-link"],
    ["report"],
    ["lesson", "slides"],
    ["publish"],
    ["privacy"],
  ]) {
    await press(page, `.tabs [href="#/${tab}"]`);
    await stop(`desk ${tab}`);
    if (!dialog) continue;
    await act(page, dialog);
    await stop(`desk ${dialog}`);
    await act(page, "close");
  }
  await act(page, "ask");
  await stop("desk confirming");
  await act(page, "close");
  await stop("desk wording", "wording");
}

/**
 * Calls `inspect` with the name of each stop, and gives the faults that it returns, each under the first stop
 * that has it. `options` go in the address.
 */
export async function tour(page, inspect, options = {}) {
  const faults = new Map();
  async function stop(name, route) {
    if (route) await go(page, route);
    await page.evaluate(() => {
      for (const motion of document.getAnimations()) {
        if (Number.isFinite(motion.effect.getComputedTiming().endTime)) motion.finish();
      }
    });
    for (const fault of await inspect(name)) faults.set(fault, faults.get(fault) ?? name);
    // A toast stays for seconds of real time, so it would follow the tour for a different number of stops in each run.
    await page.evaluate(() => document.getElementById("toast")?.replaceChildren());
  }
  test.slow();
  await page.addInitScript(atNoon);
  await open(page, "", { sound: "off", ...options });
  for (const leg of [shore, arena, designer, hunt, challenges, pet, pool, coast, classwork]) await leg(page, stop);
  const code = await contest(page, stop);
  await players(page, stop);
  await page.goto(`./teacher/?${new URLSearchParams(options)}#/contest`);
  await ready(page);
  await desk(page, stop, code);
  return [...faults].map(([fault, name]) => `${name}: ${fault}`);
}
