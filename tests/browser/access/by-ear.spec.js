// Playing with nothing but roles, names, announcements and keys.

import { DEVICES } from "../support/devices.js";
import { oracle, replay } from "../support/oracle.js";
import { button, dive, expect, hesitate, link, open, radio, run, test } from "../support/test.js";
import { ask, hear, listen } from "./listener.js";

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) => listen(page));

const { press } = DEVICES.keyboard;

/** Presses each number a second after hearing it, and gives all that was heard. */
const huntByEar = (page, seconds) =>
  page.evaluate((frames) => {
    const [heard, due] = [[], []];
    for (let frame = 0; frame < frames; frame++) {
      // A new announcement cuts off the one before it.
      const line = window.hear().at(-1);
      if (line) heard.push(line);
      const [, key, thrice] = line?.match(/, (\d)(, press three times)?$/) ?? [];
      if (key) due[frame + 4] = Array(thrice ? 3 : 1).fill(key);
      due[frame]?.forEach(window.type);
      display.frame(250);
    }
    return heard;
  }, seconds * 4);

test("a round of Plastic Hunt, from the lobby to its results", async ({ page }) => {
  await open(page, "", { length: 30 });
  await press(link(page, "Plastic Hunt"));
  await expect(page).toHaveTitle("Plastic Hunt · Rockpool");
  await press(button(page, "Start"));
  await expect(page.getByRole("application", { name: /^Ocean.*press it/ })).toBeFocused();

  const heard = await huntByEar(page, 31);
  const litter = heard.filter((line) => /^(Bottle|Can|Bag), \d$/.test(line));
  expect(litter).toHaveLength(30);
  const points = { Bottle: 10, Can: 20, Bag: 15 };
  // The last piece comes with no time left to answer it.
  const score = litter.slice(0, -1).reduce((sum, line) => sum + points[line.split(",")[0]], 0);
  await expect(page.getByRole("dialog", { name: "Round over" })).toContainText(String(score));
  expect(heard.length).toBeLessThanOrEqual(litter.length + 2);
  await expect(button(page, "Play again")).toBeFocused();

  // The control: the same round scores nothing for someone who presses no number.
  await page.keyboard.press("Enter");
  await run(page, 10);
  expect(await ask(page, "0")).toEqual(["Score 0. Seconds: 20."]);
  await run(page, 20);
  expect(await hear(page)).toContain("Round over. Score 0.");
});

test("Reef Rescue by ear frees a seal and disturbs no animal, and pausing keeps the place", async ({ page }) => {
  await open(page, "hunt", { mode: "rescue" });
  await press(button(page, "Start"));
  await page.keyboard.press("Escape");
  await expect(button(page.getByRole("dialog", { name: "Paused" }), "Resume")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("application")).toBeFocused();
  await huntByEar(page, 61);
  const counted = (name) =>
    page
      .getByRole("dialog")
      .getByRole("listitem")
      .filter({ has: page.getByRole("img", { name }) });
  await expect(counted("Ghost net")).toHaveText(/× [1-9]/);
  await expect(counted("Animals")).toHaveText("× 0");
  await expect(page.getByRole("dialog").getByRole("definition").first()).toHaveText("100%");
});

test("Clean Coast by ear names its litter, its question, the answer and how bad each source is", async ({ page }) => {
  await open(page, "hunt", { mode: "coast" });
  await press(button(page, "Start"));
  await expect(page.locator(".coastline")).toBeAttached();
  expect((await huntByEar(page, 30)).filter((line) => /^[A-Z][a-z ]+, \d$/.test(line)).length).toBeGreaterThan(3);
  await expect(page.getByRole("heading", { name: /\?$/ })).toBeFocused();
  await hesitate(page);
  await page.keyboard.press("1");
  await expect(button(page, "Next")).toBeFocused();
  await expect(button(page, "Next")).toHaveAccessibleDescription(/^(Right!|The answer is: ).{30}/);
  await hesitate(page);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Which source will you fix?" })).toBeFocused();
  await expect(page.getByRole("button", { name: /Litter still coming from here: \d+/ })).toHaveCount(5);
  await hesitate(page);
  expect((await ask(page, "1")).join()).toMatch(/Fit a drain filter\. Points: \d+/);
  await expect(page.getByRole("application")).toBeFocused();
});

async function hatchByKeys(page) {
  await press(button(page, "Start"));
  await expect(page.getByRole("textbox", { name: "What is your pet's name?" })).toBeFocused();
  await page.keyboard.type("Pip");
  await page.keyboard.press("Enter");
}

/** Answers each call with the keys in `answers`, until the pet's life ends. */
const liveByEar = (page, answers) =>
  page.evaluate((answers) => {
    const [heard, toDo] = [[], []];
    for (let frame = 0; display.pending(); frame++) {
      display.frame(250);
      for (const line of window.hear()) {
        heard.push(line);
        const need = line.match(/^Pip is (\w+)$/)?.[1];
        if (need in answers) toDo.push(answers[need]);
        if (/^Pip is (eating|playing|having)/.test(line)) toDo.shift();
      }
      if (frame % 4 === 0 && toDo.length > 0) window.type(toDo[0]);
    }
    return heard;
  }, answers);

