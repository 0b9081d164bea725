// Random input on every screen. `./arcade bench monkey` is the long run.

import { DeskMonkey } from "./support/desk-monkey.js";
import { Monkey } from "./support/monkey.js";
import { dive, expect, link, run, test } from "./support/test.js";

test.use({ hasTouch: true });

test("random input on every screen brings no panic, console error, dead end or lost coin", async ({ page }) => {
  test.slow();
  const monkey = new Monkey(page, 1);
  await monkey.start();
  const moves = ["key", "tap", "resize", "Back", "reload", "language", "contest"];
  const untried = () => [...monkey.unseen, ...moves.filter((move) => !monkey.tally.moves[move])];
  while (untried().length > 0 && monkey.steps < 600) await monkey.roam(20);
  expect(untried()).toEqual([]);
});

test("nor does it at the teacher's desk", async ({ page }) => {
  test.slow();
  const monkey = new DeskMonkey(page, 1, 10);
  await monkey.start();
  await monkey.roam(161);
  expect(monkey.unseen).toEqual([]);
});

/** Each runs in the page, and breaks it in one of the ways that the monkey looks for. */
const FAULTS = {
  Panic: () => dispatchEvent(new CustomEvent("rockpool-crash", { detail: "on purpose" })),
  "Console error": () => console.error("on purpose"),
  "Dead end": () =>
    document.getElementById("back").addEventListener("click", (click) => {
      click.preventDefault();
      click.stopPropagation();
    }),
  "Lost coins": () => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("rockpool:player:"));
    const player = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...player, coins: player.coins - 1 });
  },
};
for (const [finding, fault] of Object.entries(FAULTS)) {
  test(`control: the monkey reports "${finding}"`, async ({ page, problems }) => {
    problems.allow(/on purpose/);
    const monkey = new Monkey(page, 1);
    await monkey.start();
    await page.evaluate(fault);
    await page.addInitScript(`addEventListener("DOMContentLoaded", ${fault})`);
    await expect(monkey.roam(60)).rejects.toThrow(finding);
  });
}

test("control: the monkey reports a run that is left unpaid", async ({ page }) => {
  const monkey = new Monkey(page, 1);
  await monkey.start();
  await dive(page);
  await run(page, 3);
  await monkey.look();
  await page.evaluate(() => (Storage.prototype.setItem = () => {}));
  await page.keyboard.press("Escape");
  await link(page, "Back").click();
  await expect(monkey.look()).rejects.toThrow("nobody was paid");
});
