import { DEVICES, centreOf, thumbs } from "../support/devices.js";
import { button, expect, field, heading, open, ready, reload, stored, test } from "../support/test.js";
import { LAPTOP, board, exported, place, said, selected, share, slider, spot, tool, win } from "./steps.js";
import { importLevel, inDrawer, storedLevels } from "./steps.js";

/** What each device builds, after the start and the exit. */
const BUILT = [
  { kind: "block", x: 400, y: 140, width: 200, height: 120 },
  { kind: "slow_bouncer", x: 800, y: 600, angle: 180, second: 0 },
  { kind: "patroller", x: 900, y: 140, second: 15, path: [[700, 220]] },
  { kind: "patroller", x: 860, y: 180 },
];

function mouseOf({ mouse }) {
  return {
    press: DEVICES.mouse.press,
    tap: ({ x, y }) => mouse.click(x, y),
    async drag(from, to) {
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 3 });
      await mouse.up();
    },
  };
}

async function fingerOf(page) {
  const touch = await thumbs(page);
  return {
    press: DEVICES.touch.press,
    tap: ({ x, y }) => page.touchscreen.tap(x, y),
    async drag(from, to) {
      for (const at of [from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to]) await touch(at);
      await touch();
    },
  };
}

async function buildByPointer(page, { press, tap, drag }) {
  const put = async (name, at) => {
    await press(tool(page, name));
    await tap(await spot(page, at));
  };
  const pull = async (from, to) => drag(await spot(page, from), await spot(page, to));

  await put("Block", [300, 200]);
  await pull([300, 200], [400, 140]);
  await pull([460, 180], [500, 200]);
  await put("Urchin", [800, 600]);
  await pull([850, 650], [700, 600]);
  await put("Crab", [900, 140]);
  await pull([700, 140], [700, 220]);
  const track = page.locator(".track");
  await inDrawer(page, async () => drag(await centreOf(track.locator("[data-selected]")), await centreOf(track)));
  await press(button(page, "Duplicate"));
  await put("Rock", [400, 560]);
  await press(button(page, "Delete"));
  expect((await exported(page)).things.slice(2)).toMatchObject(BUILT);

  await press(button(page, "Grid"));
  await put("Rock", [410, 570]);
  const { x, y } = (await exported(page)).things.at(-1);
  expect(Math.hypot(x - 410, y - 570), "distance from the tap, with the grid off").toBeLessThan(7);
}

