// A grade is never lost or lowered. Mocks have the habits of Moodle and Open edX, and each test asks their server.

import { button, collect, expect, field, link, radio } from "../hosting/support/test.js";
import { WITH_CACHE, leaveAndComeBack, playRestored } from "./lms/back.js";
import { FAIR, PERFECT, POOR, passMark, playRound, startRound } from "./lms/steps.js";
import { test } from "./lms/test.js";

const NOT_TAKEN = "did not take your latest progress";
const UNFINISHED = "Play a whole round to complete this activity.";

const OPENED = { status: "incomplete", score: 0 };
const FULL_MARKS = { status: "completed", score: 100 };

/** A perfect round reaches it exactly. */
const HIGHEST_MARK = passMark(100);

const lock = (mode) => async (page) => {
  await radio(page, mode).check();
  await field(page, "Give every pupil the same task").check();
};

async function stopEarly(frame) {
  await startRound(frame);
  await collect(frame);
  await button(frame, "Stop").click();
}

for (const platform of ["moodle", "open-edx"]) {
  test(`${platform}: later visits keep the best grade, and only a better round changes it`, async ({
    course,
    server,
  }) => {
    await course.publish();
    await playRound(await course.attend(platform), FAIR);
    const first = await course.grade();
    expect(first.status).toBe("completed");
    expect(first.score).toBeGreaterThan(30);

    const frame = await course.attend(platform);
    expect(await course.grade()).toEqual(first);
    await playRound(frame, POOR);
    expect(await course.grade()).toEqual(first);
    await expect(frame.getByText(`Recorded in your course. Your best: ${first.score}%`)).toBeVisible();
    await playRound(frame, PERFECT);
    await course.leave();
    expect(server.grade).toEqual(FULL_MARKS);
    expect(server.drops).toEqual([]);
  });

  test(`${platform}: a pupil fails below the pass mark, passes on reaching it, and stays passed`, async ({
    course,
    server,
  }) => {
    await course.publish(HIGHEST_MARK);
    let frame = await course.attend(platform);
    await stopEarly(frame);
    expect((await course.grade()).status).toBe("incomplete");
    await playRound(frame, FAIR);
    expect((await course.grade()).status).toBe("failed");
    await playRound(frame, PERFECT);
    expect(await course.grade()).toEqual({ status: "passed", score: 100 });

    frame = await course.attend(platform);
    await playRound(frame, POOR);
    await course.leave();
    expect(server.grade).toEqual({ status: "passed", score: 100 });
    expect(server.drops).toEqual([]);
  });

  test(`${platform}: offline, the pupil is told, and the grade is sent once the network is back`, async ({
    context,
    course,
    problems,
  }) => {
    // So that a request fails the assertion below, which says more.
    problems.allow(/ERR_INTERNET_DISCONNECTED/);
    await course.publish();
    const frame = await course.attend(platform);
    expect(await course.grade()).toEqual(OPENED);
    await context.setOffline(true);
    const attempts = [];
    context.on("request", (request) => attempts.push(request.url()));
    await playRound(frame, PERFECT);
    await expect(frame.getByText(NOT_TAKEN)).toBeVisible();
    // Open edX sends each value as it is set, with no commit.
    if (platform === "moodle") expect(attempts.filter((address) => address.endsWith("/commit"))).toEqual([]);

    await context.setOffline(false);
    await expect.poll(course.grade).toEqual(FULL_MARKS);
    await expect(frame.getByText(NOT_TAKEN)).toBeHidden();
  });
}

test("a pass that only the LMS knows of survives a visit with a worse round", async ({ course, server }) => {
  await course.publish();
  server.hold({ "cmi.core.lesson_status": "passed", "cmi.core.score.raw": "85" });
  await playRound(await course.attend("moodle"), POOR);
  await course.leave();
  expect(server.record["cmi.suspend_data"]).toBeTruthy();
  expect(server.grade).toEqual({ status: "passed", score: 85 });
  expect(server.drops).toEqual([]);
});

