// The `test` of the hosting specs. The shared one intercepts requests, which turns off the browser's
// cache, so this one only watches them. It fails on a console error, a page error, or a request
// outside the folders that the test has put on its hosts.

import { test as base, expect } from "@playwright/test";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Host } from "./host.js";

export { expect };
export * from "../../support/helpers.js";
export * from "./play.js";
export * from "./updating.js";

const FLAGS = [
  // Three sites, all on this computer. school.test is no secure context.
  "--host-resolver-rules=MAP school.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  // A key that scrolls has then done so by the next frame.
  "--disable-smooth-scrolling",
];

export const test = base.extend({
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, args: [...launchOptions.args, ...FLAGS] }),
    { scope: "worker" },
  ],

  /** An empty folder outside the checkout. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  scratch: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "rockpool-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  host: async ({ scratch }, use) => {
    const host = new Host(join(scratch, "host"));
    await host.start();
    await use(host);
    host.stop();
  },

  /** What has gone wrong so far. A test that causes a problem on purpose passes a pattern to `allow`. */
  // eslint-disable-next-line no-empty-pattern
  problems: async ({}, use) => {
    const [seen, allowed] = [[], []];
    await use({ seen, allow: (pattern) => allowed.push(pattern) });
    expect(seen.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
  },

  context: async ({ context, host, problems }, use) => {
    context.on("console", (line) => line.type() === "error" && problems.seen.push(`Console: ${line.text()}`));
    context.on("weberror", (failure) => problems.seen.push(`Page: ${failure.error().message}`));
    context.on("request", (request) => {
      const { protocol, port, pathname } = new URL(request.url());
      const isHosted = pathname !== "/" && existsSync(join(host.root, decodeURIComponent(pathname.split("/")[1])));
      if (protocol.startsWith("http") && !(port === new URL(host.address).port && isHosted)) {
        problems.seen.push(`Request: ${request.url()}`);
      }
    });
    await context.addInitScript({ path: "tests/browser/support/frames.js" });
    await use(context);
    await context.close();
  },
});
