// Times start-up, saving and the preview of a backup in Chromium on dist/, with 25 and with 100 players. Each player has a
// saved run and three levels of 50 things, copied from records that the arcade wrote.

import config from "../../playwright.config.js";
import { importLevel } from "../browser/designer/steps.js";
import { exportBackup, go, preview, records, upload } from "../browser/players/steps.js";
import { button, dive, givePlayers, open, reload, run } from "../browser/support/helpers.js";
import { inChromium } from "./support/browser.js";
import { row, spread } from "./support/figures.js";

const CROWDS = [25, 100];
const ROUNDS = 7;
const SAVES_A_ROUND = 15;

/** Runs in the page. Start-up is from the compiled wasm to `data-ready`, the part that reads storage. */
function installStopwatch() {
  const now = (window.realNow = performance.now.bind(performance));
  const { instantiate } = WebAssembly;
  let compiled;
  WebAssembly.instantiate = (...parts) => instantiate(...parts).finally(() => (compiled ??= now()));
  new MutationObserver(() => (window.startUp ??= { whole: now(), own: now() - compiled })).observe(document, {
    subtree: true,
    attributeFilter: ["data-ready"],
  });
}

/** Runs in the page. A press is handled at once: first its writes, and then the screen is drawn again. */
function timePresses(control, count) {
  const { setItem } = Storage.prototype;
  let written;
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    written = window.realNow();
  };
  const times = Array.from({ length: count }, () => {
    const began = window.realNow();
    control.click();
    if (!(written >= began)) throw new Error("Save wrote nothing");
    return { saved: written - began, drawn: window.realNow() - began };
  });
  Storage.prototype.setItem = setItem;
  return times;
}

/** Runs in the page. It times from the picking of a file to the opening of the dialog that shows it. */
function timePreview() {
  const { showModal } = HTMLDialogElement.prototype;
  let picked;
  addEventListener("change", () => (picked = window.realNow()), { capture: true, once: true });
  HTMLDialogElement.prototype.showModal = function () {
    showModal.call(this);
    window.previewTook = window.realNow() - picked;
    HTMLDialogElement.prototype.showModal = showModal;
  };
}

/** Runs in the page. Each save has to differ from the last, or it would not be written. */
function installTickingDate() {
  const { now } = Date;
  Date.now = () => (sessionStorage.date = Number(sessionStorage.date ?? now()) + 1000);
}

async function deviceWith(newPage, players) {
  const page = await newPage({ viewport: config.use.viewport });
  await page.addInitScript(installStopwatch);
  await page.addInitScript(installTickingDate);
  // It comes last, since it stops the clock that the stopwatch keeps hold of.
  await page.addInitScript({ path: "tests/browser/support/frames.js" });
  await dive(page, { name: "Pupil" });
  await run(page, 4);
  await page.keyboard.press("Escape");
  await button(page, "Save").click();
  await go(page, "designer");
  const things = Array.from({ length: 48 }, (_, index) => ({
    kind: "tracker",
    x: 100 + 20 * index,
    y: 100,
    second: 1,
  }));
  for (const name of ["One", "Two", "Three"]) await importLevel(page, name, things);

  const [runKey] = Object.keys(await records(page, "run"));
  const owner = runKey.split(":")[2];
  const originals = Object.entries(await records(page))
    .map(([key, record]) => [key, JSON.stringify(record)])
    .filter((entry) => entry.join().includes(owner));
  const copies = Array.from({ length: players - 1 }, (_, number) =>
    originals.map(([key, text]) => [
      key.replace(/(?<=^rockpool:\w+:\w+)(?=:|$)/, number),
      text.replaceAll(owner, owner + number).replace('"Pupil"', `"Pupil ${number}"`),
    ]),
  );
  const characters = await page.evaluate((entries) => {
    Object.assign(localStorage, Object.fromEntries(entries));
    return Object.entries(localStorage).flat().join("").length;
  }, copies.flat());
  await open(page, "players", { seed: 2 });
  const [listed, unreadable] = [await page.locator(".roster li").count(), await page.locator(".troubles li").count()];
  if (listed !== players + 1 || unreadable > 0) throw new Error("The copied records were not all accepted");
  const backup = await exportBackup(page);
  // Now every player differs from the backup.
  await givePlayers(page, { litter: 1 });
  return { page, players, characters, backup, samples: {} };
}

async function measure({ page, backup, samples }) {
  const note = (name, ms) => (samples[name] ??= []).push(ms);
  const save = async (what) => {
    for (const { saved, drawn } of await button(page, "Save").evaluate(timePresses, SAVES_A_ROUND)) {
      note(`Save ${what}`, saved);
      note(`Save ${what}, and redraw`, drawn);
    }
  };
  await go(page, "");
  await reload(page);
  const { whole, own } = await page.evaluate(() => window.startUp);
  note("Start-up, whole page", whole);
  note("Start-up, once compiled", own);
  await go(page, "designer");
  await save("a level");
  await go(page, "arena/load");
  await button(page, "Load").click();
  await save("a run");
  await go(page, "players");
  await page.evaluate(timePreview);
  await upload(button(page, "Import backup"), backup);
  await preview(page).waitFor();
  note("Preview a backup", await page.evaluate(() => window.previewTook));
  await button(page, "Cancel").click();
}

await inChromium("Storage", async (newPage) => {
  const devices = [];
  for (const players of CROWDS) devices.push(await deviceWith(newPage, players));
  // They take turns, so that a busy moment of the computer falls on both.
  for (let round = 0; round < ROUNDS; round++) for (const device of devices) await measure(device);

  console.log(`  In ms: median (quartiles) of ${ROUNDS} start-ups and ${ROUNDS * SAVES_A_ROUND} saves`);
  row("", ...CROWDS.map((players) => `${players} players`));
  for (const name of Object.keys(devices[0].samples)) row(name, ...devices.map(({ samples }) => spread(samples[name])));
  row(
    "Share of the 5 MiB quota",
    ...devices.map(({ characters }) => `${((100 * characters) / (5 * 2 ** 20)).toFixed(1)}%`),
  );
});
