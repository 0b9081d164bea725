// Takes the place of files.js in a one-file edition, whose files are in a zip inside the page.

import { inflateSync, strFromU8, unzipSync } from "fflate";

/** @param {Element | null} block Holds base64. */
function bytesIn(block) {
  const text = atob(String(block?.textContent));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

const zip = bytesIn(document.querySelector("#archive"));

/** @param {string} path */
const unpack = (path) => unzipSync(zip, { filter: ({ name }) => name === path })[path];

/** The block of each language, by the path that its script has on a site. @type {Map<string, Element>} */
const languages = new Map();
for (const option of document.querySelectorAll("option")) {
  const block = document.querySelector(`[data-language="${option.value}"]`);
  if (block) languages.set(String(option.dataset.file), block);
  // A teacher has left this language out of the download.
  else if (option.dataset.file) option.remove();
}

/** @param {Element} block Holds a language's lines, in the order of the keys that all languages share. */
async function addLanguage(block) {
  /** @type {[string[], unknown[]]} */
  const [keys, lines] = [
    JSON.parse(strFromU8(unpack("keys.json"))),
    JSON.parse(strFromU8(inflateSync(bytesIn(block)))),
  ];
  const words = Object.fromEntries(keys.map((key, index) => [key, lines[index]]));
  window.rockpoolWords[String(words["language.code"])] = words;
}

/**
 * @param {"script" | "style"} tag
 * @param {string} path
 * @param {Element | null} before
 */
async function add(tag, path, before) {
  const element = Object.assign(document.createElement(tag), { textContent: strFromU8(unpack(path)) });
  document.head.insertBefore(element, before);
}

window.rockpoolWords = {};
window.rockpoolFiles = {
  root: "",
  fetch: async (path) => new Response(/** @type {BodyInit} */ (unpack(path))),
  addScript(path) {
    const block = languages.get(path);
    return block ? addLanguage(block) : add("script", path, null);
  },
  addStyles: (path, before) => add("style", path, before),
};
