// Times a first visit on a slow line and a slow CPU, until the page takes input.

import { firstScreen } from "../browser/support/helpers.js";
import { devTools, inChromium } from "./support/browser.js";
import { goal, median, row, spread } from "./support/figures.js";

const ROUNDS = 5;
const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const PAGES = { "Rockpool's lobby": "./", "An empty Phaser game": "peers/empty-phaser.html" };

/** Runs in the page. */
function noteReady() {
  new MutationObserver(() => (window.readyAt ??= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ["data-ready"],
  });
}

async function visit(page, address) {
  const tools = await devTools(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", LINE);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(noteReady);
  await page.goto(address, { waitUntil: "commit" });
  await firstScreen(page);
  const figures = await page.evaluate(() => {
    const loaded = performance.getEntries().filter((entry) => entry.responseEnd <= window.readyAt);
    return { ms: window.readyAt, kB: loaded.reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 1000 };
  });
  await page.context().close();
  return figures;
}

await inChromium("Time until the page takes input", async (newPage) => {
  const peers = Object.entries(PAGES).map(([name, address]) => ({ name, address, times: [] }));
  // They take turns, so that a busy moment of the computer falls on both. The first round warms the server.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const peer of peers) {
      const { ms, kB } = await visit(await newPage(), peer.address);
      if (round > 0) peer.times.push(ms);
      peer.kB = kB;
    }
  }
  console.log(`  1.6 Mbit/s, 150 ms, CPU slowed 4 times. Median (quartiles) of ${ROUNDS} first visits`);
  row("", "ms", "kB by then");
  for (const { name, times, kB } of peers) row(name, spread(times, 0), kB.toFixed(0));
  const share = median(peers[0].times) / median(peers[1].times);
  goal(`at most 0.5 of Phaser's time, and it is ${share.toFixed(2)}`, share <= 0.5);
});
