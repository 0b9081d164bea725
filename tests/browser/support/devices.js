// Four ways to play. Each presses a control with nothing but its own device.

import { expect } from "@playwright/test";
import { hesitate } from "./helpers.js";

const MOST_STOPS = 30;

export const pressPad = (page, name) => page.evaluate((name) => window.gamepads.press(name), name);
export const plugInPad = (page, device) => page.evaluate((device) => window.gamepads.plugIn(device), device);

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Gives a function that puts thumbs down, moves them, or with no points lifts them all. */
export async function thumbs(page) {
  const browser = await page.context().newCDPSession(page);
  let down = 0;
  return async (...points) => {
    const type = points.length === 0 ? "touchEnd" : points.length > down ? "touchStart" : "touchMove";
    down = points.length;
    // They rest before they lift. Otherwise a drag is a fling, and Chromium spends the next tap on stopping it.
    const timestamp = Date.now() / 1000 - (type === "touchEnd" ? 0 : 0.4);
    const touchPoints = points.map((at, id) => ({ ...at, id }));
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
}

/** No time passes before a press that is part of a game. */
async function consider(control) {
  if (await control.evaluate((node) => !node.closest("[data-play]"))) await hesitate(control.page());
}

export const DEVICES = {
  mouse: { press: (control) => control.click() },

  touch: { hasTouch: true, press: (control) => control.tap() },

  keyboard: {
    async press(control) {
      await consider(control);
      const { keyboard } = control.page();
      for (let stops = 0; stops < MOST_STOPS; stops++) {
        if (await control.evaluate((node) => node === document.activeElement)) break;
        await keyboard.press("Tab");
      }
      await expect(control).toBeFocused();
      await keyboard.press("Enter");
    },
  },

  gamepad: {
    async press(control) {
      await consider(control);
      const reached = await control.evaluate((node, stops) => {
        if (navigator.getGamepads().length === 0) window.gamepads.plugIn();
        while (node !== document.activeElement && stops-- > 0) window.gamepads.press("Down");
        return node === document.activeElement;
      }, MOST_STOPS);
      expect(reached, `the gamepad reaches ${control}`).toBe(true);
      await pressPad(control.page(), "A");
    },
  },
};
