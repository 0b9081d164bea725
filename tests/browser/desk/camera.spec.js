// Scanning result codes, with Chromium's fake camera showing a film of pupils' screens.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { button, expect, field, reload, test as base } from "../support/test.js";
import { compete, joinCup, nicknames } from "./steps.js";

const [WIDTH, HEIGHT] = [640, 480];

const test = base.extend({
  /** The file that the camera plays. It is read each time that the camera starts. */
  film: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "rockpool-"));
      await use(join(folder, "queue.y4m"));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  launchOptions: [
    ({ launchOptions, film }, use) => {
      const flags = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${film}`];
      // The headless shell has no camera.
      return use({
        ...launchOptions,
        executablePath: process.env.CHROMIUM || undefined,
        args: [...launchOptions.args, ...flags],
      });
    },
    { scope: "worker" },
  ],
});

/** The grey levels that a camera gets of something on a screen: tilted, blurred and dim. */
async function photograph(part) {
  const png = (await part.screenshot()).toString("base64");
  const levels = await part.page().evaluate(
    async ([png, width, height]) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.fillStyle = "#555";
      pen.fillRect(0, 0, width, height);
      pen.translate(width / 2, height / 2);
      pen.rotate(0.12);
      pen.filter = "blur(0.6px) contrast(0.6)";
      pen.drawImage(picture, -170, -170, 340, 340);
      return pen
        .getImageData(0, 0, width, height)
        .data.filter((_, index) => index % 4 === 1)
        .join();
    },
    [png, WIDTH, HEIGHT],
  );
  return Buffer.from(levels.split(",").map(Number));
}

/** Each photograph shows for a second, and the film then starts again. */
function writeFilm(path, photographs) {
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const frames = photographs.flatMap((grey) =>
    Array(5)
      .fill([Buffer.from("FRAME\n"), grey, noColour])
      .flat(),
  );
  writeFileSync(
    path,
    Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F5:1 Ip A1:1 C420jpeg\n`), ...frames]),
  );
}

test("a queue of pupils is scanned, each with a sign, and closing switches the camera off", async ({
  page,
  context,
  newProfile,
  film,
}) => {
  await joinCup(page);
  const [address, pupil, photographs, signs] = [
    await field(page, "Contest link").inputValue(),
    await newProfile(),
    [],
    [],
  ];
  await pupil.setViewportSize({ width: 768, height: 1024 });
  await pupil.goto(address);
  for (const [nickname, seconds] of Object.entries({ Ada: 60, Ζωή: 5 })) {
    const { score } = await compete(pupil, "", { team: "Porto", nickname, seconds });
    await button(pupil, "Show my QR code, large").click();
    photographs.push(await photograph(pupil.getByRole("img", { name: "QR code of your result" })));
    signs.push(`counted Counted: ${nickname}, Porto, ${score}`, `repeat Already counted: ${nickname}, Porto, ${score}`);
    await button(pupil, "Close").click();
    await button(pupil, "Next player").click();
  }
  await button(page, "Show the QR code on the projector").click();
  writeFilm(film, [...photographs, await photograph(page.getByRole("dialog").locator(".qr"))]);
  await button(page, "Close").click();

  await context.grantPermissions(["camera"]);
  await page.locator("dialog.scanner").evaluate((dialog) => {
    window.signs = new Set();
    const note = () => window.signs.add(`${dialog.dataset.sign} ${dialog.querySelector(".sign").textContent}`);
    new MutationObserver(note).observe(dialog, { subtree: true, childList: true });
  });
  await button(page, "Scan QR codes").click();
  await expect
    .poll(() => page.evaluate(() => [...window.signs]), { timeout: 40_000 })
    .toEqual(expect.arrayContaining([...signs, "refused This QR code is not a result code."]));
  await expect(page.getByText("2 new codes scanned")).toBeVisible();

  const track = await page.locator("video").evaluateHandle((video) => video.srcObject.getTracks()[0]);
  expect(await track.evaluate((track) => track.readyState)).toBe("live");
  await page.keyboard.press("Escape");
  await expect.poll(() => track.evaluate((track) => track.readyState)).toBe("ended");
  await reload(page);
  await expect(nicknames(page)).toHaveText(["Ada", "Ζωή"]);
});

test("a refused camera gets a plain message", async ({ page, context, film }) => {
  writeFilm(film, [Buffer.alloc(WIDTH * HEIGHT)]);
  await context.grantPermissions([]);
  await joinCup(page);
  await button(page, "Scan QR codes").click();
  await expect(page.getByText("The camera is not allowed.")).toBeVisible();
});