test.describe("after a server error", () => {
  test.beforeEach(({ problems }) => problems.allow(/status of 503/));

  async function playRefused(frame, server) {
    const before = server.grade;
    server.fate = "refused";
    await playRound(frame, PERFECT);
    await expect(frame.getByText(NOT_TAKEN)).toBeVisible();
    expect(server.grade).toEqual(before);
  }

  const passSeconds = (frame, seconds) => frame.evaluate((seconds) => window.passSeconds(seconds), seconds);

  const OCCASIONS = {
    "at the end of a worse round": ({ frame }) => playRound(frame, POOR),
    "when the browser comes online": ({ frame }) => frame.evaluate(() => dispatchEvent(new Event("online"))),
    "15 seconds later": ({ frame }) => passSeconds(frame, 15),
    "when the page closes": ({ page }) => page.goto("about:blank"),
  };

  for (const [occasion, happen] of Object.entries(OCCASIONS)) {
    test(`the grade is sent again ${occasion}`, async ({ page, course, server }) => {
      await course.publish();
      const frame = await course.attend("moodle");
      await playRefused(frame, server);
      server.fate = "kept";
      await happen({ page, frame });
      await expect.poll(() => server.grade).toEqual(FULL_MARKS);
    });
  }

  test("it is sent until it is taken, and the earlier grade does not dip meanwhile", async ({ course, server }) => {
    await course.publish();
    const frame = await course.attend("moodle");
    await playRound(frame, FAIR);
    await playRefused(frame, server);
    await passSeconds(frame, 15);
    await expect(frame.getByText(NOT_TAKEN)).toBeVisible();

    server.fate = "kept";
    await passSeconds(frame, 15);
    await expect.poll(course.grade).toEqual(FULL_MARKS);
    await expect(frame.getByText(NOT_TAKEN)).toBeHidden();
    // The connection could fail again between any two commits.
    expect(server.drops).toEqual([]);
  });
});

test("the next visit repairs a grade that was lost without a sign", async ({ course, server }) => {
  await course.publish();
  const frame = await course.attend("moodle");
  server.fate = "lost";
  await playRound(frame, PERFECT);
  server.fate = "kept";
  // Its coins change the suspend data, which Moodle then sends alone.
  await playRound(frame, POOR);
  await course.leave();
  expect(server.grade).toEqual(OPENED);

  await course.attend("moodle");
  expect(await course.grade()).toEqual(FULL_MARKS);
});

test.extend(WITH_CACHE)("after Back, the next round is still graded", async ({ page, host, course }) => {
  // The host's usual "no-store" would keep the page out of the cache.
  host.headers = {};
  await course.publish();
  const first = await playRound(await course.attend("moodle"), POOR);
  await leaveAndComeBack(page, host);
  expect(await playRestored(page)).toBeGreaterThan(first);
  await expect.poll(course.grade).toEqual(FULL_MARKS);
});

test("a stopped round records its score, and only a whole one completes the activity", async ({ course, server }) => {
  await course.publish();
  const frame = await course.attend("moodle");
  await stopEarly(frame);
  const { score, status } = await course.grade();
  expect(score).toBeGreaterThan(0);
  expect(status).toBe("incomplete");
  await expect(frame.getByText(UNFINISHED)).toBeVisible();

  await playRound(frame, PERFECT);
  await expect(frame.getByText(UNFINISHED)).toBeHidden();
  await stopEarly(frame);
  await course.leave();
  expect(server.grade).toEqual(FULL_MARKS);
  expect(server.drops).toEqual([]);
});

test("a locked task is the teacher's, whatever the address says", async ({ course }) => {
  await course.publish(lock("Reef Rescue"));
  const frame = await course.attend("moodle", "?mode=classic&length=120");
  await expect(frame.getByText("Your teacher has set the round: Reef Rescue, 30 s.")).toBeVisible();
  await expect(frame.getByRole("radio")).toHaveCount(0);
  await startRound(frame);
  await expect(frame.locator(".multiplier")).toBeVisible();
});

test("only a task that is not locked offers another mode, before a round or after it", async ({ course }) => {
  for (const [choose, offers] of [
    [undefined, 1],
    [lock("Classic"), 0],
  ]) {
    await course.leave();
    await course.publish(choose);
    const frame = await course.attend("moodle");
    await expect(button(frame, "Start")).toBeVisible();
    await expect(radio(frame, "Reef Rescue")).toHaveCount(offers);
    await playRound(frame, POOR);
    await expect(button(frame, "Play again")).toBeVisible();
    await expect(button(frame, "Try Reef Rescue")).toHaveCount(offers);
  }
});

test("the teacher can see whether the best grade was assisted", async ({ course, server }) => {
  async function play(frame, seconds, isAssisted) {
    await link(frame, "Assists").click();
    await field(frame, "Larger litter").setChecked(isAssisted);
    await link(frame, "Back").click();
    await playRound(frame, seconds);
  }
  const location = () => server.record["cmi.core.lesson_location"] ?? "";

  await course.publish();
  await play(await course.attend("moodle"), FAIR, true);
  const comments = server.record["cmi.comments"];
  expect(location()).toContain("assisted");
  expect(comments).toContain("assisted");

  await play(await course.attend("moodle"), POOR, false);
  expect(location()).toContain("assisted");
  // Moodle appends to them, so setting them at each commit would fill the teacher's report.
  expect(server.record["cmi.comments"]).toBe(comments);

  await play(await course.attend("moodle"), PERFECT, false);
  expect(location()).not.toContain("assisted");
  await play(await course.attend("moodle"), POOR, true);
  expect(location()).not.toContain("assisted");
});
