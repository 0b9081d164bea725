// What makes the site an installable app that works offline.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { features, games } from "./features.js";
import { english } from "./languages.js";
import { minifyScript } from "./minify.js";
import { fingerprint, listFiles, listNested, read } from "./sources.js";

export function manifest() {
  const words = english();
  const icon = (/** @type {string} */ name, /** @type {number} */ size, purpose = "any") => {
    return { src: `icons/${name}-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose };
  };
  const shortcut = (/** @type {string} */ game) => {
    return { name: words[`game.${game}`], url: `./#/${game}`, icons: [icon("icon", 192)] };
  };
  return JSON.stringify({
    name: words["rockpool"],
    short_name: words["rockpool"],
    description: words["about.what"],
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#06182c",
    theme_color: "#06182c",
    icons: [icon("icon", 192), icon("icon", 512), icon("maskable", 512, "maskable")],
    shortcuts: games().map(({ name }) => shortcut(name)),
  });
}

/**
 * The fingerprint of each file that can be kept offline, by its path.
 * @param {string} site
 */
export function siteFiles(site) {
  const paths = [...listFiles(site), ...listNested(site)].filter((path) => !/^embed\//.test(path));
  return Object.fromEntries(paths.map((path) => [path, fingerprint(readFileSync(join(site, path))).slice(0, 16)]));
}

/**
 * @param {string} site
 * @param {string} id
 */
export function serviceWorker(site, id) {
  const optional = features().flatMap(({ name, isOptional }) => (isOptional ? [name] : []));
  const unlessInName = (/** @type {[string, string]} */ [path, hash]) => [
    path,
    path.includes(`-${hash.slice(0, 8)}.`) ? "" : hash,
  ];
  const files = Object.fromEntries(Object.entries(siteFiles(site)).map(unlessInName));
  return `const RELEASE = ${JSON.stringify({ id, files, optional })};\n${minifyScript(read("www/service-worker.js"))}`;
}
