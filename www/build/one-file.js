// Folds a built page and all that it loads into one HTML file, which needs no server and makes no request.

import { zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { languages } from "./languages.js";
import { bundleScript } from "./minify.js";
import { detached } from "./page.js";
import { listFiles, listNested, read } from "./sources.js";
import { arcadeKeys, deskKeys } from "./words.js";

/** What each page loads through www/files.js, and the keys of its words. */
const PAGES = {
  "index.html": { files: /^(arcade-|parts\/|(?!styles-|contrast-)[\w-]+\.css$)/, keys: arcadeKeys },
  "teacher/index.html": { files: /^teacher\/teacher-/, keys: deskKeys },
};

/**
 * Each language is a block of its own, so that the desk can leave it out. The keys would be a third of each, so they
 * are stored once.
 * @param {string[]} keys
 */
function languageBlocks(keys) {
  return languages().map((words) => {
    const lines = deflateRawSync(JSON.stringify(keys.map((key) => words[key])), { level: 9 }).toString("base64");
    return `<script type="text/plain" data-language="${words["language.code"]}">${lines}</script>`;
  });
}

/**
 * What the page needs to paint, and to say why it cannot start, is inline. The rest is in a zip inside it.
 * @param {string} site
 * @param {keyof typeof PAGES} path
 */
export async function oneFile(site, path) {
  const withPictures = (/** @type {string} */ text) =>
    text.replace(/(?:\.\.?\/)?(art\/[\w-]+\.svg)/g, (_, art) => {
      return `data:image/svg+xml;base64,${readFileSync(join(site, art), "base64")}`;
    });
  const folded = (/** @type {string} */ path) =>
    /\.(css|json)$/.test(path) ? Buffer.from(withPictures(read(join(site, path)))) : readFileSync(join(site, path));
  const paths = [...listFiles(site), ...listNested(site)].filter((file) => PAGES[path].files.test(file));
  const keys = PAGES[path].keys();
  const files = Object.fromEntries(paths.map((path) => [path, folded(path)]));
  // With a fixed date, the same sources give the same file.
  const zip = zipSync(
    { ...files, "keys.json": Buffer.from(JSON.stringify(keys)) },
    { level: 9, mtime: "2000-01-01T00:00" },
  );
  const archive = `<script type="text/plain" id="archive">${Buffer.from(zip).toString("base64")}</script>`;
  const { script: unpacker } = await bundleScript('import "./www/archive.js";');

  return withPictures(detached(read(join(site, path))))
    .replace(
      /<link rel="stylesheet" href="\.+\/(.+?)"(.*?)>/g,
      (_, sheet, id) => `<style${id}>${folded(sheet)}</style>`,
    )
    .replace(/<script src="\.+\/(loader-.+?)"(.+?)><\/script>/, (_, loader, data) => {
      return `${archive}${languageBlocks(keys).join("")}<script>${unpacker}</script><script${data}>${folded(loader)}</script>`;
    });
}