test("a pet lives to old age on its calls alone, and dies if they go unanswered", async ({ page }) => {
  await open(page, "pet");
  await hatchByKeys(page);
  await expect(button(page, "Feed")).toBeFocused();
  await expect(page.getByRole("application")).toHaveAccessibleDescription(/Keys 1, 2 and 3/);
  expect(await hear(page)).toContain("Pip has been born!");
  await run(page, 3 + 12);
  expect(await ask(page, "0")).toEqual(["Hunger 4, boredom 2, sleepiness 3."]);

  const life = await liveByEar(page, { hungry: 1, bored: 2, sleepy: 3 });
  expect(life.filter((line) => /becoming|died/.test(line))).toEqual([
    "Pip is becoming a child!",
    "Pip is becoming a teenager!",
    "Pip is becoming an adult!",
    "Pip has died of old age, after a happy life.",
  ]);
  await expect(button(page, "Reset")).toBeFocused();
  await hesitate(page);
  await page.keyboard.press("Enter");
  await hatchByKeys(page);
  expect(await liveByEar(page, {})).toContain("Pip has died of hunger.");
});

test("a Companion is fed, and all four of its games are won, by ear", async ({ page }) => {
  await page.addInitScript(() => (Date.now = () => Date.UTC(2027, 0, 11, 10)));
  await open(page, "pet");
  await press(radio(page, "Classic"));
  await page.keyboard.press("ArrowRight");
  await expect(radio(page, "Companion")).toBeFocused();
  await hatchByKeys(page);
  expect(await hear(page)).toContain("Pip has been born!");
  await expect(button(page, "OK")).toBeFocused();
  await hesitate(page);
  await page.keyboard.press("Enter");
  expect(await ask(page, "1")).toEqual(["Choose: 1 Shrimp, 2 Seaweed, 3 Sea grapes."]);
  expect(await ask(page, "2")).toEqual(["Pip is eating."]);

  for (const keys of ["1", "2", "31", "32"]) {
    await run(page, 1.25);
    expect(await ask(page, "2")).toEqual(["Choose: 1 Pearls, 2 Bubbles, 3 More."]);
    if (keys.length > 1) expect(await ask(page, "3")).toEqual(["Choose: 1 Echo, 2 Pairs, 3 Back."]);
    await hesitate(page);
    await page.keyboard.press(keys.at(-1));
    const verdict = await page.evaluate(() => {
      const answerTo = (line) => {
        if (line.startsWith("Press")) return line.match(/\d/g);
        const [, held, tops] = line.match(/^Drop (\w+)\. On top: (.*)\. Next/) ?? [];
        if (held) {
          const piles = tops.split(", ");
          const pile = piles.find((top) => top.includes(held)) ?? piles.find((top) => !top.includes("full"));
          return pile ? [pile[0]] : [];
        }
        if (!/^(The pearl|\d$)/.test(line)) return [];
        let place = line.match(/\d/)[0];
        for (const [, a, b] of line.matchAll(/(\d) and (\d)/g)) place = { [a]: b, [b]: a }[place] ?? place;
        return [place];
      };
      for (let frame = 0; frame < 3000; frame++) {
        display.frame(250);
        for (const line of window.hear()) {
          if (line.includes("You won")) return line;
          answerTo(line).forEach(window.type);
        }
      }
    });
    // Pairs has luck in it. The others pay their most, and a wish may add to that.
    expect(verdict).toMatch(keys === "32" ? /New best: \d\d!/ : /You won (30|50) coins\.\s+New best/);
    await press(button(page, "OK"));
  }
});

test("the arena announces each level, its attacks, the open exit and health, seldom and one at a time", async ({
  page,
}) => {
  const script = oracle().victory;
  await dive(page, { seed: script.seed, difficulty: "Easy" });
  await page.evaluate(() => {
    const frame = display.frame;
    window.transcript = [];
    display.frame = (ms) => {
      frame(ms);
      window.transcript.push(...window.hear().map((line) => [performance.now(), line]));
    };
  });
  await replay(page, script, { until: 45 * 60 });
  const levels = await page.evaluate(() => window.transcript.splice(0).map(([, line]) => line));
  expect(levels.filter((line) => !/^(Health|New badge)/.test(line))).toEqual([
    "Level 1: Sunny Shallows",
    "Wall of fish",
    "Wall of fish",
    "The exit is open. Follow the arrow!",
    "Level 2: Kelp Forest",
    "Swordfish",
  ]);

  // Left to itself, the submarine is hit again and again.
  await page.keyboard.press("Escape");
  await press(button(page, "Quit"));
  await press(button(page, "Endless"));
  await radio(page, "Hard").check();
  await press(button(page, "Start"));
  await run(page, 60);
  const hits = (await page.evaluate(() => window.transcript)).filter(([, line]) => /^Health \d+$/.test(line));
  expect(hits.length).toBeGreaterThan(3);
  expect(Math.min(...hits.slice(1).map(([time], index) => time - hits[index][0]))).toBeGreaterThanOrEqual(1500);
  await expect(button(page.getByRole("dialog", { name: "Results" }), "Retry")).toBeFocused();
});
