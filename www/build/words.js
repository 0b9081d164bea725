// Divides each language among the core and the parts, and publishes it.

import { features, pathsIn, withoutDependants } from "./features.js";
import { english, languageScript, languages } from "./languages.js";
import { expand, lobby } from "./page.js";
import { read } from "./sources.js";

/** @typedef {import("./languages.js").Words} Words */

/** Players never download the words with these keys. */
const DESK_ONLY = /^(desk|destination|lesson|lesson-name|privacy|report)\./;
/** Code in the core says these, but only for a part. They are in one file, which every part loads. */
const SHARED = new Set([
  ...["name.empty", "name.long", "players.full", "players.nicknames", "players.taken", "players.gone"],
  ...["deleted.kept", "deleted.on", "deleted.purge", "library.restore", "result.record", "link.cut", "link.altered"],
  ...["empty", "large", "encoding", "syntax", "bad_value", "cut", "newer", "no_version"].map((name) => `file.${name}`),
]);
const NEVER_SHOWN = /^(format|glossary|check\..*)$/;

export const deskKeys = () => Object.keys(english()).filter((key) => !NEVER_SHOWN.test(key));
export const arcadeKeys = () => deskKeys().filter((key) => !DESK_ONLY.test(key));

/** @param {string} markup */
function keysIn(markup) {
  return [...expand(markup).matchAll(/data-(?:t|label|tip|alt|title)="([^"]+)"/g)].map(([, key]) => key);
}

/**
 * The keys in the core's file, the shared file and each feature's. A key that several features say is in each of theirs.
 * @returns {Record<string, string[]>}
 */
export function wordFiles() {
  const all = features();
  const inCore = keysIn(["index.html", ...pathsIn("www/core", ".html")].map(read).join("") + lobby());
  const inTemplates = all.map(({ name, templates }) => ({ name, keys: keysIn(templates.map(read).join("")) }));
  /** @type {ReturnType<typeof wordFiles>} */
  const files = {};
  for (const key of arcadeKeys()) {
    const claimants = all.filter(({ words }) => words.some((prefix) => `${key}.`.startsWith(`${prefix}.`)));
    const owners = inCore.includes(key) ? [] : claimants.map(({ name }) => name);
    const borrowers = inTemplates.filter(({ keys }) => keys.includes(key)).map(({ name }) => name);
    const users = owners.length > 0 ? withoutDependants([...owners, ...borrowers], all) : ["core"];
    for (const user of SHARED.has(key) ? ["shared"] : users) (files[user] ??= []).push(key);
  }
  return files;
}

/** @type {(words: Words, keys: string[]) => Words} */
const only = (words, keys) => Object.fromEntries(keys.map((key) => [key, words[key]]));

/**
 * A language's script holds the core's words, and under `files` the path of each part's.
 * @param {import("./output.js").Output} output
 */
export function publishArcadeWords(output) {
  const { core, ...others } = wordFiles();
  return languages().map((words) => {
    const code = words["language.code"];
    /** @type {Record<string, string>} */
    const files = {};
    for (const [name, keys] of Object.entries(others)) {
      files[name] = output.publish(`words/${code}/${name}.json`, JSON.stringify(only(words, keys)));
    }
    return { words, file: output.publish(`locales/${code}.js`, languageScript({ ...only(words, core), files })) };
  });
}

/** @param {import("./output.js").Output} output */
export function publishDeskWords(output) {
  const keys = deskKeys();
  return languages().map((words) => {
    const path = `teacher/locales/${words["language.code"]}.js`;
    return { words, file: output.publish(path, languageScript(only(words, keys))) };
  });
}
