// Wasm memory, nodes and listeners through an hour of simulated play and over 100 changes of screen.

import { devTools, inChromium } from "./support/browser.js";
import { switchCheatOn } from "./support/crowd.js";
import { goal, row } from "./support/figures.js";

const LAPS = 10;

/** Runs in the page, and keeps hold of the wasm's memory. */
function watchMemory() {
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...parts) => {
      const result = await instantiate(...parts);
      // The parts come later, and share the core's memory.
      window.wasmMemory ??= (result.instance ?? result).exports.memory;
      return result;
    };
  }
}

/** Runs in the page, since a locator holds on to nodes. Gives the seconds played and the changes of screen. */
async function lap() {
  const done = { seconds: 0, changes: 0 };
  const shown = (selector) => [...document.querySelectorAll(selector)].find((control) => control.checkVisibility());
  const send = (type, code) => document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  const rest = () => new Promise((resolve) => setTimeout(resolve));
  async function press(selector) {
    const { screen } = document.documentElement.dataset;
    // A panel that came by itself takes no press at first.
    if (shown(selector).closest("[data-sudden]")) display.frame(700);
    shown(selector).click();
    if (document.documentElement.dataset.screen !== screen) done.changes++;
    await rest();
  }
  const go = (route) => press(`[href="#/${route}"], [data-go="#/${route}"]`);
  async function play(seconds, keys, restart) {
    for (let frame = 0; frame < 4 * seconds; frame++) {
      for (let tries = 0; !display.pending(); tries++) {
        if (tries === 5) throw new Error("The game stopped, and would not start again");
        await restart();
      }
      const key = keys[(frame + (frame >> 3)) % keys.length];
      send("keydown", key);
      display.frame(250);
      send("keyup", key);
      done.seconds += 0.25;
      if (frame % 20 === 0) await rest();
    }
  }
  async function leaveGame() {
    if (display.pending()) await press("[data-action=pause]");
    await press("#back");
  }
  const digits = ["Digit1", "Digit2", "Digit3"];

  await go("hunt");
  await play(60, digits, () => press("[data-action=start]"));
  await leaveGame();
  await go("pet");
  await play(60, digits, () => {
    const name = shown("#pet-name");
    if (name) name.value = "Pip";
    return press(name ? "[data-action=hatch]" : "[data-panel] button");
  });
  await press("#back");
  await go("arena");
  await go("arena/endless");
  await play(240, ["ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown", "Space"], () =>
    press("[data-action=start], [data-action=pick], [data-action=retry]"),
  );
  await leaveGame();
  for (const route of ["shop", "designer"]) {
    await go(route);
    await press("#back");
  }
  await press("#back");
  return done;
}

await inChromium("Memory through an hour of all three games", async (newPage) => {
  const page = await newPage({ stubs: ["frames"], viewport: { width: 640, height: 360 } });
  await page.addInitScript(watchMemory);
  await switchCheatOn(page);
  await page.evaluate(() => (location.hash = "#/"));
  await page.waitForFunction(() => document.documentElement.dataset.screen === "lobby", null, { polling: 10 });
  const tools = await devTools(page);
  const [total, readings] = [{ seconds: 0, changes: 0 }, []];
  row("", "wasm, MB", "nodes", "listeners");
  for (let laps = 1; laps <= LAPS; laps++) {
    const { seconds, changes } = await page.evaluate(lap);
    total.seconds += seconds;
    total.changes += changes;
    // A node that has left the page is held until the next paint.
    await page.screenshot();
    await tools.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners: listeners } = await tools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength / 1e6);
    readings.push({ wasm, nodes, listeners });
    if (laps === 1 || laps % 2 === 0) {
      row(`${total.seconds / 60} minutes, ${total.changes} changes of screen`, wasm.toFixed(2), nodes, listeners);
    }
  }
  const [middle, last] = [readings[LAPS / 2 - 1], readings.at(-1)];
  goal("wasm memory under 32 MB", last.wasm < 32);
  for (const name of Object.keys(last)) goal(`${name} level through the second half hour`, last[name] <= middle[name]);
});
