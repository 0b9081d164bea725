// A release arrives whole or not at all, on a host that lets files be cached for ten minutes.

import { readFileSync } from "node:fs";
import { BUILT, UNHASHED } from "./support/host.js";
import { PLAY, button, collect, comeBack, expect, givePlayers, install } from "./support/test.js";
import { playEach, stored, takeUpdate, test, visit } from "./support/test.js";

const [SECOND, THIRD] = ["second0release", "third0release"];
const SLOW = { timeout: 20_000 };

test.beforeEach(({ host }) => {
  host.headers = { "Cache-Control": "max-age=600" };
});

/** The page, its styles and its manifest are all of this release. */
async function expectWhole(page, release = BUILT.release()) {
  const parts = await page.evaluate(async (manifest) => {
    const root = document.documentElement;
    const stamp = (await (await fetch(manifest)).json()).release;
    return [root.dataset.release, getComputedStyle(root).getPropertyValue("--release"), stamp ?? ""];
  }, UNHASHED);
  expect(parts).toEqual(release === BUILT.release() ? [release, "", ""] : [release, release, release]);
}

test("a release is offered between rounds, arrives whole and keeps progress", async ({ page, host }) => {
  await install(page, `${host.upload()}?seed=1#/hunt`);
  await givePlayers(page, { coins: 40 });
  await button(page, "Start").click();
  await collect(page);

  host.upload("rockpool", SECOND);
  expect(await comeBack(page)).toBe("installed");
  await expect(page.locator("html")).toHaveAttribute("data-update");
  await expect(button(page, "Update")).toBeHidden();
  await button(page, "Pause").click();
  await expect(button(page, "Update")).toBeHidden();
  await button(page, "Resume").click();
  await button(page, "Stop").click();
  await expectWhole(page);

  const [progress, coins] = [await stored(page), await page.locator("#wallet").textContent()];
  expect(Number(coins)).toBeGreaterThanOrEqual(40);
  host.stop();
  await takeUpdate(page, SECOND);
  await expectWhole(page, SECOND);
  await expect(button(page, "Update")).toBeHidden();
  await expect(page.locator("#wallet")).toHaveText(coins);
  expect(await stored(page)).toEqual(progress);
  await PLAY.hunt(page);
});

test("a tab in mid-round plays on when another tab takes the update", async ({ page, context, host }) => {
  const site = host.upload();
  await install(page, `${site}#/hunt`);
  await button(page, "Start").click();
  const other = await context.newPage();
  await install(other, site);
  host.upload("rockpool", SECOND);
  await comeBack(other);
  await takeUpdate(other, SECOND);
  await other.close();

  await collect(page);
  await expect(button(page, "Update")).toBeHidden();
  expect(await page.evaluate(async (styles) => (await fetch(styles)).ok, BUILT.styles())).toBe(true);
  await button(page, "Stop").click();
  await takeUpdate(page, SECOND);
});

const FAULTS = {
  "the connection drops halfway through a script"(host) {
    const script = readFileSync(`${host.root}/rockpool/arcade-${SECOND}.js`);
    host.answers[`arcade-${SECOND}.js`] = (response) => {
      response.writeHead(200, { "Content-Length": script.length });
      response.write(script.subarray(0, script.length / 2), () => response.destroy());
    };
  },
  "one file is still the old release's"(host) {
    host.write(`rockpool/${UNHASHED}`, readFileSync(`dist/${UNHASHED}`));
  },
};

for (const [fault, cause] of Object.entries(FAULTS)) {
  test(`when ${fault}, the old release stays, and the next try works`, async ({ page, host }) => {
    const site = host.upload();
    await install(page, site);
    const kept = await page.evaluate(() => caches.keys());
    host.upload("rockpool", SECOND);
    cause(host);
    expect(await comeBack(page)).toBe("redundant");
    await expect(button(page, "Update")).toBeHidden();
    expect(await page.evaluate(() => caches.keys())).toEqual([...kept, `rockpool ${site} unfinished`]);

    await visit(page, site);
    await expectWhole(page);
    await playEach(page, ["hunt"]);

    host.answers = {};
    host.upload("rockpool", SECOND);
    // A try that began before the repair may still fail.
    await expect.poll(() => comeBack(page), SLOW).toBe("installed");
    await takeUpdate(page, SECOND);
    await expectWhole(page, SECOND);
    expect(await page.evaluate(() => caches.keys())).toEqual([...kept, `rockpool ${site} ${SECOND}`]);
  });
}

test("an update fetches only what changed, and keeps the languages in use", async ({ page, host }) => {
  // The browser's own cache must not be what spares the host.
  host.headers = { "Cache-Control": "no-store" };
  const site = host.upload();
  await install(page, `${site}?lang=el`);
  await install(page, `${site}?lang=en`);
  host.upload("rockpool", SECOND);
  host.asked.length = 0;
  expect(await comeBack(page)).toBe("installed");
  const changed = ["index.html", "designer/index.html", UNHASHED, "service-worker.js"];
  changed.push(`arcade-${SECOND}.js`, `pet-${SECOND}.css`, `styles-${SECOND}.css`);
  expect(new Set(host.asked)).toEqual(new Set(changed.map((path) => `/rockpool/${path}`)));
  host.stop();
  await takeUpdate(page, SECOND);
  await visit(page, `${site}?lang=el#/pet`);
  await expect(page.locator("html")).toHaveAttribute("lang", "el");
});

test("updates delete only their own old caches", async ({ page, host }) => {
  const [site, twin] = [host.upload("games"), host.upload("games-too")];
  await install(page, twin);
  await page.evaluate(async () => (await caches.open("timetable")).put("monday", new Response("Biology")));
  await install(page, site);
  for (const release of [SECOND, THIRD]) {
    host.upload("games", release);
    await comeBack(page);
    await takeUpdate(page, release);
  }
  const ours = [`${twin} ${BUILT.release()}`, `${site} ${SECOND}`, `${site} ${THIRD}`];
  const expected = [...ours.map((name) => `rockpool ${name}`), "timetable"].sort();
  await expect.poll(async () => (await page.evaluate(() => caches.keys())).sort()).toEqual(expected);

  host.stop();
  await expectWhole(page, THIRD);
  await visit(page, twin);
  await expectWhole(page);
  expect(await page.evaluate(async () => (await caches.match("monday")).text())).toBe("Biology");
});
