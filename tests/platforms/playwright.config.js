// The desk's downloads on the real platforms, and an update from the first release. `./arcade test --full` runs this.

import { defineConfig } from "@playwright/test";
import root from "../../playwright.config.js";

export default defineConfig({
  ...root,
  testDir: ".",
  outputDir: "../../test-results/platforms",
  // No test here replays a recorded game.
  globalSetup: undefined,
  fullyParallel: false,
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: { ...root.use, actionTimeout: 30_000 },
});
