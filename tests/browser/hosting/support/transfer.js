// What visits download from a host with gzip and ordinary cache headers. The size tests and `./arcade bench` share it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { firstScreen } from "../../support/helpers.js";
import { PLAY, offlineReady, playEach } from "./play.js";

/** In gzipped bytes. Never raise one to fit. */
export const BUDGETS = { lobby: 170_000, hunt: 230_000, pet: 230_000, arena: 320_000, whole: 700_000 };

/** The path and the gzipped bytes of each answer so far. */
export function transferred(host) {
  return host.asked.map((address) => {
    const path = address.split("?")[0].replace(/\/$/, "/index.html");
    return { path, bytes: gzipSync(readFileSync(join(host.root, path))).length };
  });
}

export const total = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** The background download waits for an idle moment, which now never comes. */
export const holdBackground = (page) => page.addInitScript(() => (window.requestIdleCallback = () => 0));

/** From a cold start until the lobby takes input, or a game has been played for a moment. */
export async function coldStart(page, host, name) {
  host.headers = { "Cache-Control": "max-age=600" };
  await holdBackground(page);
  await page.goto(`${host.upload()}#/${name === "lobby" ? "" : name}`);
  await firstScreen(page);
  await PLAY[name]?.(page);
  await page.waitForLoadState("networkidle");
  return transferred(host);
}

/** Until the offline copy is complete and every game has been played. */
export async function wholeVisit(page, host, options = "") {
  host.headers = { "Cache-Control": "max-age=600" };
  await page.goto(host.upload() + options);
  await offlineReady(page);
  if (!options) await playEach(page);
  return transferred(host);
}
