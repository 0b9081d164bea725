// Takes the place of files.js in a one-file edition, whose files are in a zip inside the page.

import { strFromU8, unzipSync } from "fflate";

const text = atob(String(document.querySelector("#archive")?.textContent));
const zip = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) zip[index] = text.charCodeAt(index);

/** @param {string} path */
const unpack = (path) => unzipSync(zip, { filter: ({ name }) => name === path })[path];

/**
 * @param {"script" | "style"} tag
 * @param {string} path
 * @param {Element | null} before
 */
async function add(tag, path, before) {
  const element = Object.assign(document.createElement(tag), { textContent: strFromU8(unpack(path)) });
  document.head.insertBefore(element, before);
}

window.rockpoolFiles = {
  root: "",
  fetch: async (path) => new Response(/** @type {BodyInit} */ (unpack(path))),
  addScript: (path) => add("script", path, null),
  addStyles: (path, before) => add("style", path, before),
};
