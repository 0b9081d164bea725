// Cuts the arcade's wasm at its split points. Only this file knows what wasm-split-cli writes.

import { execFileSync } from "node:child_process";
import { features, withoutDependants } from "./features.js";
import { listFiles, read } from "./sources.js";

/** @typedef {{ name: string, users: string[], modules: string[] }} Pack `users` are features, `modules` are paths. */

/**
 * Writes the core to `folder` as main.wasm, and the rest as a module for each set of parts that share code.
 * Those are dozens, so they are sorted into a few packs.
 * @param {string} wasm
 * @param {string} folder
 * @returns {Pack[]}
 */
export function split(wasm, folder) {
  execFileSync("wasm-split-cli", [wasm, folder], { stdio: "inherit" });
  const all = features();
  const link = read(`${folder}/__wasm_split.js`);
  /** @type {Record<string, Pack>} */
  const packs = {};
  for (const file of listFiles(folder).filter((name) => name.endsWith(".wasm") && name !== "main.wasm")) {
    const users = usersOf(file, link);
    const unknown = users.find((user) => !all.some(({ name }) => name === user));
    if (unknown) throw new Error(`The split point ${unknown} has no folder in www/features`);
    const name = packFor(withoutDependants(users, all), all);
    packs[name] ??= { name, users: [], modules: [] };
    packs[name].users.push(...users);
    packs[name].modules.push(`${folder}/${file}`);
  }
  return Object.values(packs);
}

/**
 * @param {string} file
 * @param {string} link The loader that the splitter wrote, where a comment names the users of each chunk.
 */
function usersOf(file, link) {
  const [, own] = file.match(/^split_(\w+)\.wasm$/) ?? [];
  const [, users] = link.match(new RegExp(`/\\* ([\\w, ]+) \\*/\\nconst __${file.replace(".wasm", "")} =`)) ?? [];
  if (!own && !users) throw new Error(`wasm-split-cli has changed its output: nothing says who uses ${file}`);
  return own ? [own] : users.split(", ");
}

/**
 * A game must not pay for code that only other screens use, so shared code is sorted by the games that use it.
 * @param {string[]} users
 * @param {import("./features.js").Feature[]} all
 */
function packFor(users, all) {
  if (users.length === 1) return users[0];
  const games = all.filter(({ name, card }) => card && users.includes(name));
  return games.length > 1 ? "games-shared" : `${games[0]?.name ?? "screens"}-shared`;
}
