// What a release hands out: the zip, and the one-file edition.

import { unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILT } from "./support/host.js";
import { SANDBOX, openSchool } from "./support/school.js";
import { expect, expectPictures, offlineReady, playEach, test, visit } from "./support/test.js";

const EVERYTHING = ["hunt", "pet", "arena", "designer"];

/** The addresses that are asked for from now on, but for those that hold their own content. */
function requests(context) {
  const asked = [];
  context.on("request", (request) => /^(data|blob):/.test(request.url()) || asked.push(request.url()));
  return asked;
}

test("the zip, unpacked outside the checkout, runs every game", async ({ page, host, scratch }) => {
  for (const path of ["dist", "LICENSE", "assets/locales"]) cpSync(path, join(scratch, path), { recursive: true });
  execFileSync(process.execPath, [resolve("www/build/package.js")], { cwd: scratch });
  expect(readFileSync(join(scratch, "release/rockpool.html")).equals(readFileSync("dist/rockpool.html"))).toBe(true);
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(scratch, "release/rockpool-site.zip"))))) {
    mkdirSync(dirname(join(host.root, "unpacked", path)), { recursive: true });
    writeFileSync(join(host.root, "unpacked", path), bytes);
  }
  await visit(page, `${host.address}unpacked/`);
  await offlineReady(page);
  await playEach(page);
});

test("the one file is under 2 MB", () => {
  expect(statSync("dist/rockpool.html").size).toBeLessThan(2_000_000);
});

test("the one file plays and saves from a disk, with no request", async ({ page, context, scratch }) => {
  const copy = join(scratch, "sea games.html");
  copyFileSync("dist/rockpool.html", copy);
  const [address, asked] = [pathToFileURL(copy).href, requests(context)];
  await visit(page, address);
  await expectPictures(page);
  await playEach(page, EVERYTHING);
  expect(asked).toEqual([address]);
  await visit(page, address);
  await expect(page.getByText(/Your best: [1-9]/)).toBeVisible();
});

test("the one file plays in a scripts-only sandbox, with no request", async ({ page, context, host }) => {
  const [address, asked] = [host.write("upload.html", readFileSync("dist/rockpool.html")), requests(context)];
  const frame = await openSchool(page, host, address, SANDBOX);
  await expectPictures(frame);
  await playEach(frame, EVERYTHING);
  expect(asked).toEqual([page.url(), address]);
});

test("the glue has no externref, on which Safari 15 crashes", () => {
  const glue = readFileSync(`dist/${BUILT.glue()}`, "utf8");
  // Minifying keeps the names of the wasm's exports, and the table of references would be one.
  expect(glue).toContain("__wbindgen_start");
  expect(glue.match(/\w*externref\w*/gi)).toBeNull();
});
