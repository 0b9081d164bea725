// Counts the frames from a key press until the submarine's pixels change.

import { dive } from "../browser/support/helpers.js";
import { inChromium } from "./support/browser.js";
import { goal, row, spread } from "./support/figures.js";

const PRESSES = 20;
const PATIENCE = 12;

/** Runs in the page. Nothing but the submarine moves near the start in the first seconds, with effects off. */
function installCamera() {
  const canvas = document.getElementById("arena");
  const { x, y } = window.sprites.find("sub-classic");
  const box = canvas.getBoundingClientRect();
  const copy = Object.assign(document.createElement("canvas"), { width: 120, height: 120 });
  const pen = copy.getContext("2d", { willReadFrequently: true });
  window.photograph = () => {
    pen.clearRect(0, 0, 120, 120);
    pen.drawImage(canvas, box.x - x + 60, box.y - y + 60);
    return pen.getImageData(0, 0, 120, 120).data.join();
  };
}

/** A press of `key` from rest, after some frames that vary where between two ticks it falls. */
async function framesToChange(page, hertz, wait, key) {
  await dive(page);
  await page.waitForFunction(() => window.sprites.find("sub-classic"), null, { polling: 10 });
  await page.evaluate(installCamera);
  const before = await page.evaluate(
    ([wait, hertz]) => {
      display.frame(100 + wait);
      display.frame(1000 / hertz);
      return window.photograph();
    },
    [wait, hertz],
  );
  await page.keyboard.down(key);
  const frames = await page.evaluate(
    ([before, hertz, patience]) => {
      for (let frames = 1; frames <= patience; frames++) {
        display.frame(1000 / hertz);
        if (window.photograph() !== before) return frames;
      }
    },
    [before, hertz, PATIENCE],
  );
  await page.keyboard.up(key);
  return frames;
}

await inChromium("Frames from a key press to a changed picture, in the arena", async (newPage) => {
  const page = await newPage({ stubs: ["frames", "sprites"], reducedMotion: "reduce" });
  if (await framesToChange(page, 60, 0, "KeyX")) throw new Error("The picture changes without steering");
  console.log(`  ${PRESSES} presses, spread over the time between two ticks, on a simulated display`);
  row("", "median (quartiles)", "most");
  const most = {};
  for (const hertz of [60, 144]) {
    const counts = [];
    for (let press = 0; press < PRESSES; press++) {
      const key = ["ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown"][press % 4];
      counts.push((await framesToChange(page, hertz, ((press + 0.5) * 1000) / 60 / PRESSES, key)) ?? Infinity);
    }
    row(`${hertz} Hz`, spread(counts, 0), (most[hertz] = Math.max(...counts)));
  }
  for (const [hertz, frames] of Object.entries(most)) goal(`the next frame, at ${hertz} Hz`, frames === 1);
});
