// What a pupil or a class must see without scrolling, under a funded project's long credit.

import { button, expect, field, link, ready, reload, test } from "../support/test.js";
import { addForm, addLogos, compete, countPages, createContest, enterGrant } from "./steps.js";
import { fetchFile, openDesk, paste, playFor, print } from "./steps.js";

// A service worker would answer in place of a test's own route.

const WIDE_LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="160" height="40"><path d="M0 0h160v40H0"/></svg>';

async function expectInSight(...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

async function openFundedDesk(page) {
  await openDesk(page);
  await enterGrant(page);
  await addLogos(page, 6, WIDE_LOGO);
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test(`at ${width}x${height}, a result and its buttons are in sight, also after a reload`, async ({ page }) => {
    await openFundedDesk(page);
    await createContest(page);
    const address = await addForm(page, "https://forms.example/viewform?entry.42=CODE");
    await page.setViewportSize({ width, height });
    const result = () => [
      ...[".enlarge", ".total .big"].map((selector) => page.locator(selector)),
      ...["Copy", "Play again", "Next player"].map((name) => button(page, name)),
      link(page, "Hand in"),
    ];
    await compete(page, address, { team: "Porto", nickname: "Speedy Walrus 42", seconds: 8 });
    await expectInSight(...result());
    await button(page, "Play again").click();
    await playFor(page, 3);
    await expectInSight(...result(), button(page, "Not you? Use this round's code"));
    await button(page, "Not you? Use this round's code").click();
    await expectInSight(...result(), page.getByText("You are now"));

    await reload(page);
    await expectInSight(page.locator(".kept"), link(page, "Hand in"), button(page, "Start"));
  });
}

test("at 640x360, an edition's first screen shows the start of the disclaimer", async ({ page }) => {
  await openFundedDesk(page);
  const body = await fetchFile(page, "Download HTML file");
  await page.route("**/sea.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto("./sea.html");
  await ready(page);
  await expectInSight(...[".project", ".theirs", ".logos img"].map((part) => page.locator(`footer ${part}`).first()));
});

for (const count of [4, 12, 40]) {
  test(`at 1366x768, the projector shows all of ${count} teams and the whole credit`, async ({ page, newProfile }) => {
    await openFundedDesk(page);
    const teams = Array.from({ length: count }, (_, index) => `Harbour School ${index + 1}`);
    const address = await createContest(page, "Sea Cup", teams);
    const { code } = await compete(await newProfile(), address, { team: teams[0], nickname: "Ada", seconds: 3 });
    await paste(page, code);
    await page.setViewportSize({ width: 1366, height: 768 });
    await button(page, "Projector view").click();
    const bars = page.getByRole("dialog").locator(".bars li");
    await expect(bars).toHaveCount(count);
    await expectInSight(...(await bars.all()), page.getByRole("dialog").locator(".credit"));
  });
}

test("a poster prints the whole of a long link, on one sheet", async ({ page }) => {
  await openFundedDesk(page);
  await field(page, "Disclaimer").fill("These are only our own views. ".repeat(33));
  const address = await field(page, "Link").inputValue();
  await print(page, "Print QR code");
  expect(await countPages(page)).toBe(1);
  // The room inside the margins on A4 and on A5, each way.
  for (const [width, height] of [
    [688, 1016],
    [1016, 688],
    [453, 688],
    [688, 453],
  ]) {
    await page.setViewportSize({ width, height });
    const text = page.locator(".poster code");
    await expect(text).toHaveText(address);
    expect(await text.evaluate((own) => own.scrollHeight - own.clientHeight)).toBeLessThanOrEqual(1);
    await expectInSight(text, page.locator(".poster .credit"));
    expect((await page.locator(".poster .qr").boundingBox()).height).toBeGreaterThan(height / 4);
  }
});
