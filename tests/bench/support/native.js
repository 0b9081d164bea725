// The native half of the benchmarks, which is in src/bin/bench.

import { spawnSync } from "node:child_process";

const CARGO = ["run", "--locked", "--quiet", "--profile", "measure", "--bin", "bench", "--"];

/** `options` are those of `spawnSync`. */
export const runNative = (words, options) =>
  spawnSync("cargo", [...CARGO, ...words], { cwd: new URL("../../..", import.meta.url), ...options });
