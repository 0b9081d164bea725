import { firstVisit } from "../support/first-visit.js";
import { expect, playEach, test, visit } from "./support/test.js";

/** The size reached, and 1% for other versions of the compiler and of gzip. Lower it as the arcade shrinks. */
const BUDGET = 368_000;

// It fetches the other languages and the rest of the site, but only once the arcade is running.
test.use({ serviceWorkers: "block" });

test("all that a first visit asks for to play the three games stays within the budget", async ({ page, host }) => {
  await visit(page, `${host.upload()}index.html`);
  await playEach(page);
  const parts = firstVisit();
  const counted = parts.flatMap(({ paths }) => paths.map((path) => `/rockpool/${path}`));
  expect(host.asked.filter((path) => !counted.includes(path))).toEqual([]);
  expect(parts.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(BUDGET);
});
