// Reads the files in assets/locales.

import { readFileSync } from "node:fs";
import { listFiles } from "./sources.js";

/** @typedef {Record<string, any>} Words */

/**
 * @param {string} name
 * @returns {Words}
 */
function readLanguage(name) {
  try {
    const words = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(`assets/locales/${name}`)));
    const [code] = Intl.getCanonicalLocales(words["language.code"].trim());
    return { ...words, "language.code": code };
  } catch {
    throw new Error(`${name} is not a language file in UTF-8. To learn why: ./arcade check assets/locales/${name}`);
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
 * A classic script, since nothing else loads from a disk, where the failure page needs its words.
 * @param {Words} words
 */
export function languageScript(words) {
  return `(window.rockpoolWords=window.rockpoolWords||{})["${words["language.code"]}"]=${JSON.stringify(words)}`;
}
