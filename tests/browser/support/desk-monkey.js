// The monkey at the teacher's desk, with a contest's link and codes among the things that it types and picks.

import { readFileSync } from "node:fs";
import { ready } from "./helpers.js";
import { Monkey } from "./monkey.js";

const { contest, results } = JSON.parse(readFileSync("tests/fixtures/desk-contest.json", "utf8"));
const CODES = `${results.join(" ")} ${results[0].slice(0, 40)}`;
const JSON_FILES = ["project-file", "classwork-project", "corrections"];

export class DeskMonkey extends Monkey {
  screens = ["publish", "contest", "questions", "survey", "report", "lesson", "file", "privacy", "wording"];
  words = [...this.words, CODES, contest, "6A\n6B", "school.example/sea"];
  files = [
    ...this.files,
    CODES,
    readFileSync("assets/art/flag.svg"),
    ...JSON_FILES.map((name) => readFileSync(`tests/fixtures/${name}.json`)),
  ];

  async arrive() {
    await this.page.addInitScript(() => (window.print = () => {}));
    await this.page.goto("./teacher/");
    await ready(this.page);
  }

  /** Every other outing starts among a contest's results, which random input would seldom reach. */
  async startOuting() {
    const [{ page }, outing] = [this, this.steps / this.outing];
    const tab = outing % 2 ? "contest" : this.screens[(outing / 2) % this.screens.length];
    await this.attempt("address", tab, async () => {
      await page.keyboard.press("Escape");
      await page.locator(`[href="#/${tab}"]`).first().dispatchEvent("click");
      if (tab !== "contest") return;
      if (await page.locator("[data-action=new]").isVisible()) await page.locator("[data-action=new]").click();
      await page.locator("[name=join]").fill(contest);
      await page.keyboard.press("Enter");
      await page.locator("[name=codes]").fill(CODES);
      await page.locator("[data-action=check]").click();
      await page.locator(".results").waitFor();
    });
  }
}
