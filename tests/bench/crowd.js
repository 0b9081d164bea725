// Frames a second with a level full of bouncing hazards, in the arcade and in its peers.

import { readFileSync } from "node:fs";
import { ready } from "../browser/support/helpers.js";
import { inChromium, throttleOf } from "./support/browser.js";
import { HAZARDS, level, playCrowd } from "./support/crowd.js";
import { goal, median, row, spread } from "./support/figures.js";
import { framesDuring, holdFrames, installStopwatch, perSecond } from "./support/stopwatch.js";

const SAMPLES = 5;
const SECONDS = 1;
const RATES = [1, 4];
const PEERS = {
  "Phaser, canvas renderer": "peers/phaser-crowd.html",
  "Phaser, a Blitter of our sprites": "peers/phaser-crowd.html?turned",
  "Plain Canvas 2D": "peers/canvas-crowd.html",
};

const svg = (name) => readFileSync(new URL(`../../assets/art/arena/${name}.svg`, import.meta.url), "utf8");
const art = { bouncer: svg("fast_bouncer"), sub: svg("sub-classic"), look: svg(`look-${level.look}`) };

/** Runs in the page, and counts the pictures that one frame draws. */
async function countSprites() {
  const pen = CanvasRenderingContext2D.prototype;
  const { drawImage } = pen;
  let count = 0;
  await new Promise(requestAnimationFrame);
  pen.drawImage = function (...parts) {
    count++;
    drawImage.apply(this, parts);
  };
  await new Promise(requestAnimationFrame);
  pen.drawImage = drawImage;
  return count;
}

async function warmUp(name, page) {
  // The arcade's hazards hatch after 1.1 s, and every compiler needs a moment.
  await framesDuring(page, 3, 10);
  await holdFrames(page, true);
  return { name, page, throttle: await throttleOf(page), samples: RATES.map(() => []) };
}

async function sample({ name, page, throttle, samples }) {
  await holdFrames(page, false);
  const drawn = await page.evaluate(countSprites);
  if (drawn < HAZARDS) throw new Error(`${name} drew only ${drawn} sprites`);
  if ((await page.evaluate(() => window.hits)) === 0) throw new Error(`Nothing hit the player in ${name}`);
  for (const [index, rate] of RATES.entries()) {
    await throttle(rate);
    samples[index].push(perSecond(await framesDuring(page, SECONDS, 2)));
  }
  await throttle(1);
  await holdFrames(page, true);
}

await inChromium(`Frames a second with ${HAZARDS} bouncing hazards`, async (newPage) => {
  const arcade = await newPage();
  await arcade.addInitScript(installStopwatch);
  await playCrowd(arcade);
  const size = await arcade.locator("canvas#arena").evaluate(({ width, height }) => ({ width, height }));
  const rivals = [await warmUp("Rockpool", arcade)];
  for (const [name, address] of Object.entries(PEERS)) {
    const page = await newPage();
    await page.addInitScript(installStopwatch);
    await page.addInitScript((crowd) => (window.crowd = crowd), { things: level.things, art, ...size });
    await page.goto(address);
    await ready(page);
    rivals.push(await warmUp(name, page));
  }
  // They take turns, so that a busy moment of the computer falls on all.
  for (let round = 0; round < SAMPLES; round++) for (const rival of rivals) await sample(rival);

  console.log(`  On ${size.width} × ${size.height} pixels. Median (quartiles) of ${SAMPLES} spells of ${SECONDS} s`);
  row("", "full speed", "CPU slowed 4 times");
  for (const { name, samples } of rivals) row(name, ...samples.map((each) => spread(each)));
  const [[full, slowed], ...peers] = rivals.map(({ samples }) => samples.map(median));
  const [phaser, helped] = peers.map(([, peer]) => slowed / peer);
  goal("60 at full speed", Math.round(full) >= 60);
  goal(
    `slowed, 1.5 times Phaser, and it is ${phaser.toFixed(2)} (${helped.toFixed(2)} with our sprites)`,
    phaser >= 1.5,
  );
});
