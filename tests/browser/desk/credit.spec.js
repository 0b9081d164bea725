// The flag, the funding line and the disclaimer, wherever a national agency looks for them.

import { button, dropShields, expect, field, link, ready, run, test } from "../support/test.js";
import { CUP, DISCLAIMER, FUNDING, addLogos, createContest, entry, joinContest } from "./steps.js";
import { countPages, enterGrant, joinCup, nicknames, openDesk, paste, preview, print } from "./steps.js";

const PAPERS = [{ format: "A4" }, { format: "Letter" }, { format: "A5" }].flatMap((paper) => [
  paper,
  { ...paper, landscape: true },
]);

async function expectCredit(place, funding = FUNDING) {
  await expect(place.locator(".emblem")).toHaveText(funding, { useInnerText: true });
  await expect(place.locator(".theirs")).toHaveText(DISCLAIMER);
  await expect(place.locator(".ours")).toBeHidden();
  expect((await place.locator(".emblem img").boundingBox()).height).toBeGreaterThanOrEqual(38);
}

async function cupWithGrant(page) {
  await openDesk(page);
  await enterGrant(page);
  await page.getByText("Add these in other languages").click();
  await page.getByRole("combobox", { name: "Language of this wording" }).selectOption("el");
  await field(page, "Funding line in that language").fill("Με συγχρηματοδότηση");
  await joinCup(page);
  await paste(page, CUP.results.join(" "));
  await expect(nicknames(page)).toHaveCount(2);
}

test("an edition's first screen has the credit, whichever it is, in the reader's language", async ({ page }) => {
  await cupWithGrant(page);
  await link(page, "Publish").click();
  const [site, school] = (await field(page, "Link").inputValue()).split("#/");
  for (const start of ["#/", "?embed=1#/arena", "?games=pet#/pet", "?shared=1#/", "designer/#/designer"]) {
    await page.goto(site + start + school);
    await ready(page);
    await expectCredit(page.locator("footer"));
  }
  await page.goto(`${site}?lang=el#/${school}`);
  await ready(page);
  await expectCredit(page.locator("footer"), "Με συγχρηματοδότηση");
});

for (const [width, height] of [
  [360, 640],
  [1366, 768],
]) {
  test(`at ${width} px, every game has the credit one tap away, and waits meanwhile`, async ({ page }) => {
    await openDesk(page);
    await enterGrant(page);
    await page.goto(await field(page, "Link").inputValue());
    await page.setViewportSize({ width, height });
    await ready(page);
    for (const [route, name] of [
      ["hunt", "Show the whole disclaimer"],
      ["pet", "About this project"],
      ["arena/new", "About this project"],
    ]) {
      await page.evaluate((route) => (location.hash = `#/${route}`), route);
      if (route !== "pet") await button(page, "Start").click();
      await run(page, 1);
      const covered = await button(page, name).evaluate((own) => {
        const box = own.getBoundingClientRect();
        return [...document.querySelectorAll(".hud .reading, .hud button")].filter((other) => {
          const { left, right, top, bottom } = other.getBoundingClientRect();
          return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
        }).length;
      });
      expect(covered, route).toBe(0);
      await button(page, name).click();
      await expectCredit(page.getByRole("dialog", { name: "About this project" }));
      await button(page, "Close").click();
      if (route !== "pet") await expect(button(page, "Resume")).toBeVisible();
      await dropShields(page);
    }
  });
}

test("the projector, the poster and every page of the lesson plan have it", async ({ page }) => {
  await cupWithGrant(page);
  for (const view of ["Projector view", "Show the QR code on the projector"]) {
    await button(page, view).click();
    await expectCredit(page.getByRole("dialog"));
    await button(page, "Close").click();
  }
  await print(page, "Print QR code");
  await expectCredit(page.locator(".poster"));
  for (const paper of PAPERS) expect(await countPages(page, paper), JSON.stringify(paper)).toBe(1);
  await page.emulateMedia({ media: "screen" });
  await link(page, "Lesson plan").click();
  await print(page, "Print");
  for (const index of [0, 1, 2]) await expectCredit(page.locator(".lesson .credit").nth(index));
  expect(await countPages(page)).toBe(3);
});

