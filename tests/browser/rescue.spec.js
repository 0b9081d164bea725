import { button, expect, heading, link, numberIn, open, radio, run, runOut, test } from "./support/test.js";

/** Plays by announced keys: every quarter of a second, the key of each piece that is not an animal. */
const playCarefully = (page, seconds) =>
  page.evaluate((frames) => {
    while (frames-- > 0) {
      display.frame(250);
      for (const item of document.querySelectorAll("[data-kind]")) {
        const code = `Digit${item.ariaLabel.match(/\d$/)?.[0] ?? ""}`;
        if (code !== "Digit") dispatchEvent(new KeyboardEvent("keydown", { code }));
      }
    }
  }, seconds * 4);

/** Lets time pass until something of this kind is in the water. */
async function waitFor(page, kind) {
  await page.evaluate((kind) => {
    while (display.pending() && !document.querySelector(`[data-kind=${kind}]`)) display.frame(250);
  }, kind);
  return page.locator(`[data-kind=${kind}]`).first();
}

async function startRescue(page) {
  await open(page, "hunt");
  await radio(page, "Reef Rescue").check();
  await button(page, "Start").click();
}

test("a careful round of Reef Rescue reaches ×5, restores the reef and enters the logbook", async ({ page }) => {
  await startRescue(page);
  await expect(page.locator(".life [data-grown]")).toHaveCount(0);
  await playCarefully(page, 45);
  await expect(page.locator(".multiplier")).toHaveText("×5");
  await expect(page.locator(".life [data-grown]")).toHaveCount(12);
  await runOut(page);
  const score = await numberIn(page.locator("#score"));
  const results = page.getByRole("dialog", { name: "Round over" });
  await expect(results).toContainText("Chiba et al., Marine Policy, 2018");
  await expect(page.locator("#toast")).toContainText("On a roll");

  await button(page, "Menu").click();
  await link(page, "Logbook").click();
  await expect(page.getByText("Mariana Trench")).toBeVisible();
  await expect(page.locator(".scores li")).toHaveText(new RegExp(`Guest\\s*${score}`), { useInnerText: true });
  await radio(page, "Classic").check();
  await expect(page.getByText("No scores yet")).toBeVisible();
  await link(page, "Back").click();
  await expect(radio(page, "Reef Rescue")).toBeChecked();
});

test("litter drifts, a net takes three taps, and an animal costs points", async ({ page }) => {
  await startRescue(page);
  const net = await waitFor(page, "net");
  const before = await net.boundingBox();
  await run(page, 0.5);
  expect(Math.abs((await net.boundingBox()).x - before.x)).toBeGreaterThan(10);
  for (const score of ["0", "0", "50"]) {
    await net.click();
    await expect(page.locator("#score")).toHaveText(score);
  }
  await (await waitFor(page, "jellyfish")).click();
  await expect(page.locator("#score")).toHaveText("25");
});

test("Classic's results offer Reef Rescue in one tap", async ({ page }) => {
  await open(page, "hunt");
  await expect(radio(page, "Classic")).toBeChecked();
  await button(page, "Start").click();
  await expect(page.locator(".multiplier")).toBeHidden();
  await button(page, "Stop").click();
  await button(page, "Try Reef Rescue").click();
  await expect(page.locator(".multiplier")).toHaveText("×1");
});

test("the assists enlarge the litter and slow time, and their score is marked", async ({ page }) => {
  await open(page, "hunt");
  await link(page, "Assists").click();
  await page.getByLabel("Larger litter").check();
  await page.getByRole("slider", { name: "Slow time down" }).fill("10");
  await link(page, "Back").click();
  await button(page, "Start").click();
  await run(page, 25);
  await expect(page.locator("#time-left")).toHaveText("58");
  const item = page.locator("[data-item]").first();
  expect((await item.boundingBox()).width).toBeGreaterThan(60);
  await item.click();
  await button(page, "Stop").click();
  await expect(heading(page, "Round over")).toBeVisible();
  await expect(page.locator("#wallet")).not.toHaveText("0");
  await open(page, "hunt/logbook");
  await expect(page.locator(".scores li").getByText("Assisted")).toBeVisible();
});
