// The HTML file that the desk hands out, and the desk's own one file.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { openSchool } from "../hosting/support/school.js";
import { PLAY, button, expect, expectPictures, field, playEach, test, visit } from "../hosting/support/test.js";
import { HOSTILE, LOGO, compete, createContest, fetchFile, entry, openDesk, paste, pick, preview } from "./steps.js";

test("the HTML file, uploaded alone, serves its link, its embed code, a contest and a level", async ({
  page,
  host,
  context,
}) => {
  await openDesk(page, `${host.upload()}teacher/`);
  await field(page, "Project title").fill(HOSTILE);
  await field(page, "Pocket Pet").uncheck();
  await pick(page, "Add a logo", LOGO);
  await expect(button(page, "Remove logo 1")).toBeVisible();
  const address = host.write("sea.html", await fetchFile(page, "Download HTML file"));
  await entry(page, "Public address").fill(address);
  const framed = (await field(page, "Embed code").inputValue()).match(/src="(.+?)"/)[1];
  const contest = await createContest(page);

  const [pupil, asked] = [await context.newPage(), new Set()];
  pupil.on("request", (request) => request.url().startsWith("http") && asked.add(new URL(request.url()).pathname));
  await visit(pupil, address);
  await expect(pupil.locator("footer .project")).toHaveText(HOSTILE);
  await expect(pupil.locator("a[href='#/pet']")).toBeHidden();
  await expectPictures(pupil);
  await playEach(pupil, ["hunt", "arena"]);

  await visit(pupil, `${address}#/level/${readFileSync("tests/fixtures/level-code.txt", "utf8").trim()}`);
  await button(pupil, "Play").click();
  await expect(pupil.locator("canvas#arena")).toBeVisible();

  await visit(pupil, contest);
  await expect(pupil.locator("footer .logos img")).toBeVisible();
  const { code, score } = await compete(pupil, "", { team: "Porto", nickname: "Ada", seconds: 5 });
  await paste(page, code);
  await expect(page.locator("tbody .score")).toHaveText(String(score));

  const frame = await openSchool(pupil, host, framed);
  await frame.locator("a[href='#/hunt']").click();
  await PLAY.hunt(frame);
  expect(asked).toEqual(new Set(["/sea.html", "/school.html"]));
});

test("the desk's one file works from a disk, with no request", async ({ page, context, scratch }) => {
  for (const path of ["dist", "LICENSE", "assets/locales"]) cpSync(path, join(scratch, path), { recursive: true });
  execFileSync(process.execPath, [resolve("www/build/package.js")], { cwd: scratch });
  const [desk, asked] = [pathToFileURL(join(scratch, "release/rockpool-teacher.html")).href, []];
  context.on("request", (request) => /^(data|blob):/.test(request.url()) || asked.push(request.url()));
  await openDesk(page, desk);
  await expect(page.getByText("Enter the arcade's public address")).toBeVisible();
  await field(page, "Project title").fill("Clean Seas");
  await expect(preview(page).locator("footer")).toContainText("Clean Seas");

  const started = page.waitForEvent("download");
  await button(page, "Download HTML file").click();
  await (await started).saveAs(join(scratch, "sea.html"));
  expect(asked).toEqual([desk]);
  await visit(page, pathToFileURL(join(scratch, "sea.html")).href);
  await expect(page.locator("footer")).toContainText("Clean Seas");
  await playEach(page, ["hunt"]);
});

test("the desk and its preview run under a strict Content-Security-Policy", async ({ page, host }) => {
  host.headers["Content-Security-Policy"] =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:";
  await openDesk(page, `${host.upload()}teacher/`);
  await field(page, "Project title").fill("Clean Seas");
  await expect(preview(page).locator("footer")).toContainText("Clean Seas");
});
