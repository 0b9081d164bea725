// Sending a round or a level to a friend, who plays it, sees who won, and answers.

import { readFileSync } from "node:fs";
import { importLevel, place, said, share, win } from "./designer/steps.js";
import { placeOf, sprite, swimToExit } from "./support/arena.js";
import { scan } from "./support/files.js";
import { oracle } from "./support/oracle.js";
import {
  button,
  checksum,
  dive,
  expect,
  field,
  heading,
  hesitate,
  open,
  radio,
  ready,
  reload,
  run,
  runOut,
  stored,
  test,
} from "./support/test.js";

test.use({ stubs: ["sprites"] });

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const [ARENA, , HUNT, OLDER] = readFileSync("tests/fixtures/challenge-codes.txt", "utf8").split("\n");

const duel = (page) => page.locator(".duel:visible");

async function send(page, nickname, label = "Challenge a friend") {
  await button(page, label).click();
  await field(page, "Your nickname").fill(nickname);
  return field(page, "Link").inputValue();
}

async function follow(page, link) {
  await page.goto(link);
  await ready(page);
}

/** Collects the first pieces of a round of 30 s, and gives what and where they were. */
async function hunt(page, pieces) {
  await button(page, "Start").click();
  const seen = [];
  while (seen.length < pieces) {
    await run(page, 0.5);
    const item = page.locator("[data-item]").last();
    seen.push([
      await item.getAttribute("data-item"),
      await item.evaluate(({ style }) => style.getPropertyValue("--x")),
    ]);
    await item.click();
    await run(page, 0.5);
  }
  return seen;
}

test("a friend hunts the same litter against a running score, wins, and answers", async ({ page, newProfile }) => {
  await open(page, "hunt", { seed: 77 });
  await radio(page, "30 s").check();
  const litter = await hunt(page, 2);
  const score = await page.locator("#score").textContent();
  await runOut(page);
  const link = await send(page, "<i>{name}</i>");

  const friend = await newProfile();
  await follow(friend, link);
  await expect(heading(friend, "<i>{name}</i> challenges you!")).toBeVisible();
  await expect(friend.getByText("Play the same round: Classic, 30 s.")).toBeVisible();
  expect((await hunt(friend, 4)).slice(0, 2)).toEqual(litter);
  await expect(friend.locator(".race .theirs")).toHaveText(`<i>{name}</i>${score}`);
  const better = await friend.locator("#score").textContent();
  await runOut(friend);
  await expect(duel(friend)).toContainText("You win!");
  await expect(friend.locator("#wallet")).not.toHaveText("0");

  await follow(page, await send(friend, "Bo", "Send your answer"));
  await expect(heading(page, "Bo has answered!")).toBeVisible();
  await expect(duel(page)).toHaveText(new RegExp(`Bo wins!\\s*You\\s*${score}\\s*Bo\\s*${better}`));
});

test("a round with no limit has no challenge", async ({ page }) => {
  await open(page, "hunt");
  await radio(page, "No limit").check();
  await button(page, "Start").click();
  await button(page, "Stop").click();
  await expect(button(page, "Play again")).toBeVisible();
  await expect(button(page, "Challenge a friend")).toBeHidden();
});

test("a level's exit offers a challenge without ending the run, and its ghost swims the same way", async ({
  page,
  newProfile,
}) => {
  const { seed, wait, swim } = oracle().crossing;
  const cross = async (page, look) => {
    await run(page, wait);
    await page.keyboard.down("ArrowRight");
    await run(page, 1);
    const place = await look();
    await run(page, swim - 1);
    await page.keyboard.up("ArrowRight");
    return place;
  };
  await dive(page, { seed });
  const sender = await cross(page, () => placeOf(page));
  const link = await send(page, "Ana 1");
  // Keys that would pick an upgrade or pause belong to the dialog.
  await button(page, "Copy link").focus();
  for (const key of ["1", "p", "Escape"]) await page.keyboard.press(key);
  await expect(page.locator(".offer button")).toHaveCount(3);
  await hesitate(page);
  await page.locator(".offer button").first().click();
  await expect(page.locator("#level")).toHaveText("2");

  const friend = await newProfile();
  await open(friend);
  const before = await stored(friend);
  await follow(friend, link);
  await expect(heading(friend, "Ana 1 challenges you!")).toBeVisible();
  await expect(button(friend, "Remix")).toBeHidden();
  await button(friend, "Play").click();
  const ghost = await cross(friend, () => placeOf(friend, "ghost"));
  expect(Math.hypot(ghost.x - sender.x, ghost.y - sender.y)).toBeLessThan(8);
  await expect(duel(friend)).toContainText("It's a draw!");
  await expect(button(friend, "Send your answer")).toBeVisible();
  expect(await stored(friend)).toEqual(before);
});

