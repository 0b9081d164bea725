// A made-up language: English, a third longer, with an accent on every letter.

import { english } from "../../../www/build/languages.js";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/** It takes the place of Greek, whose dates have no Latin letters either. */
export const STAND_IN = "el";
export const HAS_ACCENTS = new RegExp(`[${ACCENTED}]{2}`);

function disguised(text) {
  const accented = (word) => [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("");
  const stretched = (word) => word + word.slice(word.length - Math.round(word.length / 3)).toLowerCase();
  return text.replace(/\{\w+\}|[a-z]+/gi, (word) => (word.startsWith("{") ? word : accented(stretched(word))));
}

function translated(entry) {
  if (typeof entry === "string") return disguised(entry);
  return Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, translated(inner)]));
}

/** The page finds these words already loaded, and asks for no file. */
export function addStandIn(page, changes = {}) {
  const words = { ...translated(english()), "language.code": STAND_IN, ...changes };
  return page.addInitScript((all) => (window.rockpoolWords = all), { [STAND_IN]: words });
}
