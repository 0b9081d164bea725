// The long run of random input. ROCKPOOL_SEEDS=7,8 tries other seeds.

import { Monkey } from "../browser/support/monkey.js";
import { inChromium } from "./support/browser.js";

const SEEDS = (process.env.ROCKPOOL_SEEDS ?? "2,3").split(",").map(Number);
const STEPS = 600;
const OUTING = 30;

await inChromium("Random input", async (newPage) => {
  for (const seed of SEEDS) {
    const page = await newPage({ stubs: ["frames"], hasTouch: true, viewport: { width: 640, height: 360 } });
    const monkey = new Monkey(page, seed, OUTING);
    await monkey.start();
    await monkey.roam(STEPS);
    await page.context().close();
    const { moves, controls } = monkey.tally;
    console.log(`  Seed ${seed}: no panic, console error, dead end or lost coin in ${STEPS} steps`);
    console.log(
      `    ${monkey.screens.length - monkey.unseen.length} of ${monkey.screens.length} screens, ${Object.keys(controls).length} kinds of control`,
    );
    console.log(
      `    ${Object.entries(moves)
        .sort()
        .map(([move, count]) => `${move} ${count}`)
        .join(", ")}`,
    );
  }
});
