// What an embedded arcade tells the page around it, and the commands that it takes.

import { readFileSync } from "node:fs";
import { SANDBOX, heard, openSchool, tell } from "./support/school.js";
import { PLAY, button, expect, go, heading, link, namePet, numberIn, ready, run } from "./support/test.js";
import { runOut, startDive, stored, test } from "./support/test.js";

const command = (command, more) => ({ rockpool: 1, command, ...more });
const event = (event, more) => ({ rockpool: 1, event, ...more });

test("the page hears each game start and finish, and never a name", async ({ page, host }) => {
  const frame = await openSchool(page, host, `${host.upload()}?embed=1&seed=1#/arena`);
  await button(frame, "Endless").click();
  await frame.getByLabel("Name", { exact: true }).fill("Secret Pupil");
  await frame.getByRole("radio", { name: "Hard" }).check();
  await button(frame, "Start").click();
  await runOut(frame);
  const coins = await numberIn(frame.locator("#coins"));
  await go(frame, "hunt");
  await PLAY.hunt(frame);
  const score = await numberIn(frame.locator("#score"));
  await go(frame, "pet");
  await namePet(frame, "Secret Pet");
  await expect(frame.locator("#pendant")).toHaveAttribute("data-stage", "notice");
  await run(frame, 60);
  await expect(frame.locator("#pendant")).toHaveAttribute("data-stage", "dead");

  await expect
    .poll(() => heard(page))
    .toEqual([
      event("ready"),
      event("started", { game: "arena" }),
      event("finished", { game: "arena", score: coins }),
      event("started", { game: "hunt" }),
      event("finished", { game: "hunt", score }),
      event("started", { game: "pet" }),
      event("finished", { game: "pet", score: expect.any(Number) }),
    ]);
});

test("the page can open, pause, resume and mute each game, even in a sandbox", async ({ page, host }) => {
  const frame = await openSchool(page, host, `${host.upload()}rockpool.html?embed=1`, SANDBOX);
  const starts = { hunt: () => button(frame, "Start").click(), pet: () => namePet(frame, "Pip"), arena: startDive };
  for (const [game, start] of Object.entries(starts)) {
    await tell(page, frame, command("open", { route: `#/${game}` }));
    await start(frame);
    await tell(page, frame, command("pause"), command("pause"));
    await expect(button(frame, "Resume")).toBeVisible();
    await tell(page, frame, command("resume"), command("resume"));
    await expect(button(frame, "Resume")).toBeHidden();
  }
  for (const muted of [true, false, undefined]) {
    await tell(page, frame, command("mute", { muted }));
    await expect(button(frame, "Mute")).toHaveAttribute("aria-pressed", String(muted ?? true));
  }
});

test("a malformed message, or one from another window, changes nothing", async ({ page, host }) => {
  const frame = await openSchool(page, host, `${host.upload()}?embed=1#/hunt`);
  await button(frame, "Start").click();
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("iframe"), { name: "advert" })));
  await expect.poll(() => page.frames().length).toBe(3);
  const state = async () => [frame.url(), await stored(frame), await frame.locator("body").ariaSnapshot()];
  const before = await state();

  const wellFormed = [command("pause"), command("mute"), command("open", { route: "#/shop" })];
  await tell(page.frames()[2], frame, ...wellFormed);
  await tell(frame, frame, ...wellFormed);
  expect(await state()).toEqual(before);

  const malformed = [
    ...[null, undefined, 1, "pause", JSON.stringify(command("pause")), [], [1, "pause"], {}, { command: "pause" }],
    ...[0, 2, 257, 1.5, "1", true].map((rockpool) => ({ rockpool, command: "pause" })),
    ...["", "PAUSE", "erase", 7, ["pause"], undefined].map((name) => command(name)),
    ...["yes", 1, {}].map((muted) => command("mute", { muted })),
    ...[undefined, 3, "#/nowhere", "javascript:0", "#/carry/abc", "#/level/abc", "x".repeat(100_000)].map((route) =>
      command("open", { route }),
    ),
  ];
  await tell(page, frame, ...malformed);
  expect(await state()).toEqual(before);
  expect(await heard(page)).toEqual([event("ready"), event("started", { game: "hunt" })]);

  await tell(page, frame, ...wellFormed);
  await expect(heading(frame, "Shop")).toBeVisible();
});

test("the example page works", async ({ page, host }) => {
  await page.setViewportSize({ width: 720, height: 900 });
  await page.goto(`${host.upload()}embed/`);
  const frame = page.frames()[1];
  await ready(frame);
  await button(page, "Open Plastic Hunt").click();
  await button(frame, "Start").click();
  await button(page, "Pause").click();
  await expect(button(frame, "Resume")).toBeVisible();
  await button(page, "Resume").click();
  await expect(button(frame, "Resume")).toBeHidden();
  await button(page, "Sound off").click();
  await expect(button(frame, "Mute")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Sound on").click();
  await expect(button(frame, "Mute")).toHaveAttribute("aria-pressed", "false");
  await button(frame, "Stop").click();
  await button(page, "Open the lobby").click();
  await expect(link(frame, "Pocket Pet")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveText([/"ready"/, /"started"/, /"finished".*"score":0/]);
});

test("a page written for the first release hears the same events, and is obeyed", async ({ page, host }) => {
  const { commands, events } = JSON.parse(readFileSync("tests/fixtures/v1/embed-messages.json", "utf8"));
  const [open, mute, pause, resume, unmute] = commands;
  const frame = await openSchool(page, host, `${host.upload()}?embed=1`);
  await tell(page, frame, open, mute);
  await expect(button(frame, "Mute")).toHaveAttribute("aria-pressed", "true");
  await button(frame, "Start").click();
  await tell(page, frame, pause);
  await expect(button(frame, "Resume")).toBeVisible();
  await tell(page, frame, resume, unmute);
  await expect(button(frame, "Resume")).toBeHidden();
  await expect(button(frame, "Mute")).toHaveAttribute("aria-pressed", "false");
  await button(frame, "Stop").click();
  await expect.poll(() => heard(page)).toEqual(events);
});
