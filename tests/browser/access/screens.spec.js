// What must hold on every screen, panel and dialog. controls.spec.js shows that each check can fail.

import { listNested, read } from "../../../www/build/sources.js";
import { expect, test } from "../support/test.js";
import { tour } from "../support/tour.js";
import { axe, inspect, misfits, missedByGamepad, missedByTab } from "./checks.js";

test.use({ stubs: ["inspector"] });

/** The gamepad plays the game there, and the failure page has no wasm to read one. */
const NOT_MENUS = [
  "coast",
  "hunt",
  "hunt against a friend",
  "companion game",
  "dive",
  "dive for two",
  "boss",
  "failure",
];

async function lostFocus(page, stop) {
  // A page that has just loaded rightly starts at its top.
  const faults = stop === "desk new contest" ? [] : await inspect(page, "lostFocus");
  return faults.map((fault) => `${fault} at “${stop}”`);
}

test("on a phone: no axe violation, room for every word and finger, and the focus in place", async ({ newProfile }) => {
  const page = await newProfile({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  const check = async (stop) => [...(await lostFocus(page, stop)), ...(await misfits(page)), ...(await axe(page))];
  expect(await tour(page, check)).toEqual([]);
});

test("on a laptop: no axe violation, and room for every word and finger", { tag: "@full" }, async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  expect(await tour(page, async () => [...(await misfits(page)), ...(await axe(page))])).toEqual([]);
});

test("everything fits a 1280x720 window zoomed to 200%, and the tour misses nothing in the markup", async ({
  newProfile,
}) => {
  const page = await newProfile({ viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 });
  const seen = new Set();
  const check = async (stop) => {
    const tags = await page.evaluate(() =>
      [...document.querySelectorAll("[data-view], [data-tab], [data-panel], dialog")]
        .filter((part) => part.checkVisibility())
        .map(({ dataset, className }) => dataset.view ?? dataset.tab ?? dataset.panel ?? className),
    );
    tags.forEach((tag) => seen.add(tag));
    return [...(await lostFocus(page, stop)), ...(await misfits(page))];
  };
  expect(await tour(page, check)).toEqual([]);

  const markup = listNested("www").flatMap((path) => (path.endsWith(".html") ? read(`www/${path}`) : []));
  const parts = [
    ...[read("index.html"), ...markup].join().matchAll(/(?:data-view|data-tab|data-panel|<dialog class)="(.+?)"/g),
  ];
  expect([...seen].sort()).toEqual([...new Set(parts.map(([, name]) => name))].sort());
});

test(
  "at 320 px in forced colours: everything fits and keeps its shape, and Tab and a gamepad reach it",
  { tag: "@full" },
  async ({ newProfile }) => {
    const page = await newProfile({ viewport: { width: 320, height: 568 }, forcedColors: "active" });
    const check = async (stop) => [
      ...(await misfits(page)),
      ...(await inspect(page, "shapeless")),
      ...(await missedByTab(page)).map((fault) => `by Tab, ${fault}`),
      ...(NOT_MENUS.includes(stop) ? [] : await missedByGamepad(page)).map((fault) => `by gamepad, ${fault}`),
    ];
    expect(await tour(page, check)).toEqual([]);
  },
);

// The tour finds its way without words, and so cannot search for a line.
test("on a phone, the lines that a teacher corrects pass the same checks", async ({ newProfile }) => {
  const page = await newProfile({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  await page.goto("./teacher/?lang=ga#/wording");
  await page.locator("[name=search]").fill("12 points");
  await page.locator("[name='hunt.points/few']").fill("pointe");
  await expect(page.locator(".lines .hint:not(:empty)")).toContainText("{count}");
  expect([...(await misfits(page)), ...(await axe(page)), ...(await missedByTab(page))]).toEqual([]);
});
