// Completes a page with its templates, icons, art, languages and English words.

import { english } from "./languages.js";
import { escapeMarkup, read } from "./sources.js";

const LABELS = { label: "aria-label", tip: "title", alt: "alt" };

/**
 * @typedef {object} Contents
 * @property {string} styles The address of the style sheet.
 * @property {string} scripts The tags that go last, where the whole page exists.
 * @property {string[]} templates Paths.
 * @property {string[]} art Paths in assets/art.
 * @property {{ words: import("./languages.js").Words, file: string }[]} languages
 */

/**
 * @param {string} shell
 * @param {Contents} contents
 */
export function assemblePage(shell, { styles, scripts, templates, art, languages }) {
  const own = (/** @type {import("./languages.js").Words} */ words, /** @type {string} */ key) =>
    `lang="${words["language.code"]}">${escapeMarkup(words[key])}`;
  const options = languages.map(({ words, file }) => {
    return `<option value="${words["language.code"]}" data-file="${file}" ${own(words, "language.name")}</option>`;
  });
  // Without scripts no language can be chosen, so all of them say it.
  const noScript = languages.map(({ words }) => `<p ${own(words, "failure.script")}</p>`);
  const parts = shell.replace("<!-- lobby -->", () =>
    read("www/screens/lobby.html").replace(/<\/?template[^>]*>/g, ""),
  );
  return withEnglish(withParts(parts))
    .replace("<!-- styles -->", `<link rel="stylesheet" href="${styles}">`)
    .replace("<!-- languages -->", () => options.join(""))
    .replace("<!-- noscript -->", () => `<noscript>${noScript.join("")}</noscript>`)
    .replace("<!-- templates -->", () => withParts(templates.map(read).join("")) + read("assets/art/icons.svg"))
    .replace(/<i icon="([\w-]+)"><\/i\s*>/g, '<svg class="icon" aria-hidden="true"><use href="#icon-$1"/></svg>')
    .replace(/<meta id="edition"\s*\/?>/, '<meta id="edition">')
    .replace(/<!--.*?-->/gs, "")
    .replace(/\s*\n\s*/g, "\n")
    .replace("</body>", () => `${art.map(embedded).join("\n")}${scripts}</body>`);
}

/**
 * The arcade one folder down, opening with the level designer instead of the lobby.
 * @param {string} page
 */
export function designerPage(page) {
  return oneFolderDown(page)
    .replace('data-screen="lobby"', 'data-home="#/designer"')
    .replace(/<title.*?<\/title>/s, withEnglish('<title data-t="designer.title"></title>'))
    .replace(/(<main[^>]*>).*?<\/main>/s, "$1</main>");
}

/** @param {string} page */
export function oneFolderDown(page) {
  return page.replaceAll('="./', '="../');
}

/**
 * Without what belongs to the site as a whole: offline use, installing, and the way to the teacher's desk.
 * @param {string} page
 */
export function detached(page) {
  return page
    .replace(/<link rel="(preload|manifest|apple-touch-icon)"[^>]*>|<script src="\.\/offline-.*?<\/script>/g, "")
    .replace(/<a class="(teachers|to-arcade)[^>]*>.*?<\/a>/s, "");
}

/**
 * Puts the file from www/parts in the place of each `<!-- part: NAME -->`.
 * @param {string} markup
 */
function withParts(markup) {
  return markup.replace(/<!-- part: ([\w-]+) -->/g, (_, name) => read(`www/parts/${name}.html`));
}

/**
 * What shows before any script has run gets its words here. Templates get theirs when used.
 * @param {string} markup
 */
function withEnglish(markup) {
  const words = english();
  return markup
    .replace(/data-t="([^"]+)"[^>]*>/g, (tag, key) => tag + escapeMarkup(words[key]))
    .replace(
      /data-(label|tip|alt)="([^"]+)"/g,
      (source, /** @type {keyof typeof LABELS} */ kind, key) =>
        `${source} ${LABELS[kind]}="${escapeMarkup(words[key])}"`,
    );
}

/**
 * Sprites are many small files, which compress far better together.
 * @param {string} path
 */
function embedded(path) {
  const text = read(`assets/art/${path}`);
  return `<script type="text/plain" id="asset:${path}">${path.endsWith(".svg") ? text.replace(/>\s+</g, "><") : text}</script>`;
}
