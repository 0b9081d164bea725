// The browser tests of `./arcade test`: the main journeys of each feature. `--full` runs every spec.

import { defineConfig } from "@playwright/test";
import root from "../../playwright.config.js";

const SPECS = [
  ...["arena-play", "arena-progress", "coast", "companion", "determinism", "hunt", "pet", "pool", "rescue"],
  ...["access/screens", "designer/editing", "languages/fit", "players/backup"],
  ...["desk/classwork", "desk/contest", "desk/wording"],
  ...["hosting/hosts", "hosting/messages", "hosting/packages", "hosting/part-words", "hosting/size"],
];

export default defineConfig({
  ...root,
  testDir: ".",
  outputDir: "../../test-results",
  globalSetup: "./support/ask-oracle.js",
  testMatch: SPECS.map((name) => `tests/browser/${name}.spec.js`),
  grepInvert: /@full/,
});
