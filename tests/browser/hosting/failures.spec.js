// When the arcade cannot start, it says why.

import { pathToFileURL } from "node:url";
import { english } from "../../../www/build/languages.js";
import { BUILT } from "./support/host.js";
import { button, expect, heading, ready, test } from "./support/test.js";

const WORDS = english();

async function expectOnly(page, reason) {
  await expect(heading(page, WORDS["failure.title"])).toBeVisible();
  await expect(page.locator("[data-reason]:visible")).toHaveText([WORDS[`failure.${reason}`]]);
  await expect(page.locator("html")).not.toHaveAttribute("data-ready");
  await expect(page.locator("#screen")).toBeHidden();
}

const notFound = (response) => response.writeHead(404).end();
const signIn = (response) => response.writeHead(200, { "Content-Type": "text/html" }).end("<!doctype html>Sign in");
const cutShort = (response) => response.end(Buffer.from("\0asm\x01\0\0\0\x01\x7f"));

for (const [fault, file, answer, reason] of [
  ["the wasm is missing", BUILT.wasm, notFound, "missing"],
  ["the glue is missing", BUILT.glue, notFound, "missing"],
  ["a page comes in place of the wasm", BUILT.wasm, signIn, "mistyped"],
  ["the wasm is cut short", BUILT.wasm, cutShort, "refused"],
]) {
  test(`${fault}, and Reload works once that is mended`, async ({ page, host, problems }) => {
    problems.allow(/Failed to load resource.*404/);
    host.answers[file()] = answer;
    await page.goto(host.upload());
    await expectOnly(page, reason);
    host.answers = {};
    await button(page, "Reload").click();
    await ready(page);
  });
}

test("the host's policy forbids WebAssembly", async ({ page, host, problems }) => {
  problems.allow(/Content Security Policy/i);
  host.headers["Content-Security-Policy"] = "script-src 'self'";
  await page.goto(host.upload());
  await expectOnly(page, "refused");
});

test("the browser has no WebAssembly", async ({ page, host }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(host.upload());
  await expectOnly(page, "webassembly");
});

test("the folder is opened from a disk", async ({ page, problems }) => {
  problems.allow(/blocked by CORS policy|ERR_FAILED/);
  await page.goto(pathToFileURL("dist/index.html").href);
  await expectOnly(page, "file");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page asks for it", async ({ page, host }) => {
    await page.goto(host.upload());
    await expect(page.locator("noscript p[lang=en]")).toBeVisible();
    expect(await page.locator("noscript p[lang=en]").textContent()).toBe(WORDS["failure.script"]);
  });
});
