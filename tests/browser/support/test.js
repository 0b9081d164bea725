// The `test` that every spec uses. It serves dist/, takes over each page's display, and fails on a
// console error, a page error, a request to another server or a catalog key shown as text.
//
// A second tab is `await context.newPage()`, and a clean profile is `await newProfile()`.

import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { listen, staticFiles } from "../../../www/build/serve.js";
import { reportRawKeys } from "./raw-keys.js";

export { expect };
export * from "./helpers.js";

const nearby = (path) => fileURLToPath(new URL(path, import.meta.url));
const CATALOG_KEYS = Object.keys(JSON.parse(readFileSync(nearby("../../../assets/locales/en.json"), "utf8")));

export const test = base.extend({
  // Each of these two saves about a third of a test's time. The hosting specs keep the whole browser and its worker.
  serviceWorkers: "block",
  launchOptions: [
    ({ launchOptions }, use) =>
      use({ ...launchOptions, executablePath: process.env.HEADLESS_SHELL || launchOptions.executablePath }),
    { scope: "worker" },
  ],

  /** The address of dist/. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = createServer(staticFiles(nearby("../../../dist")));
      await use(await listen(server, 0));
      server.close();
      server.closeAllConnections();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site),

  /** More scripts from this folder to run in each page before the arcade: `test.use({ stubs: ["speaker"] })`. */
  stubs: [[], { option: true }],

  /** What has gone wrong so far. A test that causes a problem on purpose passes a pattern to `allow`. */
  // eslint-disable-next-line no-empty-pattern
  problems: async ({}, use) => {
    const [seen, allowed] = [[], []];
    await use({ seen, allow: (pattern) => allowed.push(pattern) });
    expect(seen.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
  },

  /** Puts a browser context under the rules above. */
  watch: ({ site, stubs, problems }, use) =>
    use(async (context) => {
      context.on("console", (line) => line.type() === "error" && problems.seen.push(`Console: ${line.text()}`));
      context.on("weberror", (failure) => problems.seen.push(`Page: ${failure.error().message}`));
      await context.route(
        (url) => !url.href.startsWith(site),
        (route) => {
          problems.seen.push(`Request: ${route.request().url()}`);
          return route.abort();
        },
      );
      await context.addInitScript(reportRawKeys, CATALOG_KEYS);
      for (const stub of ["frames", "gamepads", ...stubs]) await context.addInitScript({ path: nearby(`${stub}.js`) });
      return context;
    }),

  context: async ({ context, watch }, use) => use(await watch(context)),

  /** Opens a blank page that shares no storage with any other. It takes the options of `browser.newContext`. */
  newProfile: async ({ browser, watch }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await watch(await browser.newContext(options));
      contexts.push(context);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