test("certificates come in each team's language, need not show a place, and drop a removed pupil", async ({ page }) => {
  await cupWithGrant(page);
  await page.getByText("Certificate options").click();
  await page.getByRole("combobox", { name: "Βόλος" }).selectOption("el");
  await field(page, "Show each pupil's place").uncheck();
  await page.reload();
  await ready(page);
  await print(page, "Print certificates");
  const [zoe, ben] = ["Zoë", "Ben"].map((name) => page.locator(".certificate", { hasText: name }));
  await expect(zoe.locator(".place")).toHaveText("Σκορ 4240");
  await expect(ben.locator(".place")).toHaveText("Score 3400");
  await expectCredit(zoe, "Με συγχρηματοδότηση");
  await expectCredit(ben);

  await page.emulateMedia({ media: "screen" });
  await button(page, "Remove Ben").click();
  await expect(ben).toHaveCount(0);
});

test("one certificate is one sheet on any paper, with nothing cut off", async ({ page }) => {
  await cupWithGrant(page);
  await link(page, "Publish").click();
  await addLogos(page, 6);
  await link(page, "Contest").click();
  await print(page, "Print certificates");
  for (const paper of PAPERS) expect(await countPages(page, paper), JSON.stringify(paper)).toBe(2);
  // The room on A5 each way, on Letter on its side and on A4, inside the margins.
  for (const [width, height] of [
    [453, 688],
    [688, 453],
    [950, 710],
    [688, 1016],
  ]) {
    await page.setViewportSize({ width, height });
    const hidden = await page
      .locator(".certificate")
      .evaluateAll((all) => all.map((one) => one.scrollHeight - one.clientHeight));
    expect(hidden, `${width} x ${height}`).toEqual([0, 0]);
  }
});

test("a partner's link gives an untouched desk its address and funding line, and leaves a used one alone", async ({
  page,
  newProfile,
}) => {
  await openDesk(page);
  await enterGrant(page);
  await entry(page, "Public address").fill("https://harbour.example/sea/");
  const address = await createContest(page);

  const partner = await newProfile();
  await joinContest(partner, address);
  await expect(partner.getByText("now has the address and the funding line of this link")).toBeVisible();
  await partner.reload();
  await expect(entry(partner, "Public address")).toHaveValue("https://harbour.example/sea/");
  await button(partner, "Show the QR code on the projector").click();
  await expect(partner.getByRole("dialog").locator(".funding")).toHaveText(FUNDING);
  await expect(partner.getByRole("dialog").locator(".ours")).toBeHidden();

  const other = await newProfile();
  await openDesk(other);
  await field(other, "Project title").fill("Our own");
  await joinContest(other, address);
  await expect(other.getByText(`This link has the funding line “${FUNDING}”`)).toBeVisible();
  await link(other, "Publish").click();
  await expect(field(other, "Project title")).toHaveValue("Our own");
  await expect(field(other, "Funding line")).toBeEmpty();
});

test("turning the footer off is warned of while there is a funding line", async ({ page }) => {
  const warning = page.getByText("With the footer off");
  await openDesk(page);
  await field(page, "Show the Erasmus+ footer").uncheck();
  await expect(warning).toBeHidden();
  await field(page, "Funding line").fill(FUNDING);
  await expect(warning).toBeVisible();
  await field(page, "Show the Erasmus+ footer").check();
  await expect(warning).toBeHidden();
});

for (const [colour, ground] of [
  ["white", [6, 24, 44, 255]],
  ["navy", [0, 0, 0, 0]],
]) {
  test(`a ${colour} logo on a clear ground can be seen on the footer`, async ({ page }) => {
    const shape = `<circle cx="60" cy="20" r="15" fill="${colour}"/>`;
    await openDesk(page);
    await addLogos(page, 1, `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="40">${shape}</svg>`);
    const logo = preview(page).locator("footer .logos img");
    const corner = await logo.evaluate(async (picture) => {
      await picture.decode();
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.drawImage(picture, 0, 0);
      return [...pen.getImageData(0, 0, 1, 1).data];
    });
    expect(corner).toEqual(ground);
  });
}
