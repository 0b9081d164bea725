// Runs in the page before the arcade does, records the arena's frames, and counts flashes as WCAG 2.3.1 defines them.

(() => {
  const [WIDTH, HEIGHT] = [96, 54];
  const LINEAR = Float32Array.from({ length: 256 }, (_, byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  /** Each is scaled so that a change of 1 is half a flash. */
  const MEASURES = {
    general: (r, g, b) => (0.2126 * r + 0.7152 * g + 0.0722 * b) / 0.1,
    red: (r, g, b) => (r >= 0.8 * (r + g + b) ? ((r - g - b) * 320) / 20 : 0),
  };
  const frames = [];

  /** Gives a function that takes each frame in turn, and lists the pixels whose level has just changed direction. */
  function turnFinder(measure) {
    const [lows, highs, ways] = [Infinity, -Infinity, 0].map((first) => new Float32Array(WIDTH * HEIGHT).fill(first));
    return (data) => {
      const turned = [];
      for (let pixel = 0; pixel < ways.length; pixel++) {
        const level = measure(LINEAR[data[4 * pixel]], LINEAR[data[4 * pixel + 1]], LINEAR[data[4 * pixel + 2]]);
        lows[pixel] = Math.min(lows[pixel], level);
        highs[pixel] = Math.max(highs[pixel], level);
        const rises = ways[pixel] <= 0 && level - lows[pixel] >= 1;
        const falls = ways[pixel] >= 0 && highs[pixel] - level >= 1;
        if (!rises && !falls) continue;
        ways[pixel] = rises ? 1 : -1;
        lows[pixel] = highs[pixel] = level;
        turned.push(pixel);
      }
      return turned;
    };
  }

  /** Whether a quarter of some patch of ten degrees, a third of the field each way, has more turns than this. */
  function isExceeded(turns, most) {
    const [across, down, row] = [WIDTH / 3, HEIGHT / 3, WIDTH + 1];
    // A summed-area table.
    const sums = new Uint16Array(row * (HEIGHT + 1));
    for (let y = 1; y <= HEIGHT; y++) {
      for (let x = 1, at = y * row + 1; x <= WIDTH; x++, at++) {
        sums[at] = (turns[(y - 1) * WIDTH + x - 1] > most) + sums[at - 1] + sums[at - row] - sums[at - row - 1];
        if (x < across || y < down) continue;
        const inPatch = sums[at] - sums[at - across] - sums[at - down * row] + sums[at - down * row - across];
        if (inPatch >= (across * down) / 4) return true;
      }
    }
    return false;
  }

  /** In the busiest second. Two turns make a flash. */
  function flashesPerSecond(measure) {
    const [findTurns, turns, lastSecond] = [turnFinder(measure), new Uint8Array(WIDTH * HEIGHT), []];
    let most = 0;
    for (const { time, data } of frames) {
      const pixels = findTurns(data);
      lastSecond.push({ time, pixels });
      for (const pixel of pixels) turns[pixel]++;
      while (lastSecond[0].time <= time - 1000) for (const pixel of lastSecond.shift().pixels) turns[pixel]--;
      while (isExceeded(turns, most)) most++;
    }
    return most / 2;
  }

  window.photometer = {
    /** From now on each frame is recorded, over the backdrop that the field has now. */
    async start() {
      const canvas = document.getElementById("arena");
      const picture = new Image();
      picture.src = JSON.parse(getComputedStyle(canvas.parentElement).backgroundImage.match(/url\((".*")\)/)[1]);
      await picture.decode();
      const pen = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d", { willReadFrequently: true });
      // Each cell is the mean of its area. The default takes one point, so a thin moving line would count as a whole cell.
      pen.imageSmoothingQuality = "high";
      pen.drawImage(picture, 0, 0, WIDTH, HEIGHT);
      const backdrop = pen.getImageData(0, 0, WIDTH, HEIGHT);
      const { frame } = display;
      display.frame = (ms) => {
        frame(ms);
        this.spoil?.(canvas.getContext("2d"), performance.now());
        pen.putImageData(backdrop, 0, 0);
        pen.drawImage(canvas, 0, 0, WIDTH, HEIGHT);
        frames.push({ time: performance.now(), data: pen.getImageData(0, 0, WIDTH, HEIGHT).data });
      };
    },
    /** Of the frames since the last reading. */
    read() {
      const reading = {
        frames: frames.length,
        general: flashesPerSecond(MEASURES.general),
        red: flashesPerSecond(MEASURES.red),
      };
      frames.length = 0;
      return reading;
    },
  };
})();
