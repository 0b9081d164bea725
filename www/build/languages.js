// Turns the files in assets/locales into the scripts that the pages load.

import { readFileSync } from "node:fs";
import { listFiles } from "./sources.js";

/** @typedef {Record<string, any>} Words */

/** Players never download the words with these keys. */
const DESK_ONLY = /^(desk|lesson|privacy)\./;
const NEVER_SHOWN = /^(format|glossary|check\..*)$/;

/**
 * As any editor may have saved it.
 * @param {string} name
 * @returns {Words}
 */
function readLanguage(name) {
  const bytes = readFileSync(`assets/locales/${name}`);
  const text = new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
  try {
    const words = JSON.parse(text);
    const [code] = Intl.getCanonicalLocales(words["language.code"].trim());
    return { ...words, "language.code": code };
  } catch {
    throw new Error(`${name} cannot be read. To learn why: ./arcade check assets/locales/${name}`);
  }
}

export const english = () => readLanguage("en.json");

/**
 * With English for each word that is missing or empty.
 * @param {Words} words
 * @returns {Words}
 */
export function completed(words) {
  const isText = (/** @type {unknown} */ entry) => typeof entry === "string" && entry.trim() !== "";
  const usable = (/** @type {string} */ key) => isText(words[key]) || isText(words[key]?.other);
  return Object.fromEntries(Object.entries(english()).map(([key, entry]) => [key, usable(key) ? words[key] : entry]));
}

/** In the order of their own names. */
export function languages() {
  const all = listFiles("assets/locales")
    .filter((name) => name.toLowerCase().endsWith(".json"))
    .map((name) => completed(readLanguage(name)));
  const codes = all.map((words) => words["language.code"]);
  const twice = codes.find((code, index) => codes.indexOf(code) !== index);
  if (twice) throw new Error(`Two files in assets/locales have the "language.code" ${twice}`);
  return all.sort((a, b) => a["language.name"].localeCompare(b["language.name"], "en"));
}

/**
 * A classic script, since nothing else loads from a disk or in a sandbox.
 * @param {Words} words
 * @param {"arcade" | "desk"} page
 */
export function languageScript(words, page) {
  const shown = Object.entries(words).filter(
    ([key]) => !NEVER_SHOWN.test(key) && (page === "desk" || !DESK_ONLY.test(key)),
  );
  // It may end up inside a page, where a `<` could close it.
  const json = JSON.stringify(Object.fromEntries(shown)).replaceAll("<", "\\u003c");
  return `(window.rockpoolWords=window.rockpoolWords||{})["${words["language.code"]}"]=${json}`;
}