test("Retry starts the same challenge again", async ({ page }) => {
  await open(page, `level/${ARENA}`);
  await button(page, "Play").click();
  await runOut(page);
  const first = await checksum(page);
  await expect(duel(page)).toContainText("<b>Ána</b> 🐙 wins!");
  await button(page, "Retry").click();
  await runOut(page);
  expect(await checksum(page)).toBe(first);
});

test("the link of a minute of wild steering is read from a phone's screenshot", async ({ newProfile }) => {
  const page = await newProfile(PHONE);
  await open(page, "designer");
  const coins = Array.from({ length: 20 }, (_, index) => ({ kind: "coin", x: 60 * index + 60, y: 40, second: index }));
  await importLevel(page, "One minute", coins, { seconds: 60 });
  await button(page, "Test").click();
  await page.evaluate(() => {
    const send = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    for (let turn = 0; turn < 240; turn++) {
      const code = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][turn % 4];
      send("keydown", code);
      display.frame(250);
      send("keyup", code);
    }
  });
  await run(page, 1);
  await swimToExit(page);
  const link = await send(page, "Speedy Squid");
  expect(await scan(page)).toBe(link);
});

test("a shared level has its maker's ghost and mark, until the level is changed", async ({ page, newProfile }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  await open(page, "designer");
  await importLevel(page, "Straight on");
  await button(page, "Test").click();
  await win(page);
  await page.goBack();
  await field(page, "Your nickname").fill("Zoë");
  await reload(page);
  const { link } = await share(page);
  await expect(page.getByText("see that you have beaten this level")).toBeVisible();

  const friend = await newProfile();
  await follow(friend, link);
  await expect(heading(friend, "Straight on")).toBeVisible();
  await expect(friend.getByText("Beaten by its maker")).toBeVisible();
  await button(friend, "Play").click();
  await run(friend, 1);
  await placeOf(friend, "ghost");
  await expect(friend.getByText("To beat Zoë, earn more than")).toBeAttached();
  await friend.goBack();
  await button(friend, "Play without the ghost").click();
  await run(friend, 1);
  await placeOf(friend);
  expect(await sprite(friend, "ghost")).toBeUndefined();

  await page.keyboard.press("Escape");
  await place(page, "Bottle", [640, 120]);
  await follow(friend, (await share(page)).link);
  await expect(friend.getByText("3 things")).toBeVisible();
  await expect(friend.getByText("Beaten by its maker")).toBeHidden();
});

test("a challenge from older rules opens, says so, and plays", async ({ page }) => {
  await open(page, `level/${OLDER}`);
  await expect(page.getByText("The level has changed")).toBeVisible();
  await button(page, "Play").click();
  await run(page, 1);
  await placeOf(page, "ghost");
});

for (const [game, route] of Object.entries({ hunt: `challenge/${HUNT}`, arena: `level/${ARENA}` })) {
  test(`a cut or altered link of the ${game} says so`, async ({ page }) => {
    const altered = route.slice(0, -15) + (route.at(-15) === "0" ? "1" : "0") + route.slice(-14);
    for (const [damaged, cause] of [
      [route.slice(0, -12), "cut short"],
      [altered, "has been changed"],
    ]) {
      await open(page, damaged);
      await expect(heading(page, "This challenge cannot be opened")).toBeVisible();
      await expect(said(page, cause)).toBeVisible();
    }
  });
}

test("the dialog opens once its part has come, if it was asked for before", async ({ page }) => {
  await page.addInitScript(() => (window.requestIdleCallback = () => 0));
  await page.goto("./#/hunt");
  await button(page, "Start").click();
  await button(page, "Stop").click();
  expect(await send(page, "Ana")).toContain("#/challenge/RPT2");
});
