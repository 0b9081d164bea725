// What a first visit needs of dist/ to play all three games in English.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { listFiles, listNested } from "../../../www/build/sources.js";

const PARTS = {
  wasm: /^arcade-.*\.wasm$/,
  "page, with its screens and sprites": /^index\.html$/,
  "scripts and styles": /^(arcade|loader|offline|styles)-.*\.(js|css)$/,
  words: /^locales\/en-/,
  // The other oceans load only once bought.
  "backdrops and cards": /^art\/(?!ocean-)/,
};

/** The paths of each part, and their gzipped bytes. */
export function firstVisit() {
  return Object.entries(PARTS).map(([name, pattern]) => {
    const paths = [...listFiles("dist"), ...listNested("dist")].filter((path) => pattern.test(path));
    const sizes = paths.map((path) => gzipSync(readFileSync(`dist/${path}`), { level: 9 }).length);
    return { name, paths, bytes: sizes.reduce((sum, size) => sum + size, 0) };
  });
}
