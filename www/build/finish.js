// Trunk runs this after it has built the two wasm bundles, to put the rest of the site beside them.
// The wasm stays in one piece here. release.js builds the site that is shipped.

import { execSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { read } from "./sources.js";

// Plain `trunk serve` must work in a fresh clone.
const packages = Object.keys(JSON.parse(read("package.json")).devDependencies);
if (!packages.every((name) => existsSync(`node_modules/${name}`))) {
  console.error("==> Installing the npm packages");
  execSync("npm ci --no-audit --no-fund --loglevel=error", { stdio: "inherit" });
}
const { writeSite } = await import("./site.js");

const site = String(process.env.TRUNK_STAGING_DIR);
// What Trunk built is only the input, and must not stay in the site.
const bundles = "target/trunk-bundles";
rmSync(bundles, { recursive: true, force: true });
cpSync(`${site}/bundles`, bundles, { recursive: true });
rmSync(`${site}/bundles`, { recursive: true });

await writeSite(site, {
  shell: read(`${site}/index.html`),
  arcade: `${bundles}/arcade`,
  packs: [],
  desk: `${bundles}/teacher`,
  isRelease: process.env.TRUNK_PROFILE === "release",
});
