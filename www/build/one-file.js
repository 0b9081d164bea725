// Folds a built page and all that it loads into one HTML file, which needs no server and makes no request.

import { zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundleScript } from "./minify.js";
import { detached } from "./page.js";
import { listFiles, listNested, read } from "./sources.js";

/** What each page loads through www/files.js. */
const ARCHIVED = {
  "index.html": /^(arcade-|(parts|locales|words)\/|(?!styles-|contrast-)[\w-]+\.css$)/,
  "teacher/index.html": /^teacher\/(teacher-|locales\/)/,
};

/**
 * What the page needs to paint, and to say why it cannot start, is inline. The rest is in a zip inside it.
 * @param {string} site
 * @param {keyof typeof ARCHIVED} path
 */
export async function oneFile(site, path) {
  const withPictures = (/** @type {string} */ text) =>
    text.replace(/(?:\.\.?\/)?(art\/[\w-]+\.svg)/g, (_, art) => {
      return `data:image/svg+xml;base64,${readFileSync(join(site, art), "base64")}`;
    });
  const folded = (/** @type {string} */ path) =>
    /\.(css|json)$/.test(path) ? Buffer.from(withPictures(read(join(site, path)))) : readFileSync(join(site, path));
  const paths = [...listFiles(site), ...listNested(site)].filter((file) => ARCHIVED[path].test(file));
  // With a fixed date, the same sources give the same file.
  const zip = zipSync(Object.fromEntries(paths.map((path) => [path, folded(path)])), { mtime: "2000-01-01T00:00" });
  const archive = `<script type="text/plain" id="archive">${Buffer.from(zip).toString("base64")}</script>`;
  const { script: unpacker } = await bundleScript('import "./www/archive.js";');

  return withPictures(detached(read(join(site, path))))
    .replace(
      /<link rel="stylesheet" href="\.+\/(.+?)"(.*?)>/g,
      (_, sheet, id) => `<style${id}>${folded(sheet)}</style>`,
    )
    .replace(/<script src="\.+\/(loader-.+?)"(.+?)><\/script>/, (_, loader, data) => {
      return `${archive}<script>${unpacker}</script><script${data}>${folded(loader)}</script>`;
    });
}
