// Working menus by gamepad. screens.spec.js shows that it reaches every control.

import { languages } from "../../../www/build/languages.js";
import { courses } from "../support/arena.js";
import { DEVICES, plugInPad, pressPad } from "../support/devices.js";
import { button, dive, expect, field, heading, link, open, test } from "../support/test.js";

test.use({ stubs: ["sprites"] });

const { press } = DEVICES.gamepad;
const slider = (page, name) => page.getByRole("slider", { name });

test("a gamepad follows links, turns dials, picks a language, and goes back", async ({ page }) => {
  await open(page);
  await press(link(page, "Settings"));
  await press(slider(page, "Game speed"));
  await pressPad(page, "Left");
  await expect(slider(page, "Game speed")).toHaveAttribute("aria-valuetext", "95%");
  await press(field(page, "High contrast"));
  await expect(field(page, "High contrast")).toBeChecked();
  await pressPad(page, "B");
  await expect(link(page, "Plastic Hunt")).toBeVisible();

  // Eesti comes before English in the list.
  const estonian = languages().find((words) => words["language.code"] === "et");
  await press(field(page, "Language"));
  await pressPad(page, "Left");
  await expect(link(page, estonian["game.hunt"])).toBeVisible();
});

test("it makes a player with no typing, stays inside the dialog, and B closes that", async ({ page }) => {
  await open(page, "players");
  await press(button(page, "New player"));
  for (let step = 0; step < 20; step++) await pressPad(page, "Up");
  await expect(page.getByRole("dialog").locator(":focus")).toHaveCount(1);
  await pressPad(page, "B");
  await expect(button(page, "New player")).toBeFocused();

  await pressPad(page, "A");
  await press(button(page, "Nickname"));
  const nickname = await field(page, "Name").inputValue();
  await press(button(page, "Save"));
  await expect(page.locator("#player .name")).toHaveText(nickname);
});

test("after a mouse, it still shows where the focus is, and it scrolls a page of text", async ({ page }) => {
  await open(page, "arena");
  await button(page, "Your submarine").click({ force: true });
  await expect(button(page, "Your submarine")).toHaveCSS("box-shadow", "none");
  await plugInPad(page);
  await pressPad(page, "Down");
  await expect(button(page, "New game")).toHaveCSS("box-shadow", /0px 0px 0px 6px/);

  await press(button(page, "About"));
  await expect(heading(page, "Languages")).not.toBeInViewport();
  await press(link(page, "Accessibility"));
  await expect(heading(page, "What you can do")).toBeVisible();
});

const PEDALS = { mapping: "", axes: [-1, -1, -1] };

test("a device that rests at the end of its axes moves no focus", async ({ page }) => {
  await open(page, "arena");
  await plugInPad(page, PEDALS);
  await pressPad(page, "Down");
  await expect(button(page, "New game")).toBeFocused();
  await plugInPad(page);
  await page.evaluate(() => window.gamepads.press("Down", 1));
  await expect(button(page, "New game")).not.toBeFocused();
});

test("nor does it steer or take the seat of an unknown gamepad that is listed after it", async ({ page }) => {
  await dive(page, { form: "two" });
  const skins = ["sub-classic", "sub-lagoon"];
  await plugInPad(page, PEDALS);
  expect(await courses(page, skins)).toEqual(["still", "still"]);
  await plugInPad(page, { mapping: "" });
  await page.evaluate(() => window.gamepads.tilt(0, -1, 1));
  expect(await courses(page, skins)).toEqual(["up", "still"]);
});
