// What a teacher does at the desk, and a pupil in a contest.

import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { download, upload } from "../support/files.js";
import { button, field, link, ready, runOut } from "../support/helpers.js";

/** It would run, or end an attribute, if it were ever taken for markup. */
export const HOSTILE = `"><img src=x onerror=console.error('ran')> & </script>`;

export const LOGO = readFileSync("assets/icons/icon-192.png");

/** Of the open tab, since the others stay in the page. */
export const entry = (page, name) => field(page, name).filter({ visible: true });
export const preview = (page) => page.frameLocator(".preview iframe");

export async function openDesk(page, address = "./teacher/") {
  await page.setViewportSize({ width: 1024, height: 640 });
  await page.goto(address);
  await ready(page);
}

export const pick = (page, name, content) => upload(button(page, name), content, "picked");
export const fetchFile = async (page, name) => (await download(button(page, name))).bytes;

/** Gives its link. */
export async function createContest(page, name = "Sea Cup", teams = ["Porto", "Βόλος"]) {
  await link(page, "Contest").click();
  await field(page, "Contest name").fill(name);
  await field(page, "Teams, one on each line").fill(teams.join("\n"));
  await button(page, "Create contest").click();
  return field(page, "Contest link").inputValue();
}

export async function paste(page, text) {
  await field(page, "Result codes").fill(text);
  await button(page, "Check codes").click();
}

/** Catches every piece for this many seconds, and lets the rest sink. */
export async function playFor(view, seconds) {
  await view.evaluate((frames) => {
    while (frames-- > 0) {
      display.frame(250);
      for (const item of document.querySelectorAll("[data-kind]")) {
        const key = item.ariaLabel.match(/\d$/)?.[0];
        if (key) dispatchEvent(new KeyboardEvent("keydown", { code: `Digit${key}` }));
      }
    }
  }, seconds * 4);
  await runOut(view);
  return Number(await view.locator("#score").textContent());
}

export async function compete(page, address, { team, nickname, seconds }) {
  if (address) await page.goto(address);
  await ready(page);
  await page.getByRole("combobox", { name: "Team" }).selectOption({ label: team });
  await field(page, "Nickname").fill(nickname);
  await button(page, "Start").click();
  const score = await playFor(page, seconds);
  await expect(field(page, "Result code")).toHaveValue(/^RPR1/);
  return { score, code: await field(page, "Result code").inputValue() };
}

/** Presses a button that prints, and leaves the page as the printer sees it. */
export async function print(page, name) {
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await button(page, name).click();
  expect(await page.evaluate(() => window.printed)).toBe(true);
  await page.emulateMedia({ media: "print" });
}

/** The pages of the PDF that the browser makes. */
export const countPages = async (page) =>
  (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
