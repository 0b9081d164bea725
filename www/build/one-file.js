// Folds a built page and all that it loads into one HTML file, which needs no server and makes no request.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { detached } from "./page.js";

/** @param {string} path Of the page. */
export function oneFile(path) {
  const file = (/** @type {string} */ address, /** @type {BufferEncoding} */ encoding = "utf8") =>
    readFileSync(join(dirname(path), address), encoding);
  const picture = (/** @type {string} */ address) => `data:image/svg+xml;base64,${file(address, "base64")}`;
  const styles = (/** @type {string} */ address) =>
    file(address).replace(/url\("(.+?)"\)/g, (_, art) => `url("${picture(art)}")`);
  const page = detached(readFileSync(path, "utf8"));
  const languages = [...page.matchAll(/ data-file="(.+?)"/g)].map(([, address]) => `<script>${file(address)}</script>`);

  return page
    .replace(/ data-file=".+?"/g, "")
    .replace(/"(\.\.?\/art\/[\w-]+\.svg)"/g, (_, art) => `"${picture(art)}"`)
    .replace(/<link rel="stylesheet" href="(.+?)">/, (_, address) => `<style>${styles(address)}</style>`)
    .replace(/<script src="(\S+)" data-js="(\S+)" data-wasm="(\S+)"><\/script>/, (_, loader, glue, wasm) => {
      // The glue looks for its own address, which throws in a frame that has none.
      const addressless = file(glue).replace("document.currentScript !== null", "false");
      const bytes = `<script type="text/plain" id="wasm">${file(wasm, "base64")}</script>`;
      return `${languages.join("")}${bytes}<script>${addressless}</script><script>${file(loader)}</script>`;
    });
}
