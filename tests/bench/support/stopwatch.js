// Times a page's animation frames from outside, in the same way for the arcade and for its peers.

/** Runs in the page before anything else does. */
export function installStopwatch() {
  const request = requestAnimationFrame.bind(window);
  const { port1, port2 } = new MessageChannel();
  const unfinished = [];
  let frames = [];
  /** The callbacks that wait while the page is held. */
  let held;

  // A message posted in a frame arrives once the browser has also done that frame's style, layout and paint.
  port1.onmessage = () => {
    const frame = unfinished.shift();
    frames.push({ ...frame, work: performance.now() - frame.began });
  };
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (held) return held.push(callback);
      const began = performance.now();
      callback(time);
      unfinished.push({ began, script: performance.now() - began });
      port2.postMessage(null);
    });
  window.holdFrames = (holds) => {
    held?.forEach((callback) => requestAnimationFrame(callback));
    held = holds ? [] : undefined;
  };
  window.framesDuring = async (ms, least) => {
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    frames = [];
    await sleep(ms);
    while (frames.length < least) await sleep(10);
    return frames;
  };
}

/**
 * It waits longer if it must, for `least` of them. Each has when it `began`, and the milliseconds of its `script` and
 * of all its `work`.
 */
export const framesDuring = (page, seconds, least = 0) =>
  page.evaluate((span) => window.framesDuring(...span), [seconds * 1000, least]);

/** A page that is held gets no frames, and leaves the computer to the others. */
export const holdFrames = (page, holds) => page.evaluate((holds) => window.holdFrames(holds), holds);

export const perSecond = (frames) => (1000 * (frames.length - 1)) / (frames.at(-1).began - frames[0].began);
