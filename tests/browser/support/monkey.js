// Drives the arcade with seeded random input. It throws at a panic, a console error, a dead end or a lost coin.
// The page needs frames.js and a touch screen.

import { readFileSync } from "node:fs";
import { dropShields, givePlayers, open, ready, reload, run } from "./helpers.js";
import { checkCoins } from "./monkey-coins.js";
import { installEyes, readPrices } from "./monkey-eyes.js";

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8").trim();

const CONTEST = `#/contest/${JSON.parse(fixture("desk-contest.json")).contest}`;
const QUIZ = Object.values(JSON.parse(fixture("classwork-project.json")).records).find(({ quiz }) => quiz).quiz;
/** Addresses that no screen links to. */
const LINKS = [
  `#/level/${fixture("level-code.txt")}`,
  `#/contest/${fixture("coast-contest.txt").split("\n")[0]}`,
  ...[CONTEST, `#/quiz/after/${QUIZ}`, `#/visit/${fixture("pool-code.txt")}`].flatMap((link) => [
    link,
    link.slice(0, -9),
  ]),
];
const FILES = [fixture("level.json"), fixture("level.json").slice(0, 200), "", "\0\u00ff not a level"];
const WORDS = ["Ada", "Bo", "", "  ", "Zoë 🐙", "<b>&amp;", "x".repeat(300), "-1", fixture("level-code.txt")];
const KEYS = [
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "KeyW", "KeyA", "KeyS", "KeyD", "KeyQ", "KeyP", "KeyN"],
  ...["Enter", "Space", "Escape", "Tab", "Tab", "Shift+Tab", "Delete", "Digit1", "Digit2", "Digit3", "Control+z"],
];
const WINDOWS = [
  [320, 480],
  [360, 640],
  [640, 360],
  [768, 1024],
  [1024, 640],
];

