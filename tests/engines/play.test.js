// Firefox and WebKit play each game from dist/, and arrive at the same states as the native build.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import { listen, staticFiles } from "../../www/build/serve.js";
import { read } from "../../www/build/sources.js";
import askOracle from "../browser/support/ask-oracle.js";
import { givePlayers, pickUpgrades } from "../browser/support/helpers.js";
import { oracle, replay } from "../browser/support/oracle.js";
import { ENGINES, launch } from "./browsers.js";
import { until } from "./webdriver.js";

const ENTER = "\uE007";

/** WebDriver cannot run a script before the page's own, so the server puts this in the page. */
const PRELUDE = `<script>
  problems = [];
  addEventListener("error", ({ message }) => problems.push(message));
  addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
  addEventListener("rockpool-crash", ({ detail }) => problems.push(detail));
  if (location.search.includes("stepped")) {
    localStorage.clear();
    ${read("tests/browser/support/frames.js")}
    // Reduced motion switches off the freeze on a hit, so that frames map exactly to ticks.
    const match = matchMedia.bind(window);
    matchMedia = (query) => match(query.includes("reduced-motion") ? "all" : query);
  }
</script>`;

async function serve() {
  const page = read("dist/index.html").replace("</title>", (end) => end + PRELUDE);
  const server = createServer((request, response) =>
    /^\/(index\.html)?(\?|$)/.test(request.url)
      ? response.writeHead(200, { "Content-Type": "text/html" }).end(page)
      : staticFiles("dist")(request, response),
  );
  return listen(server.unref(), 0);
}

/** Each starts on its route, and leaves the game paused or over. */
const GAMES = {
  async hunt(browser, script) {
    await browser.click("button", "Start");
    await replay(browser, script, { hertz: 6 });
  },
  async pet(browser, script) {
    await browser.click("button", "Start");
    await browser.type("#pet-name", `Pip${ENTER}`);
    // A hidden field keeps the focus until the next real frame, and would take the keys as typing.
    await until("the name field lets go", () => browser.evaluate(() => document.activeElement.id !== "pet-name"));
    await replay(browser, script, { hertz: 6 });
  },
  async arena(browser, script) {
    await browser.click("button", "New game");
    await browser.click("label", "Easy");
    await givePlayers(browser, { reached: 9, owned: ["pass-9"] });
    await browser.find("select[name=level]");
    await browser.evaluate(() => {
      const levels = document.querySelector("select[name=level]");
      levels.value = "9";
      levels.dispatchEvent(new Event("input", { bubbles: true }));
    });
    await browser.click("button", "Start");
    await pickUpgrades(browser);
    await replay(browser, script, { hertz: 6 });
    await browser.click("button[aria-label=Pause]");
  },
};

askOracle();
const site = await serve();

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, { skip: !engine.program && !process.env.CI && "it is not installed" }, async (suite) => {
    assert(engine.program, `${name} is not installed`);
    const browser = await launch(engine, (end) => suite.after(end));
    suite.diagnostic(`${name} ${browser.version}`);
    const open = async (address) => {
      await browser.goto("about:blank");
      await browser.goto(site + address);
      await browser.find("html[data-ready]:not([data-parts-pending])");
    };
    const check = (title, steps) =>
      suite.test(title, async () => {
        await steps();
        assert.deepEqual(await browser.evaluate(() => window.problems ?? []), []);
      });

    for (const [game, play] of Object.entries(GAMES)) {
      await check(`${game} has the native checksum`, async () => {
        const { script } = oracle()[game];
        await open(`?stepped&seed=${script.seed}#/${game}`);
        await play(browser, script);
        const checksum = await browser.evaluate(() => document.querySelector("[data-checksum]").dataset.checksum);
        assert.equal(Number(checksum), script.checksum);
      });
    }

    await check("the one-file edition plays in real time", async () => {
      await open("rockpool.html#/hunt");
      await browser.click("button", "Start");
      await until("a click on litter scores", async () => {
        await browser.click("[data-item]");
        return browser.evaluate(() => Number(document.querySelector("#score").textContent));
      });
    });

    await check("the desk previews in German, and replays a contest's codes to their native scores", async () => {
      const { contest, results } = JSON.parse(read("tests/fixtures/desk-contest.json"));
      const fill = (name, text) =>
        browser.evaluate(([name, text]) => (document.querySelector(`[name=${name}]`).value = text), [name, text]);
      await open("teacher/?lang=de");
      await until("the preview runs", () =>
        browser.evaluate(
          () => document.querySelector("iframe")?.contentDocument.querySelector("[data-ready][lang=de]") && true,
        ),
      );
      await browser.click("a[href='#/contest']");
      assert.equal(await browser.evaluate(() => document.body.scrollWidth - document.body.clientWidth), 0);
      await fill("join", contest);
      // WebKitGTK moves a button at the window's edge clear of its scrollbar, between the press and the release.
      await browser.evaluate(() => document.querySelector("[data-action=join]").scrollIntoView({ block: "center" }));
      await browser.click("[data-action=join]");
      await fill("codes", results.join(" "));
      await browser.click("[data-action=check]");
      await browser.find("tbody .score");
      const scores = await browser.evaluate(() =>
        [...document.querySelectorAll("tbody .score")].map((cell) => cell.textContent),
      );
      assert.deepEqual(scores, ["4240", "3400"]);
    });

    await check("the service worker stores the release", async () => {
      await open("");
      await browser.find("html[data-offline]");
    });
  });
}
