// Addresses, failures, and what the page costs while nothing happens.

import { button, dive, expect, hatch, heading, link, open, run, test } from "./support/test.js";

test("an unknown route opens the lobby", async ({ page }) => {
  await open(page, "nowhere/%E0%A4%A");
  await expect(link(page, "Plastic Hunt")).toBeVisible();
  await expect(page).toHaveURL(/#\/$/);
  await link(page, "Pocket Pet").click();
  await open(page, "pet/nothing");
  await expect(link(page, "Plastic Hunt")).toBeVisible();
});

test("Back and Forward retrace the screens", async ({ page }) => {
  await open(page);
  await link(page, "Survival Arena").click();
  await button(page, "Options").click();
  await page.goBack();
  await expect(button(page, "New game")).toBeVisible();
  await page.goBack();
  await expect(link(page, "Pocket Pet")).toBeVisible();
  await page.goForward();
  await page.goForward();
  await expect(heading(page, "Options")).toBeVisible();
});

test("Back from a run leads to the title, and the run can be loaded", async ({ page }) => {
  await open(page, "arena");
  await button(page, "New game").click();
  await button(page, "Start").click();
  await run(page, 5);
  const left = await page.locator("#time-left").textContent();
  await page.goBack();
  await button(page, "Load game").click();
  await button(page, "Load").click();
  await expect(page.locator("#time-left")).toHaveText(left);
});

test("with storage blocked everything plays, and a notice says so", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await open(page, "hunt");
  await expect(page.getByText("Nothing is being saved")).toBeVisible();
  await button(page, "Start").click();
  await page.locator("[data-item]").click();
  await expect(page.locator("#score")).not.toHaveText("0");
  await open(page, "pet");
  await hatch(page);
  await run(page, 4);
  await expect(page.locator("#pendant")).toHaveAttribute("data-stage", "baby");
  await dive(page, { name: "Ada" });
  await run(page, 3);
  await page.keyboard.press("Escape");
  await button(page, "Save").click();
  await expect(page.getByText("This run could not be stored.")).toBeVisible();
});

const BROKEN_WASM = {
  missing: [{ status: 404 }, "could not be downloaded"],
  "a web page": [{ contentType: "text/html", body: "<!doctype html><p>Log in" }, "The server sent something else"],
  "cut short": [{ body: Buffer.from("\0asm\x01\0\0\0\x01\x7f") }, "could not start the game"],
};
for (const [name, [response, reason]] of Object.entries(BROKEN_WASM)) {
  test(`the page says why when the wasm is ${name}`, async ({ page, context, problems }) => {
    problems.allow(/status of 404/);
    await context.route("**/*.wasm", (route) => route.fulfill(response));
    await page.goto("./");
    await expect(page.getByText(reason)).toBeVisible();
    await expect(page.locator("html")).not.toHaveAttribute("data-ready");
    await context.unroute("**/*.wasm");
    await button(page, "Reload").click();
    await expect(page.locator("html")).toHaveAttribute("data-ready");
  });
}

test("no menu asks for frames", async ({ page }) => {
  const arena = ["", "/new", "/load", "/endless", "/two", "/options", "/info"].map((rest) => `arena${rest}`);
  let title = "";
  for (const route of ["", "hunt", "pet", ...arena, "shop", "players", "settings", "about"]) {
    await open(page, route);
    await expect(page).not.toHaveTitle(title);
    title = await page.title();
    expect(await page.evaluate(() => display.pending()), title).toBe(0);
  }
});

test("100 changes of screen leave nodes and listeners level", async ({ page, context }) => {
  const browser = await context.newCDPSession(page);
  const count = async () => {
    await browser.send("HeapProfiler.collectGarbage");
    return browser.send("Memory.getDOMCounters");
  };
  // A lap is ten changes, through a moment of each game. It runs in the page, since a locator holds on to nodes.
  const lap = () =>
    page.evaluate(async () => {
      const toArena = ["Survival Arena", "New game", "Start", "Pause", "Back", "Shop", "Back", "Back"];
      for (const name of ["Plastic Hunt", "Start", "Pause", "Back", "Pocket Pet", "Back", ...toArena]) {
        const isIt = (control) =>
          control.checkVisibility() && (control.ariaLabel ?? control.textContent).trim().startsWith(name);
        [...document.querySelectorAll("a, button")].find(isIt).click();
        display.run(0.5, 4);
      }
      await new Promise((painted) => setTimeout(painted));
    });
  await open(page, "pet");
  await hatch(page);
  await link(page, "Back").click();
  await lap();
  await lap();
  const before = await count();
  for (let laps = 0; laps < 10; laps++) await lap();
  // A leak of one in each lap would show.
  await expect.poll(async () => (await count()).nodes).toBeLessThan(before.nodes + 10);
  expect((await count()).jsEventListeners).toBeLessThanOrEqual(before.jsEventListeners);
});

test("the Back button retraces the way, and never bounces between two screens", async ({ page }) => {
  await open(page, "arena");
  await button(page, "Shop").click();
  await page.locator("#player").click();
  for (const route of ["#/shop", "#/arena", "#/"]) {
    await link(page, "Back").click();
    expect(new URL(page.url()).hash).toBe(route);
  }
});