/** Mulberry32. */
function randomFrom(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

export class Monkey {
  /** How often it has been on each screen and panel, made each kind of move, and used each control. */
  tally = { screens: {}, panels: {}, moves: {}, controls: {} };
  steps = 0;
  /** What it types, and what it picks. */
  words = WORDS;
  files = FILES;
  file = FILES[0];
  #errors = [];
  #trail = [];

  /** After each `outing` of so many steps it must find its way to the lobby, and then starts from another address. */
  constructor(page, seed, outing = 6) {
    Object.assign(this, { page, seed, outing, random: randomFrom(seed) });
  }

  async start() {
    const { page } = this;
    page.on("console", (line) => line.type() === "error" && this.#errors.push(line.text()));
    page.on("pageerror", (error) => this.#errors.push(error.message));
    page.on("filechooser", (picker) => {
      const file = { name: "picked.json", mimeType: "application/json", buffer: Buffer.from(this.file) };
      // A reload may take the picker's field away first.
      picker.setFiles(file).catch(() => {});
    });
    await page.addInitScript(installEyes);
    await this.arrive();
    await this.look();
  }

  async arrive() {
    const { page } = this;
    await open(page, "shop", { seed: this.seed });
    this.prices = await page.evaluate(readPrices);
    const { screens, addresses } = await page.evaluate(() => window.monkey.map());
    Object.assign(this, { screens, addresses: [...addresses, ...LINKS] });
    await givePlayers(page, { coins: 900 });
  }

  get unseen() {
    return this.screens.filter((screen) => !this.tally.screens[screen]);
  }

  async roam(steps) {
    try {
      for (const end = this.steps + steps; this.steps < end;) {
        if (++this.steps % this.outing === 0) await this.startOuting();
        else await this.#move();
      }
    } catch (error) {
      const where = `Seed ${this.seed}, step ${this.steps}, after:\n  ${this.#trail.slice(-15).join("\n  ")}`;
      throw new Error(`${error.message}\n${where}`, { cause: error });
    }
  }

  #pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  #count(table, name) {
    this.tally[table][name] = (this.tally[table][name] ?? 0) + 1;
  }

  /** Every move goes through here, and so does every check. */
  async attempt(move, detail, action) {
    this.#trail.push(`${this.sight.screen}: ${move} ${detail}`);
    this.#count("moves", move);
    await action();
    await this.look();
  }

  async look() {
    // Otherwise the machine's speed would decide which taps count.
    await dropShields(this.page);
    const [before, sight] = [this.sight, await this.page.evaluate(() => window.monkey.look())];
    if (sight.failure) throw new Error(`Panic: ${sight.failure}`);
    if (this.#errors.length > 0) throw new Error(`Console error: ${this.#errors.join("\n")}`);
    if (sight.controls.length === 0) throw new Error(`Dead end: ${sight.screen} has no control`);
    if (before) checkCoins(before, sight, this);
    if (sight.screen !== before?.screen) this.resumed = before?.screen === "load-game";
    this.#count("screens", sight.screen);
    if (sight.panel) this.#count("panels", `${sight.screen} ${sight.panel}`);
    this.sight = sight;
  }

  #move() {
    const { page, sight } = this;
    const luck = this.random();
    if (sight.moving && this.random() < 0.4) {
      const [key, seconds] = [this.#pick(KEYS.slice(0, 8)), this.#pick([0.25, 1, 3, 10, 30])];
      return this.attempt("play", `${key} for ${seconds} s`, async () => {
        await page.keyboard.down(key);
        await run(page, seconds);
        await page.keyboard.up(key);
      });
    }
    if (luck < 0.02) return this.attempt("reload", "", () => reload(page));
    if (luck < 0.06 && sight.canGoBack) return this.attempt("Back", "", () => page.goBack().then(() => ready(page)));
    if (luck < 0.11) {
      const [width, height] = this.#pick(WINDOWS);
      return this.attempt("resize", `${width} × ${height}`, () => page.setViewportSize({ width, height }));
    }
    if (luck < 0.16) {
      const { width, height } = page.viewportSize();
      return this.#tap("anywhere", { x: this.random() * width, y: this.random() * height });
    }
    if (luck < 0.36) {
      const key = this.#pick(KEYS.filter((key) => !(sight.focusLeaves && key === "Enter")));
      return this.attempt("key", key, () => page.keyboard.press(key));
    }
    return this.#useControl();
  }

  /** It prefers what it has used least, and a screen's main button, which leads into the games. */
  async #useControl() {
    const { page, sight } = this;
    const nameOf = ({ name }) => `${sight.screen} ${name}`;
    const alike = (control) => sight.controls.filter(({ name }) => name === control.name).length;
    const appeal = (control) =>
      (this.random() * (control.main ? 6 : 1)) /
      ((1 + (this.tally.controls[nameOf(control)] ?? 0)) * Math.sqrt(alike(control)));
    const appeals = sight.controls.map(appeal);
    const index = appeals.indexOf(Math.max(...appeals));
    const { role, name } = sight.controls[index];
    this.#count("controls", nameOf({ name }));
    if (role === "combobox") {
      return this.attempt(name === "language" ? "language" : "choose", name, async () => {
        const select = await page.evaluateHandle((index) => window.monkey.control(index), index);
        const options = await select.evaluate(({ length }) => length);
        if (options > 0) await select.selectOption({ index: Math.floor(this.random() * options) }, { force: true });
        await page.waitForFunction(() => window.monkey.hasWords(), null, { polling: 10 });
      });
    }
    const within = ["application", "slider"].includes(role) ? [this.random(), this.random()] : [];
    const place = await page.evaluate((target) => window.monkey.reach(...target), [index, ...within]);
    // A panel may cover it.
    if (!place) return;
    await this.#tap(name, place);
    if (role !== "textbox") return;
    const words = this.#pick(this.words);
    await this.attempt("type", words.slice(0, 20), async () => {
      await page.keyboard.press("ControlOrMeta+a");
      await (words ? page.keyboard.insertText(words) : page.keyboard.press("Backspace"));
    });
  }

  async #tap(name, { x, y }) {
    const { page } = this;
    if (!(await page.evaluate((place) => window.monkey.isSafe(place), { x, y }))) return;
    this.file = this.#pick(this.files);
    if (this.random() < 0.3) await this.attempt("tap", name, () => page.touchscreen.tap(x, y));
    else await this.attempt("click", name, () => page.mouse.click(x, y));
  }

  async startOuting() {
    const { page } = this;
    for (let tries = 0; this.sight.screen !== "lobby" || this.sight.modal; tries++) {
      if (tries === 12) throw new Error(`Dead end: no way from ${this.sight.screen} to the lobby`);
      const back = await page.evaluate(() => window.monkey.wayBack());
      if (back) await this.attempt("click", "the way back", () => page.mouse.click(back.x, back.y));
      else await this.attempt("key", "Escape", () => page.keyboard.press("Escape"));
    }
    const address = this.addresses[(this.steps / this.outing + this.seed) % this.addresses.length];
    await this.attempt("address", address.slice(0, 20), () => open(page, address.slice(2), { seed: this.seed }));
    if (address === CONTEST) await this.#enterContest();
  }

  /** Random input seldom gets past the form, and would never reach a result code. */
  async #enterContest() {
    const { page } = this;
    const form = page.locator("[data-panel=menu]");
    if (this.random() < 0.3 && this.tally.moves.contest) return;
    await this.attempt("contest", "entered", async () => {
      await form.locator("[name=team]").selectOption({ index: 1 });
      await form.locator("[name=nickname]").fill("Ada");
      await page.keyboard.press("Enter");
      await run(page, this.#pick([1, 55, 65]));
    });
  }
}
