// The fullest level that a file may hold, and the way to play it.

import { expect } from "@playwright/test";
import { upload } from "../../browser/support/files.js";
import { button, field, open } from "../../browser/support/helpers.js";

/** A level holds 2,000 things, and two of them are its start and its exit. */
export const HAZARDS = 1998;

const START = { kind: "start", x: 640, y: 360 };

/** Spread evenly by irrational steps, apart from the clearing that a start must have. */
function bouncers() {
  const things = [];
  for (let step = 0; things.length < HAZARDS; step++) {
    const [x, y] = [30 + Math.floor(((step * 0.754878) % 1) * 1220), 30 + Math.floor(((step * 0.56984) % 1) * 660)];
    if (Math.hypot(x - START.x, y - START.y) > 115)
      things.push({ kind: "fast_bouncer", x, y, angle: (step * 47) % 360 });
  }
  return things;
}

export const level = {
  format: "rockpool-level",
  version: 1,
  name: "Crowd",
  look: "shallows",
  seconds: 300,
  things: [START, { kind: "exit", x: 1200, y: 360 }, ...bouncers()],
};

/** Cheat mode lets the player live. Each hazard is still tested against the submarine in every tick. */
export async function switchCheatOn(page) {
  await open(page, "arena/options");
  await page.locator("[name=cheat]").check();
}

export async function playCrowd(page) {
  await switchCheatOn(page);
  await open(page, "designer");
  await upload(button(page, "Import"), JSON.stringify(level));
  await expect(field(page, "Level name")).toHaveValue(level.name, { timeout: 30_000 });
  await button(page, "Test").click();
  await page.locator("canvas#arena").waitFor();
}
