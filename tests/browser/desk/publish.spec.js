import { scan } from "../support/files.js";
import { button, expect, field, link, open, radio, ready, reload, stored, test } from "../support/test.js";
import { HOSTILE, LOGO, countPages, createContest, entry, openDesk, pick, preview, print } from "./steps.js";

test("a player never downloads the desk", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await open(page);
  expect(asked.filter((address) => /\/arcade-\w+\.wasm$/.test(address))).toHaveLength(1);
  expect(asked.filter((address) => address.includes("teacher"))).toEqual([]);
});

test("the form is previewed and remembered, and its link and embed code carry it", async ({ page, newProfile }) => {
  await openDesk(page);
  await field(page, "Survival Arena").uncheck();
  await page.getByRole("combobox", { name: "Language for pupils" }).selectOption("de");
  await field(page, "Start with sound on").uncheck();
  await radio(page, "Reef Rescue").check();
  await radio(page, "30 s").check();
  await field(page, "Project title").fill(HOSTILE);
  await field(page, "Project number").fill("KA210-7");
  await field(page, "Funding line").fill("Co-funded by the European Union");
  await expect(page.getByText("normally goes with the disclaimer")).toBeVisible();
  await field(page, "Disclaimer").fill("Our own\nviews.");
  await pick(page, "Add a logo", LOGO);
  await expect(preview(page).locator("footer .logos img")).toBeVisible();
  await expect(preview(page).locator("footer")).toContainText(`${HOSTILE} (KA210-7)`);

  const [address, iframe] = [await field(page, "Link").inputValue(), await field(page, "Embed code").inputValue()];
  await reload(page);
  await expect(field(page, "Link")).toHaveValue(address);
  await expect(field(page, "Survival Arena")).not.toBeChecked();
  await expect(button(page, "Remove logo 1")).toBeVisible();
  expect(Object.keys(await stored(page)).filter((key) => !key.startsWith("rockpool-desk:"))).toEqual([]);

  const pupil = await newProfile();
  await pupil.goto(address);
  await ready(pupil);
  await expect(pupil.locator("html")).toHaveAttribute("lang", "de");
  await expect(pupil.locator("#mute")).toHaveAttribute("aria-pressed", "true");
  await expect(pupil.locator("a[href='#/arena']")).toBeHidden();
  await pupil.locator("a[href='#/hunt']").click();
  await reload(pupil);
  await expect(pupil.locator("#screen :checked")).toHaveCount(2);
  for (const value of ["rescue", "30"]) await expect(pupil.locator(`[value='${value}']`)).toBeChecked();
  await expect(pupil.locator("footer .theirs")).toHaveText("Our own views.");
  await expect(pupil.locator("footer .ours")).toBeHidden();

  await pupil.goto("./embed/");
  await pupil.setContent(iframe);
  await expect(pupil.locator("iframe")).toHaveAttribute("title", HOSTILE);
  await expect(pupil.frameLocator("iframe").locator("html[data-embed] footer")).toContainText(HOSTILE);
});

test("a school can turn the footer off", async ({ page }) => {
  await openDesk(page);
  await expect(preview(page).locator("html[data-ready] footer")).toBeVisible();
  await field(page, "Show the Erasmus+ footer").uncheck();
  await page.goto(await field(page, "Link").inputValue());
  await ready(page);
  await expect(page.locator("footer")).toBeHidden();
});

test("an address that pupils cannot reach is warned of, and a good one prints as a QR code", async ({ page }) => {
  await openDesk(page);
  await expect(page.getByText("it works only on this computer")).toBeVisible();
  await entry(page, "Public address").fill("our school");
  await expect(page.getByText("This is not a web address.")).toBeVisible();
  await expect(field(page, "Link")).toBeHidden();
  await entry(page, "Public address").fill("school.example/sea");
  await expect(page.locator("#publish-doubt")).toBeEmpty();
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await print(page, "Print QR code");
  expect(await scan(page.locator(".poster .qr"))).toBe("https://school.example/sea/");
  expect(await countPages(page)).toBe(1);
});

test("a bad logo, a long text and no games each get a clear message, and nothing typed is lost", async ({ page }) => {
  test.slow();
  await openDesk(page);
  const logos = [
    [Buffer.from("%PDF-1.7"), "not a picture that can be shown"],
    [Buffer.alloc(30 * 2 ** 20 + 1), "larger than the limit of 30 MB"],
    [LOGO.subarray(0, 12), "not a picture that can be shown"],
  ];
  for (const [buffer, why] of logos) {
    await pick(page, "Add a logo", buffer);
    await expect(page.getByText(why)).toBeVisible();
  }
  await expect(button(page, "Remove logo 1")).toBeHidden();

  await field(page, "Project number").fill("7".repeat(81));
  await button(page, "Download HTML file").click();
  await expect(
    page.getByText("Project number: this can have 80 characters at most.").filter({ visible: true }),
  ).toHaveCount(3);
  await reload(page);
  await expect(field(page, "Project number")).toHaveValue("7".repeat(81));
  for (const game of ["Plastic Hunt", "Survival Arena", "Pocket Pet"]) await field(page, game).uncheck();
  await expect(page.getByText("Choose at least one game.")).toBeVisible();
});

test("without rockpool.html on the site, a download says what is missing", async ({ page, problems }) => {
  problems.allow(/404/);
  await page.route("**/rockpool.html", (route) => route.fulfill({ status: 404 }));
  await openDesk(page);
  await button(page, "Download SCORM package").click();
  await expect(page.getByText("The file rockpool.html could not be fetched")).toBeVisible();
});

test("the lesson plan takes 45 minutes, and prints with its sourced facts", async ({ page }) => {
  await openDesk(page, "./teacher/#/lesson");
  const minutes = await page.locator(".steps b").allTextContents();
  expect(minutes.reduce((sum, text) => sum + parseInt(text), 0)).toBe(45);
  await print(page, "Print");
  await expect(page.getByText("Chiba et al., Marine Policy, 2018")).toBeVisible();
  await expect(page.getByRole("navigation")).toBeHidden();
  expect(await countPages(page)).toBe(3);
});

test("the privacy page erases the desk's data, and leaves the players", async ({ page }) => {
  await open(page);
  const players = await stored(page);
  await openDesk(page);
  await field(page, "Project title").fill("Clean Seas");
  await createContest(page);
  await field(page, "Result codes").fill("Ada Lovelace: mine is coming");
  await link(page, "Privacy").click();
  await button(page, "Erase the desk's data").click();
  await button(page, "Erase").click();
  expect(await stored(page)).toEqual(players);
  await link(page, "Publish").click();
  await expect(field(page, "Project title")).toBeEmpty();
  await createContest(page, "Autumn");
  await expect(field(page, "Result codes")).toBeEmpty();
  await expect(page.locator("body")).not.toContainText("Sea Cup");
});

test("Erase also clears what was typed or pasted in another tab of the desk", async ({ page, context }) => {
  const second = await context.newPage();
  await openDesk(page, "./teacher/#/privacy");
  await openDesk(second);
  await createContest(second);
  await field(second, "Result codes").fill("Ada Lovelace: mine is coming");
  await button(second, "New contest").click();
  await field(second, "Contest name").fill("Ada's class");
  await button(page, "Erase the desk's data").click();
  await button(page, "Erase").click();
  await expect(field(second, "Contest name")).toBeEmpty();
  await expect(field(second, "Result codes")).toBeEmpty();
  await expect(second.locator("body")).not.toContainText("Sea Cup");
  expect(await stored(second)).toEqual({});
});
