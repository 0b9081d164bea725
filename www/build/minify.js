// Takes out of scripts, styles and markup what only a reader needs.

import { build, transformSync } from "esbuild";
import { minify } from "html-minifier-terser";

const BROWSERS = ["chrome96", "firefox98", "safari15.4"];

/**
 * Names at the top level stay, so that other scripts can use them.
 * @param {string} script
 * @param {string | string[]} target
 */
export function minifyScript(script, target = BROWSERS) {
  // Safari 15.4 has destructuring, with a corner case that esbuild would refuse to leave in.
  const supported = target === BROWSERS ? { destructuring: true } : undefined;
  return transformSync(script, { minify: true, target, supported, charset: "utf8" }).code;
}

/**
 * Joins a module and its imports into one classic script, which needs no particular MIME type.
 * @param {string} contents Its imports are relative to the project's root.
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundleScript(contents, options) {
  const { outputFiles, mangleCache } = await build({
    stdin: { contents, resolveDir: import.meta.dirname + "/../.." },
    ...{ bundle: true, format: "iife", minify: true, target: BROWSERS, supported: { destructuring: true } },
    ...options,
    write: false,
  });
  return { script: outputFiles[0].text, renamed: mangleCache ?? {} };
}

/** @param {string} styles */
export function minifyStyles(styles) {
  return transformSync(styles, { loader: "css", minify: true, target: BROWSERS, charset: "utf8" }).code;
}

/** @param {string} markup */
export function minifyMarkup(markup) {
  return minify(markup, { removeComments: true, collapseWhitespace: true, conservativeCollapse: true });
}
