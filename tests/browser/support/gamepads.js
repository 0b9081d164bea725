// Runs in the page before the arcade does, and stands in for gamepads. At first none is plugged in.

(() => {
  const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
  const pads = [];

  navigator.getGamepads = () => pads;

  window.gamepads = {
    /** A device that the browser does not know has an empty `mapping`. */
    plugIn({ mapping = "standard", axes = [0, 0] } = {}) {
      pads.push({ mapping, axes, buttons: Array.from({ length: 16 }, () => ({ pressed: false })) });
      dispatchEvent(new Event("gamepadconnected"));
    },
    unplug() {
      pads.pop();
      dispatchEvent(new Event("gamepaddisconnected"));
    },
    tilt(x, y, pad = 0) {
      pads[pad].axes = [x, y];
    },
    /** Buttons are polled, so a press takes two frames. No time passes in them. */
    press(name, pad = 0) {
      for (const pressed of [true, false]) {
        pads[pad].buttons[BUTTONS[name]].pressed = pressed;
        display.frame(0);
      }
    },
  };
})();
