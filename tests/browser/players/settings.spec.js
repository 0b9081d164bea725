// Someone new starts with what Guest has just set, and an existing player's settings change only when they change them.

import { button, dive, expect, field, open, radio, test } from "../support/test.js";
import { addPlayers, go, playerButton, recordOf } from "./steps.js";

const settingsOf = async (page, name) => (await recordOf(page, name))[1].settings;

test("what Guest has set goes to a new name, typed in a game or on the Players screen", async ({ page }) => {
  await open(page, "arena/options");
  await button(page, "Up, player 1: ↑").click();
  await page.keyboard.press("KeyI");
  await go(page, "settings");
  await page.getByRole("checkbox", { name: "High contrast" }).check();
  await page.getByRole("slider", { name: "Game speed" }).fill("60");
  const chosen = await settingsOf(page, "");
  expect(chosen).toMatchObject({ comfort: { speed: 60, switches: [["contrast", true]] } });

  await dive(page, { name: "Mia" });
  await go(page, "players");
  await addPlayers(page, "Leo");
  expect([await settingsOf(page, "Mia"), await settingsOf(page, "Leo")]).toEqual([chosen, chosen]);
});

test("one player's cheat mode, difficulty and language never reach another", async ({ page }) => {
  await open(page, "players");
  await addPlayers(page, "Leo", "Mia");
  const untouched = await settingsOf(page, "Leo");
  await go(page, "arena/options");
  await radio(page, "Hard").check();
  await page.getByRole("checkbox", { name: "Cheat mode" }).check();

  await go(page, "arena/new");
  await expect(radio(page, "Hard")).toBeChecked();
  await field(page, "Name").fill("Leo");
  await expect(radio(page, "Normal")).toBeChecked();
  await expect(page.getByText("Cheat mode is on")).toBeHidden();
  await field(page, "Name").fill("Ada");
  await button(page, "Start").click();

  await go(page, "players");
  await playerButton(page, "Mia").click();
  await page.locator("#language").selectOption("el");
  await expect(page.locator("html")).toHaveAttribute("lang", "el");
  await go(page, "players");
  await playerButton(page, "Leo").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  expect([await settingsOf(page, "Leo"), await settingsOf(page, "Ada")]).toEqual([untouched, untouched]);
  expect(await settingsOf(page, "Mia")).toMatchObject({ cheat: true, difficulty: "hard", language: "el" });
});
