// Controls: each check of screens.spec.js finds a fault that is put in its way.

import { button, expect, open, test } from "../support/test.js";
import { axe, inspect, misfits, missedByGamepad, missedByTab } from "./checks.js";

test.use({ stubs: ["inspector"] });

test("each check passes the arena's menu, and fails once that is spoiled", async ({ page }) => {
  const restyle = (rules) => (control) => control.evaluate((node, rules) => (node.style.cssText = rules), rules);
  const set = (name, value) => (control) => control.evaluate((node, pair) => node.setAttribute(...pair), [name, value]);
  const lostFocus = () => inspect(page, "lostFocus");
  const shapeless = () => page.emulateMedia({ forcedColors: "active" }).then(() => inspect(page, "shapeless"));
  await open(page, "arena");
  for (const [check, spoil, fault] of [
    [axe, (control) => control.locator("span").evaluate((label) => label.remove()), /^button-name/],
    [axe, restyle("background: #eee; box-shadow: none; position: relative; isolation: isolate"), /^color-contrast/],
    [misfits, restyle("height: 43px; min-height: 0"), /is under 44 px/],
    [misfits, restyle("width: 44px"), /“Shop” does not fit/],
    [misfits, restyle("position: fixed; top: 6px; right: 0; height: 44px"), /is behind/],
    [lostFocus, (control) => control.evaluate((node) => (node.focus(), node.remove())), /focus is on <body>/],
    [
      lostFocus,
      (control) => control.focus().then(() => restyle("position: fixed; top: -99px")(control)),
      /out of sight/,
    ],
    [missedByTab, set("tabindex", "-1"), /is never reached/],
    [missedByTab, restyle("box-shadow: none !important"), /shows no focus ring/],
    [missedByGamepad, set("inert", ""), /is never reached/],
    [shapeless, restyle("border: 0"), /has no edge/],
    [
      shapeless,
      (control) => set("class", "sheet")(control).then(() => restyle("background: none")(control)),
      /is see-through/,
    ],
  ]) {
    await page.evaluate(() => (location.hash = "#/about"));
    await page.getByRole("heading", { name: "About" }).waitFor();
    await page.evaluate(() => (location.hash = "#/arena"));
    await button(page, "Shop").waitFor();
    expect(await check(page)).toEqual([]);
    await spoil(button(page, "Shop"));
    expect(await check(page)).toContainEqual(expect.stringMatching(fault));
  }
});