test.describe("on a laptop", () => {
  test.use({ viewport: LAPTOP });
  test.beforeEach(({ page }) => open(page, "designer"));

  test("a level is built, tested, shared, and won by someone else", async ({ page, newProfile }) => {
    await buildByPointer(page, mouseOf(page));
    await field(page, "Level name").fill("Crab alley");
    await slider(page, "Length").fill("5");
    const level = await exported(page);

    await button(page, "Test").click();
    await win(page);
    await button(page, "Back to the designer").click();
    expect(await storedLevels(page)).toEqual([level]);
    await button(page, "Undo").click();
    await expect(slider(page, "Length")).toHaveValue("30");
    await button(page, "Redo").click();

    const friend = await newProfile({ viewport: { width: 640, height: 360 } });
    await friend.goto((await share(page)).link);
    await ready(friend);
    await expect(heading(friend, "Crab alley")).toBeVisible();
    await button(friend, "Play").click();
    await win(friend);
    await button(friend.getByRole("dialog"), "Back").click();
    await button(friend, "Remix").click();
    expect(await exported(friend)).toEqual(level);
  });

  test("the same level is built by keyboard alone", async ({ page }) => {
    const keys = async (...runs) => {
      for (const run of runs) {
        const [key, times = 1] = run.split("*");
        for (let count = 0; count < times; count++) await page.keyboard.press(key);
      }
    };
    const reach = async (control, key) => {
      const isFocused = () => control.evaluate((node) => node === document.activeElement);
      for (let presses = 0; presses < 30 && !(await isFocused()); presses++) await keys(key);
      await expect(control).toBeFocused();
    };
    const take = async (name) => {
      await reach(tool(page, name), "ArrowDown");
      await keys("Tab");
    };

    await reach(tool(page, "Select"), "Tab");
    await take("Block");
    await keys("Shift+ArrowLeft*2", "Shift+ArrowUp*2", "Enter", "Escape", "ArrowLeft*2", "ArrowUp");
    await keys("Enter", "ArrowRight*2", "ArrowDown", "Shift+Tab");
    await take("Urchin");
    await keys("Shift+ArrowRight*3", "ArrowRight*3", "Shift+ArrowDown*4", "ArrowDown*2", "Enter", "Escape");
    await keys("Enter", "ArrowRight*9", "Shift+Tab");
    await take("Crab");
    await keys("Shift+ArrowRight", "Shift+ArrowUp*4", "ArrowUp*3", "Enter", "Escape", "Enter", "ArrowDown*4");
    await reach(slider(page, "Appears after"), "Tab");
    await keys("ArrowRight*15");
    await reach(board(page), "Shift+Tab");
    await keys("Control+d", "Control+d", "Delete", "Control+z", "Control+y");
    expect((await storedLevels(page))[0].things.slice(2)).toMatchObject(BUILT);

    await reach(button(page, "Grid"), "Shift+Tab");
    await keys("Enter", "Tab*2", "n", "ArrowRight");
    await expect(selected(page)).toHaveText("Start at 162, 360");
    await reach(button(page, "Test"), "Shift+Tab");
    await keys("Enter");
    await expect(page.locator("canvas#arena")).toBeVisible();
  });

  test("a drag is one step to undo, and so is a slide", async ({ page }) => {
    const [{ drag }, speed] = [mouseOf(page), slider(page, "Enemy speed")];
    const first = await exported(page);
    await drag(await spot(page, [160, 360]), await spot(page, [400, 200]));
    const dragged = await exported(page);
    await speed.scrollIntoViewIfNeeded();
    const middle = await centreOf(speed);
    await drag(middle, { ...middle, x: middle.x + 40 });
    const slid = await speed.inputValue();
    await drag(middle, { ...middle, x: middle.x - 60 });
    expect(new Set(["100", slid, await speed.inputValue()]).size).toBe(3);

    await button(page, "Undo").click();
    await expect(speed).toHaveValue(slid);
    await button(page, "Undo").click();
    expect(await storedLevels(page)).toEqual([dragged]);
    await button(page, "Undo").click();
    expect(await storedLevels(page)).toEqual([first]);
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a picture dragged from the palette lands on the grid, also after a turn", async ({ page }) => {
    const { drag } = mouseOf(page);
    await place(page, "Urchin", [800, 500]);
    await drag(await spot(page, [850, 550]), await spot(page, [700, 500]));
    await drag(await centreOf(tool(page, "Rock")), await spot(page, [406, 206]));
    await expect(selected(page)).toHaveText("Rock at 400, 200");
  });

  test("a problem is pointed at, and blocks Test and Share but not Save", async ({ page }) => {
    await place(page, "Urchin", [220, 360]);
    await place(page, "Rock", [640, 100]);
    for (const name of ["Test", "Share"]) {
      await expect(button(page, name)).toBeDisabled();
      await button(page, name).click({ force: true });
      await expect(said(page, "Fix this first")).toBeVisible();
      await expect(page.getByRole("dialog")).toHaveCount(0);
    }
    await button(page, "Save").click();
    await expect(said(page, "Saved in My levels")).toBeVisible();
    expect((await storedLevels(page))[0].things).toHaveLength(4);

    await place(page, "Rock", [640, 600]);
    await button(page, "Urchin: this is too close to the start.").click();
    await expect(selected(page)).toHaveText("Urchin at 220, 360");
    await button(page, "Delete").click();
    await expect(button(page, "Test")).toBeEnabled();
    await expect(button(page, "Share")).toBeEnabled();
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("the same level is built by touch", async ({ page }) => {
    await open(page, "designer");
    await buildByPointer(page, await fingerOf(page));
  });
});

for (const address of ["./#/designer", "designer/"]) {
  test(`a reload during Test returns to the level being tested, at ${address}`, async ({ page }) => {
    await page.goto(address);
    await ready(page);
    await button(page, "My levels").click();
    await button(page, "Kelp Forest").click();
    await button(page, "Test").click();
    await expect(page.locator("canvas#arena")).toBeVisible();
    await reload(page);
    await expect(field(page, "Level name")).toHaveValue("Kelp Forest");
  });
}

test("typing a level's name does not repaint the board, and a new look does", async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  await open(page, "designer");
  const paintsFor = (name, value) =>
    board(page).evaluate(
      (canvas, [name, value]) => {
        let paints = 0;
        canvas.getContext("2d").clearRect = () => paints++;
        const control = document.querySelector(`[name=${name}]`);
        control.value = value;
        control.dispatchEvent(new Event("input", { bubbles: true }));
        return paints;
      },
      [name, value],
    );
  expect([await paintsFor("name", "Reef"), await paintsFor("look", "ice")]).toEqual([0, 1]);
});

test("a level of 2,000 things opens, takes no more, and plays", async ({ page }) => {
  await open(page, "designer");
  const kinds = [{ kind: "coin" }, { kind: "slow_bouncer", angle: 0 }];
  const crowd = Array.from({ length: 1998 }, (_, index) => ({
    ...kinds[index % 2],
    x: 60 + (index % 111) * 10,
    y: 50 + Math.floor(index / 111) * 5,
    second: index % 5,
  }));
  await importLevel(page, "Crowd", crowd);
  const before = await stored(page);
  await place(page, "Rock", [640, 600]);
  await expect(said(page, "things at most")).toBeVisible();
  expect(await stored(page)).toEqual(before);
  await button(page, "Test").click();
  await win(page);
});
