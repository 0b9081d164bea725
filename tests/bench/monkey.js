// The long run of random input. ROCKPOOL_SEEDS=7,8 tries other seeds.

import { DeskMonkey } from "../browser/support/desk-monkey.js";
import { Monkey } from "../browser/support/monkey.js";
import { inChromium } from "./support/browser.js";

const SEEDS = (process.env.ROCKPOOL_SEEDS ?? "2,3").split(",").map(Number);
const WALKS = [
  ["arcade", Monkey, 1500],
  ["desk", DeskMonkey, 400],
];
const OUTING = 30;

await inChromium("Random input", async (newPage) => {
  for (const [seed, place, Walker, steps] of SEEDS.flatMap((seed) => WALKS.map((walk) => [seed, ...walk]))) {
    const page = await newPage({ stubs: ["frames"], hasTouch: true, viewport: { width: 640, height: 360 } });
    const monkey = new Walker(page, seed, OUTING);
    await monkey.start();
    await monkey.roam(steps);
    await page.context().close();
    const { moves, panels, controls } = monkey.tally;
    const counts = Object.entries(moves).map(([move, count]) => `${move} ${count}`);
    const seen = `${monkey.screens.length - monkey.unseen.length} of ${monkey.screens.length} screens`;
    console.log(`  Seed ${seed}, ${place}: no panic, console error, dead end or lost coin in ${steps} steps`);
    console.log(`    ${seen}, ${Object.keys(panels).length} panels, ${Object.keys(controls).length} kinds of control`);
    console.log(`    ${counts.sort().join(", ")}`);
  }
});
