// Installs a release, and takes the next.

import { expect } from "@playwright/test";
import { button, ready } from "../../support/helpers.js";
import { offlineReady, visit } from "./play.js";

export async function install(page, address) {
  await visit(page, address);
  await offlineReady(page);
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  // A later look for a release would be merged with one that is still under way.
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
}

/** Comes back to the tab, which makes the arcade look for a release. Tells how the download ended. */
export const comeBack = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    display.hide(false);
    if (!registration.installing && !registration.waiting) await found;
    const worker = registration.installing ?? registration.waiting;
    if (worker.state === "installing") await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });

export async function takeUpdate(page, release) {
  await button(page, "Update").click();
  await expect(page.locator("html")).toHaveAttribute("data-release", release, { timeout: 20_000 });
  await ready(page);
}
