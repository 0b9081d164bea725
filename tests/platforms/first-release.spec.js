// A player and a teacher of the first release, as it was really built, take this one through its service worker.

import { execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { BUILT } from "../browser/hosting/support/host.js";
import { PLAY, button, comeBack, expect, field, go, install, playEach } from "../browser/hosting/support/test.js";
import { run, stored, takeUpdate, test, visit } from "../browser/hosting/support/test.js";

const COMMIT = "b635ee1";
const CHECKOUT = `target/release-${COMMIT}`;

test.beforeAll(() => {
  test.setTimeout(1_800_000);
  if (existsSync(`${CHECKOUT}/dist/service-worker.js`)) return;
  mkdirSync(CHECKOUT, { recursive: true });
  execSync(`git archive ${COMMIT} | tar -x -C ${CHECKOUT}`);
  execSync("./arcade build", { cwd: CHECKOUT, stdio: "inherit" });
});

test("the first release updates to this one, with every kind of progress intact", async ({ page, host }) => {
  host.headers = { "Cache-Control": "max-age=600" };
  cpSync(`${CHECKOUT}/dist`, join(host.root, "rockpool"), { recursive: true });
  const site = `${host.address}rockpool/`;
  await visit(page, `${site}teacher/`);
  await field(page, "Project title").fill("Clean Seas");
  await install(page, `${site}?seed=1`);
  await playEach(page, ["hunt", "pet"]);
  await go(page, "designer");
  await field(page, "Level name").fill("Old reef");
  await button(page, "Save").click();
  await go(page, "arena");
  await PLAY.arena(page);
  await run(page, 3);
  await button(page, "Pause").click();
  await button(page, "Save").click();
  const health = await page.getByRole("meter").first().getAttribute("aria-valuenow");
  await go(page, "");
  const [before, coins] = [await stored(page), await page.locator("#wallet").textContent()];
  const best = await page
    .getByText(/Your best: \d+/)
    .first()
    .textContent();
  expect(Number(coins)).toBeGreaterThan(0);
  await expect(page.locator("html")).not.toHaveAttribute("data-release", BUILT.release());

  host.upload();
  expect(await comeBack(page)).toBe("installed");
  await takeUpdate(page, BUILT.release());
  await visit(page, `${site}teacher/`);
  await expect(field(page, "Project title")).toHaveValue("Clean Seas");
  host.stop();
  await visit(page, site);
  expect(Object.keys(await stored(page))).toEqual(expect.arrayContaining(Object.keys(before)));
  await expect(page.locator("#warning")).toBeHidden();
  await expect(page.locator("#wallet")).toHaveText(coins);
  await expect(page.getByText(best)).toBeAttached();
  await go(page, "pet");
  await expect(page.getByText("Pip · baby")).toBeVisible();
  await go(page, "designer");
  await page.locator("[data-action=library]").click();
  await expect(page.getByRole("dialog").getByText("Old reef")).toBeVisible();
  await go(page, "arena/load");
  await button(page, "Load").first().click();
  await expect(page.getByText("so its level starts again")).toBeVisible();
  await expect(page.getByRole("meter").first()).toHaveAttribute("aria-valuenow", health);
});
