// Looks at the arena's canvas. A spec that uses these needs `test.use({ stubs: ["sprites"] })`.

import { expect } from "@playwright/test";
import { run } from "./helpers.js";

export const sprite = (page, name) => page.evaluate((name) => window.sprites.find(name), name);

/** Waits for a picture to show, and gives its place in the window. */
export async function placeOf(page, name = "sub-classic") {
  await expect.poll(() => sprite(page, name), `${name} is drawn`).toBeTruthy();
  return sprite(page, name);
}

/** Steers to the open exit with the arrow keys, whichever way the field is turned. */
export async function swimToExit(page) {
  const exit = await placeOf(page, "exit-open");
  for (let step = 0; step < 100; step++) {
    const { x, y } = await placeOf(page);
    const [right, down] = [exit.x - x, exit.y - y];
    const across = Math.abs(right) > Math.abs(down);
    const key = across ? ["ArrowLeft", "ArrowRight"][Number(right > 0)] : ["ArrowUp", "ArrowDown"][Number(down > 0)];
    await page.keyboard.down(key);
    await run(page, 0.2);
    await page.keyboard.up(key);
    if (await page.getByRole("heading", { name: "Level cleared!" }).isVisible()) return;
  }
  throw new Error("The submarine never reached the exit");
}

/** Lets half a second pass, and tells which way each submarine went on the screen: "up", "down left", "still"... */
export async function courses(page, skins = ["sub-classic"]) {
  const places = () => Promise.all(skins.map((skin) => placeOf(page, skin)));
  const before = await places();
  await run(page, 0.5);
  const way = (distance, less, more) => (Math.abs(distance) < 15 ? [] : [distance < 0 ? less : more]);
  return (await places()).map(({ x, y }, seat) => {
    const ways = [...way(y - before[seat].y, "up", "down"), ...way(x - before[seat].x, "left", "right")];
    return ways.join(" ") || "still";
  });
}
