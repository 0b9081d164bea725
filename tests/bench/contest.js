// Times the teacher's desk as it checks result codes and answer codes, and notes whether the page stays responsive.

import { openDesk } from "../browser/desk/steps.js";
import { upload } from "../browser/support/files.js";
import { button, field } from "../browser/support/helpers.js";
import { inChromium } from "./support/browser.js";
import { goal, median, row, spread } from "./support/figures.js";
import { runNative } from "./support/native.js";

const ROUNDS = 5;
const [FEW, MANY] = [1000, 10_000];

const asChat = (codes) => codes.map((code) => `My code is ${code}`).join("\n");
const asCsv = (codes) => ["Time,Code", ...codes.map((code) => `2026-05-04 10:15,${code}`)].join("\r\n");

/** Runs in the page. `window.checked` covers the time from the first such event to the painted ranking. */
function installWatch([event, tab = ".contest"]) {
  const [bar, report] = ["progress", ":is(.report, .taken)"].map((part) => document.querySelector(`${tab} ${part}`));
  const next = (wait) => new Promise((resolve) => wait(resolve));
  async function watch() {
    const [began, steps] = [performance.now(), new Set()];
    let [last, block] = [began, 0];
    // The longest wait for a quick timer is the longest that a press would have waited.
    const beat = () => ([last, block] = [performance.now(), Math.max(block, performance.now() - last)]);
    const pulse = setInterval(beat, 4);
    do {
      await next(requestAnimationFrame);
      if (bar.checkVisibility()) steps.add(bar.value);
    } while (!report.textContent);
    await next(setTimeout);
    beat();
    clearInterval(pulse);
    return { seconds: (last - began) / 1000, block, steps: steps.size, report: report.textContent };
  }
  window.checked = new Promise((resolve) =>
    addEventListener(event, () => resolve(watch()), { capture: true, once: true }),
  );
}

const WAYS = {
  async pasted(page, codes) {
    await field(page, "Result codes").evaluate((box, text) => (box.value = text), asChat(codes));
    await page.evaluate(installWatch, ["click"]);
    await button(page, "Check codes").click();
  },
  async "in a CSV file"(page, codes) {
    await page.evaluate(installWatch, ["change"]);
    await upload(page.locator(".contest [data-action=pick]"), asCsv(codes), "answers.csv");
  },
};

async function check(page, contest, pupils, way) {
  await openDesk(page, "./teacher/#/contest");
  await page.locator("[name=join]").fill(contest);
  await page.locator("[data-action=join]").click();
  const codes = pupils.map(([code]) => code);
  await WAYS[way](page, codes);
  const figures = await page.evaluate(() => window.checked);
  if (!figures.report.replaceAll(",", "").includes(`counted: ${codes.length}.`)) throw new Error(figures.report);
  const best = Number((await page.locator("tbody .score").first().textContent()).replace(/\D/g, ""));
  if (best !== Math.max(...pupils.map(([, score]) => score))) throw new Error(`${best} is not the best score`);
  await page.context().close();
  return figures;
}

async function checkAnswers(page, quiz, codes) {
  await openDesk(page, "./teacher/#/questions");
  await page.locator("[name=quiz-link]").fill(quiz);
  await page.locator("[data-action=join-quiz]").click();
  await page.evaluate(installWatch, ["change", ".quizzes"]);
  await upload(page.locator(".quizzes [data-action=pick]"), asCsv(codes), "answers.csv");
  const figures = await page.evaluate(() => window.checked);
  if (!figures.report.includes(`counted: ${codes.length}.`)) throw new Error(figures.report);
  await page.context().close();
  return figures;
}

const made = runNative(["--codes", MANY], { stdio: ["ignore", "pipe", "inherit"], maxBuffer: Infinity });
const { contest, pupils, quiz, answers } = JSON.parse(made.stdout);

await inChromium("Checking a contest's codes at the teacher's desk", async (newPage) => {
  console.log(`  Median (quartiles) of ${ROUNDS} rounds, each in a clean profile`);
  row("", "seconds", "longest block, ms", "steps of the bar");
  const checkOnce = (page, count, way) =>
    way in WAYS ? check(page, contest, pupils.slice(0, count), way) : checkAnswers(page, quiz, answers.slice(0, count));
  async function measure(count, way) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await checkOnce(await newPage(), count, way));
    const [seconds, block, steps] = ["seconds", "block", "steps"].map((name) => rounds.map((round) => round[name]));
    row(`${count} codes, ${way}`, spread(seconds, 2), spread(block, 0), spread(steps, 0));
    return { seconds: median(seconds), steps: median(steps) };
  }
  const pasted = await measure(FEW, "pasted");
  const [few, many] = [await measure(FEW, "in a CSV file"), await measure(MANY, "in a CSV file")];
  for (const count of [FEW, MANY]) await measure(count, "of a quiz, in a CSV file");
  const times = many.seconds / few.seconds;
  goal(
    `${FEW} codes in under 5 s, with a moving bar`,
    [pasted, few].every(({ seconds, steps }) => seconds < 5 && steps > 1),
  );
  goal(`${MANY} take about ten times as long, at most 12, and it is ${times.toFixed(1)}`, times <= 12);
});
