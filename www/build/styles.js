// Joins style sheets into one.

import { listFiles, read } from "./sources.js";

/** The sheets of single screens follow these, and may override them. */
const FOUNDATIONS = ["base.css", "controls.css", "shell.css", "menus.css", "game.css"];
/** It overrides them all. */
const LAST = "contrast.css";

export function arcadeStyles() {
  const screens = listFiles("www/styles").filter((sheet) => !FOUNDATIONS.includes(sheet) && sheet !== LAST);
  return joined([...FOUNDATIONS, ...screens, LAST].map((sheet) => `www/styles/${sheet}`));
}

/** For a sheet one folder down. */
export function deskStyles() {
  const shared = [...FOUNDATIONS, "reef.css", "collections.css"].map((sheet) => `www/styles/${sheet}`);
  const own = listFiles("www/teacher").flatMap((name) => (name.endsWith(".css") ? `www/teacher/${name}` : []));
  return joined([...shared, ...own, `www/styles/${LAST}`]).replaceAll('url("art/', 'url("../art/');
}

/** @param {string[]} paths */
function joined(paths) {
  return paths
    .map(read)
    .join("")
    .replace(/\/\*.*?\*\//gs, "")
    .replace(/\s*\n\s*/g, " ")
    .replace(/ ?([{};]) ?/g, "$1")
    .replaceAll(": ", ":");
}
