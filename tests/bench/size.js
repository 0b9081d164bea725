// Prints what visits download from a host with gzip and ordinary cache headers, with the service worker allowed.

import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Host } from "../browser/hosting/support/host.js";
import { BUDGETS, coldStart, total, wholeVisit } from "../browser/hosting/support/transfer.js";
import { inChromium } from "./support/browser.js";
import { row } from "./support/figures.js";

const kB = (bytes) => (bytes / 1000).toFixed(0);

await inChromium("Downloads from a cold start, gzipped", async (newPage) => {
  row("", "requests", "wasm, kB", "all, kB", "budget, kB");
  for (const [name, budget] of Object.entries(BUDGETS)) {
    const host = new Host(mkdtempSync(join(tmpdir(), "rockpool-")));
    await host.start();
    const page = await newPage({ stubs: ["frames"], serviceWorkers: "allow" });
    const files = await (name === "whole" ? wholeVisit(page, host) : coldStart(page, host, name));
    const wasm = files.filter(({ path }) => path.endsWith(".wasm"));
    row(name, String(files.length), kB(total(wasm)), kB(total(files)), kB(budget));
    await page.context().close();
    host.stop();
    rmSync(host.root, { recursive: true });
  }
});
console.log(`  rockpool.html, as it is: ${kB(statSync("dist/rockpool.html").size)} kB`);
