import { scan } from "../support/files.js";
import { button, expect, field, heading, open, ready, reload, stored, test } from "../support/test.js";
import { LAPTOP, exported, importLevel, place, said, share, storedLevels, win } from "./steps.js";

const coins = (count) =>
  Array.from({ length: count }, (_, index) => ({
    kind: "coin",
    x: 60 + ((index * index * 37) % 1160),
    y: 50 + ((index * 53) % 120),
    second: index % 5,
  }));

async function shared(page, things = coins(48)) {
  await open(page, "designer");
  await importLevel(page, "Coin rain", things);
  return { level: await exported(page), ...(await share(page)) };
}

test("opening and playing a link stores nothing, and Remix adds a level", async ({ page, newProfile }) => {
  const { level, link } = await shared(page);
  const friend = await newProfile();
  await open(friend, "designer");
  await importLevel(friend, "Mine");
  const [before, mine] = [await stored(friend), await exported(friend)];

  await friend.goto(link);
  await expect(friend.getByText("50 things · 5 s")).toBeVisible();
  await button(friend, "Play").click();
  await win(friend);
  await button(friend.getByRole("dialog"), "Back").click();
  expect(await stored(friend)).toEqual(before);

  await button(friend, "Remix").click();
  await expect(field(friend, "Level name")).toHaveValue("Coin rain");
  expect(await storedLevels(friend)).toEqual(expect.arrayContaining([mine, level]));
});

test("a copied code is pasted into My levels", async ({ page, newProfile }) => {
  const { level, code } = await shared(page);
  await button(page, "Copy code").click();
  await expect(said(page, "Copied.")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "My levels").click();
  await field(page, "Got a level code or link?").press("ControlOrMeta+v");
  await expect(field(page, "Got a level code or link?")).toHaveValue(code);

  const friend = await newProfile();
  await open(friend, "designer");
  await button(friend, "My levels").click();
  await field(friend, "Got a level code or link?").fill(code.slice(0, -9));
  await button(friend, "Open").click();
  await expect(said(friend, "cut short")).toBeVisible();
  await field(friend, "Got a level code or link?").fill(`Try this: ${code} Have fun!`);
  await friend.keyboard.press("Enter");
  expect(await exported(friend)).toEqual(level);
});

test("a wrapped link opens, and one cut short says so", async ({ page }) => {
  const { link } = await shared(page);
  await page.goto(link.slice(0, -30));
  await ready(page);
  await expect(said(page, "This link is cut short")).toBeVisible();
  await expect(button(page, "Play")).toBeHidden();
  await page.goto(link.replace(/.{72}/g, "$&%0D%0A%3E%20"));
  await expect(heading(page, "Coin rain")).toBeVisible();
  await expect(button(page, "Play")).toBeEnabled();
});

test("the QR code on the screen decodes to the link", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  const { link } = await shared(page);
  expect(await scan(page.getByRole("img", { name: "QR code of the link" }))).toBe(link);
});

test("a level too big for a QR code still has a link", async ({ page }) => {
  const { link } = await shared(page, coins(400));
  await expect(page.getByText("too big for a QR code")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeHidden();
  await page.goto(link);
  await expect(page.getByText("402 things")).toBeVisible();
});

test("a reload while playing a shared level returns to its page", async ({ page }) => {
  const { link } = await shared(page);
  await page.goto(link);
  await button(page, "Play").click();
  await expect(page.locator("canvas#arena")).toBeVisible();
  await reload(page);
  await expect(page.getByText("50 things · 5 s")).toBeVisible();
  expect(page.url()).toBe(link);
});

test("a link carries litter, an animal, an attack, and its maker's line as plain text", async ({
  page,
  newProfile,
}) => {
  await page.setViewportSize(LAPTOP);
  await open(page, "designer");
  const things = { Bottle: [400, 120], "Ghost net": [640, 120], "Tangled seal": [880, 120], Geysers: [640, 600] };
  for (const [name, at] of Object.entries(things)) await place(page, name, at);
  await field(page, "Your nickname").fill("Zoë");
  await field(page, "A message for the player").fill("<b>Mind the {message}</b>");
  const level = await exported(page);
  expect(level.things.slice(2).map(({ kind }) => kind)).toEqual(["bottle", "net", "seal", "geysers"]);

  const friend = await newProfile();
  await friend.goto((await share(page)).link);
  const line = "Zoë: “<b>Mind the {message}</b>”";
  await expect(friend.getByText(line)).toBeVisible();
  await button(friend, "Play").click();
  await expect(friend.getByText(line)).toBeVisible();
  await friend.goBack();
  await button(friend, "Remix").click();
  expect(await storedLevels(friend)).toEqual([level]);
});
