import {
  button,
  expect,
  givePlayers,
  hatch,
  hesitate,
  link,
  meter,
  open,
  radio,
  reload,
  run,
  test,
} from "./support/test.js";

test.use({ timezoneId: "UTC" });

const MONDAY = Date.UTC(2027, 0, 11, 10);

/** Sets the device's clock to ten in the morning, so many days on. It takes effect at the next load. */
const setDay = (page, day) => page.addInitScript((now) => (Date.now = () => now), MONDAY + day * 24 * 60 * 60 * 1000);

async function hatchCompanion(page) {
  await setDay(page, 0);
  await open(page, "pet");
  await expect(radio(page, "Classic")).toBeChecked();
  await radio(page, "Companion").check();
  await hatch(page);
  await expect(page.getByText("Pip has been born!")).toBeVisible();
  await button(page, "OK").click();
}

/** By keyboard, which waits by the test's clock and not the browser's. */
async function hearNews(page) {
  while (await button(page, "OK").isVisible()) {
    await hesitate(page);
    await button(page, "OK").press("Enter");
  }
}

test("a Companion eats, plays every game, and pays for wishes", async ({ page }) => {
  await hatchCompanion(page);
  await expect(meter(page, "Hunger")).toHaveAttribute("aria-valuenow", "4");
  for (const food of ["Shrimp", "Seaweed", "Sea grapes"]) {
    await button(page, "Feed").click();
    await button(page, food).click();
    await run(page, 1.25);
  }
  await expect(meter(page, "Hunger")).toHaveAttribute("aria-valuenow", "0");
  await button(page, "Tap the glass").click();
  for (const [index, game] of ["Pearls", "Bubbles", "Echo", "Pairs"].entries()) {
    await button(page, "Play").click();
    if (index >= 2) await button(page, "More").click();
    await button(page, game).click();
    await page.evaluate(() => {
      for (let press = 0; document.querySelector("[data-under-way]"); press++) {
        display.frame(250);
        dispatchEvent(new KeyboardEvent("keydown", { code: `Digit${(press % 3) + 1}` }));
      }
    });
    await expect(page.getByText(/Pip loved that! You won \d+ coins?/)).toBeVisible();
    await hearNews(page);
    await run(page, 1.25);
  }
  await expect(meter(page, "Boredom")).toHaveAttribute("aria-valuenow", "0");
  await expect(page.locator(".wishes [data-granted]")).toHaveCount(2);
  expect(Number(await page.locator("#wallet").textContent())).toBeGreaterThanOrEqual(40);
});

test("it survives a holiday, grows up, swims off and leaves an egg", { tag: "@full" }, async ({ page }) => {
  await hatchCompanion(page);
  const stages = [];
  for (const day of [1, 2, 3, 4, 21, 22, 23, 24, 25]) {
    await setDay(page, day);
    await reload(page);
    await expect(page.getByText(/Hooray, it's you! .*Pip/)).toBeVisible();
    await hearNews(page);
    stages.push(await page.locator("#pendant").getAttribute("data-stage"));
  }
  expect(stages.join(" ")).toBe("baby child child child teen teen teen adult adult");

  await setDay(page, 28);
  await reload(page);
  await expect(page.getByText("swims off to sea")).toBeVisible();
  await hearNews(page);
  await expect(page.getByText("Pip has left you an egg.")).toBeVisible();
  await link(page, "Album").click();
  await expect(page.getByText("4 of 12 found")).toBeVisible();
  await expect(page.locator(".lives li")).toHaveText(/Pip\s*Swam off to sea/);
  await open(page, "shop");
  await expect(radio(page, "Seadragon Yours")).toBeAttached();
  await open(page, "badges");
  await expect(page.locator("[data-earned]")).toHaveText([/Hello, little one/, /Bon voyage/]);
});

test("the lobby tells how it is by now, and Plastic Hunt cleans its pool", async ({ page }) => {
  await hatchCompanion(page);
  await expect(page.getByText("Play Plastic Hunt to clean the pool.")).toBeVisible();
  await setDay(page, 1);
  await link(page, "Back").click();
  await reload(page);
  await expect(link(page, "Pocket Pet")).toContainText("Pip is hungry");
  await link(page, "Plastic Hunt").click();
  await button(page, "Start").click();
  await run(page, 0.5);
  for (let piece = 0; piece < 20; piece++) {
    await page.keyboard.press(String((piece % 4) + 1));
    await run(page, 1);
  }
  await button(page, "Pause").click();
  await link(page, "Back").click();
  await link(page, "Pocket Pet").click();
  await hearNews(page);
  await expect(page.getByText("Today's wishes")).toBeVisible();
  await expect(page.getByText("Play Plastic Hunt to clean the pool.")).toBeHidden();
});

test("a shell and an ocean are bought once, by a double tap, and are seen in play", async ({ page }) => {
  await open(page, "shop");
  await givePlayers(page, { coins: 1000 });
  for (const ware of ["Mint dots 180", "Sunset 200"]) {
    await radio(page, ware).check();
    await page.getByRole("button", { name: "Buy" }).dblclick();
  }
  await expect(page.locator("#wallet")).toHaveText("620");
  await open(page, "hunt");
  await expect(page.locator("#game-container")).toHaveCSS("background-image", /ocean-sunset/);
  await open(page, "pet");
  await expect(page.locator("#pendant")).toHaveCSS("background-image", /rgb\(31, 174, 136\)/);
});

test("the shop sells only for the games that a site offers", async ({ page }) => {
  await open(page, "shop", { games: "hunt" });
  await expect(page.locator("legend")).toHaveText(["Oceans"]);
});
