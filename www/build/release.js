// Builds the site that is shipped, into dist/. It does without Trunk, which has no step between Cargo and
// wasm-bindgen where the wasm could be split.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { writeSite } from "./site.js";
import { read } from "./sources.js";
import { split } from "./split.js";

const TARGET = "wasm32-unknown-unknown";
const output = (/** @type {string} */ program, /** @type {string[]} */ ...options) =>
  execFileSync(program, options, { encoding: "utf8" }).trim();
const target = JSON.parse(output("cargo", "metadata", "--format-version=1", "--no-deps")).target_directory;
const scratch = join(target, "release-site");

/** A panic's message names its source file. These folders would give away the machine that built it. */
const REMAPPED = [
  `--remap-path-prefix=${process.cwd()}=.`,
  `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
  `--remap-path-prefix=${output("rustc", "--print=sysroot")}=rust`,
];

/**
 * @param {string} program
 * @param {string[]} options
 */
async function run(program, ...options) {
  const [status] = await once(spawn(program, options, { stdio: "inherit" }), "exit");
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Gives the path of the wasm.
 * @param {string} bin
 * @param {string[]} options
 */
async function compile(bin, ...options) {
  const flags = `--config=target.${TARGET}.rustflags=${JSON.stringify(REMAPPED)}`;
  await run("cargo", "rustc", "--locked", "--release", `--target=${TARGET}`, flags, `--bin=${bin}`, ...options);
  return join(target, TARGET, "release", `${bin}.wasm`);
}

/**
 * Gives the bundle.
 * @param {string} name
 * @param {string} wasm
 * @param {string[]} options
 */
async function bind(name, wasm, ...options) {
  await run(
    "wasm-bindgen",
    "--target=web",
    "--no-typescript",
    `--out-dir=${scratch}`,
    `--out-name=${name}`,
    ...options,
    wasm,
  );
  return join(scratch, name);
}

rmSync(scratch, { recursive: true, force: true });
console.error("==> Compiling the arcade");
// The splitter follows the linker's relocations, and finds its split points by name.
const whole = await compile(
  "arcade",
  "--features=split",
  "--",
  "-Clink-arg=--emit-relocs",
  "-Clink-arg=--keep-section=name",
);
console.error("==> Compiling the teacher's desk, and meanwhile splitting and optimising the arcade");
const desk = compile("teacher").then((wasm) => bind("teacher", wasm));
const packs = split(whole, join(scratch, "split"));
const arcade = await bind("arcade", join(scratch, "split/main.wasm"), "--keep-lld-exports");
const shell = read("index.html").replace(/<link\s+data-trunk[^>]*>/g, "");
await writeSite(join(scratch, "site"), { shell, arcade, packs, desk, isRelease: true });

// A build that fails leaves the last site as it was.
rmSync("dist", { recursive: true, force: true });
cpSync(join(scratch, "site"), "dist", { recursive: true });
