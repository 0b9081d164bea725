// The folder works on hosts that we do not control.

import { readFileSync } from "node:fs";
import { button, expect, expectPictures, field, go, offlineReady, playEach, test, visit } from "./support/test.js";

const EVERYTHING = ["hunt", "pet", "arena", "designer"];

test("in a deep folder with a space, nothing is asked for outside it", async ({ page, host }) => {
  const site = host.upload("projects/Erasmus 2025/sea games");
  await visit(page, site.slice(0, -1));
  await expectPictures(page);
  await offlineReady(page);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(site);
  await playEach(page, EVERYTHING);
  await visit(page, `${site}designer/`);
  await expectPictures(page);
  expect(host.asked.slice(1).filter((path) => !path.startsWith(new URL(site).pathname))).toEqual([]);
});

test("it starts when the wasm is served as octet-stream", async ({ page, host }) => {
  host.headers["X-Content-Type-Options"] = "nosniff";
  host.answers[".wasm"] = (response) =>
    response
      .writeHead(200, { "Content-Type": "application/octet-stream" })
      .end(readFileSync(host.root + response.req.url));
  await visit(page, host.upload());
  await playEach(page, ["hunt"]);
});

test("it plays and installs under a strict Content-Security-Policy", async ({ page, host }) => {
  host.headers["Content-Security-Policy"] =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
  await visit(page, host.upload());
  await offlineReady(page);
  await playEach(page, EVERYTHING);
});

async function expectCopy(page) {
  await go(page, "designer");
  await button(page, "Share").click();
  await button(page, "Copy code").click();
  await expect(page.getByText(/^Copied\.|The text is selected/)).toBeVisible();
  expect(await page.evaluate(() => getSelection().toString())).toBe(await field(page, "Code").inputValue());
}

test("over plain http it plays, saves and copies, and does not claim to work offline", async ({ page, host }) => {
  const site = host.upload().replace("127.0.0.1", "school.test");
  await visit(page, site);
  expect(await page.evaluate(() => [isSecureContext, "serviceWorker" in navigator])).toEqual([false, false]);
  await playEach(page);
  await expectCopy(page);
  await visit(page, site);
  await expect(page.getByText(/Your best: [1-9]/)).toBeVisible();
  await expect(page.getByText("Ready to play offline.")).toBeHidden();
});

test("play goes on when even looking at an API throws", async ({ page, host }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    const deny = (owner, ...names) => names.forEach((name) => Object.defineProperty(owner, name, { get }));
    deny(navigator, "serviceWorker", "getGamepads", "clipboard", "storage", "locks");
    deny(window, "localStorage", "sessionStorage", "indexedDB", "caches");
    // A browser with Web Audio switched off leaves it out.
    delete window.AudioContext;
    deny(document, "execCommand", "fullscreenEnabled");
  });
  await visit(page, host.upload());
  await expect(page.getByText("Nothing is being saved")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await playEach(page);
  await expectCopy(page);
  await expect(page.getByText("The text is selected")).toBeVisible();
});
