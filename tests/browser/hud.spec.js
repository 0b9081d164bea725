// The arena's bar shows each player's health whole, at any width.

import { expect, open, test } from "./support/test.js";

/** In pixels. A shorter bar cannot show a hit. */
const SHORTEST_BAR = 30;

/** Runs in the page, and lists what is wrong with the bar. */
function faults(shortestBar) {
  const found = [];
  for (const meter of document.querySelectorAll(".seat:not([hidden]) .health")) {
    const [frame, number] = [meter, meter.querySelector("span")].map((part) => part.getBoundingClientRect());
    if (number.right > frame.right - 2) found.push("the number is cut off");
    if (parseFloat(getComputedStyle(meter, "::before").width) < shortestBar) found.push("the bar is too short");
  }
  const parts = [...document.querySelectorAll(".bar > *, .hud > :not(.seats), .seat > *")]
    .map((part) => ({ name: part.className, box: part.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
  for (const [index, { name, box }] of parts.entries()) {
    if (box.left < 0 || box.right > innerWidth) found.push(`${name} is outside the window`);
    for (const { name: other, box: next } of parts.slice(index + 1)) {
      const across = Math.min(box.right, next.right) - Math.max(box.left, next.left);
      const down = Math.min(box.bottom, next.bottom) - Math.max(box.top, next.top);
      if (across > 1 && down > 1) found.push(`${name} overlaps ${other}`);
    }
  }
  return [...new Set(found)];
}

/** Every 40 px, and both sides of each change of layout. */
const WIDTHS = [
  ...Array.from({ length: 28 }, (_, step) => 320 + 40 * step),
  341,
  401,
  561,
  801,
  1001,
  1024,
  1100,
  1101,
  1340,
  1341,
];

for (const [form, lang] of [
  ["new", "en"],
  ["two", "en"],
  ["two", "el"],
]) {
  test(`from 320 to 1400 px with long names and many coins: ${form}, ${lang}`, async ({ page }) => {
    await open(page, `arena/${form}`, { lang });
    await page.locator("[name=name]").fill("W".repeat(24));
    if (form === "two") await page.locator("[name=partner]").fill("M".repeat(24));
    await page.locator("[data-action=start]").click();
    await expect(page.locator(".health").first()).toHaveText("100");
    const found = [];
    for (const width of WIDTHS) {
      await page.setViewportSize({ width, height: 400 });
      // The widest readings of a whole run.
      await page.evaluate(() => {
        document.getElementById("level").textContent = "10";
        for (const coins of document.querySelectorAll(".seat .coins")) coins.textContent = "888";
      });
      found.push(...(await page.evaluate(faults, SHORTEST_BAR)).map((fault) => `${width}: ${fault}`));
    }
    expect(found).toEqual([]);
  });
}
