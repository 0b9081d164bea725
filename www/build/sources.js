// Reads the project's files for the build.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";

/** @param {string} path */
export function read(path) {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n");
}

/** @param {string} folder */
function entries(folder) {
  const visible = readdirSync(folder, { withFileTypes: true }).filter((entry) => !entry.name.startsWith("."));
  return visible.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** @param {string} folder */
export function listFiles(folder) {
  return entries(folder).flatMap((entry) => (entry.isFile() ? [entry.name] : []));
}

/** @param {string} folder */
export function listFolders(folder) {
  return entries(folder).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));
}

/**
 * The paths of all files in the folder's subfolders, relative to it.
 * @param {string} folder
 * @returns {string[]}
 */
export function listNested(folder) {
  return listFolders(folder).flatMap((name) =>
    [...listFiles(`${folder}/${name}`), ...listNested(`${folder}/${name}`)].map((path) => `${name}/${path}`),
  );
}

/** @param {string | Uint8Array} content */
export function fingerprint(content) {
  return createHash("sha256").update(content).digest("hex");
}

/** @param {string} text */
export function escapeMarkup(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}
