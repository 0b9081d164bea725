// A part must bring every word that its code can say, since the others may not have loaded yet.

import { readdirSync } from "node:fs";
import { features } from "../../../www/build/features.js";
import { read } from "../../../www/build/sources.js";
import { arcadeKeys, wordFiles } from "../../../www/build/words.js";
import { expect, test } from "./support/test.js";

/** Paths in src/. */
const IN_EVERY_PART = /^(web\/(app(?!\/scorm)|shell|platform|widgets(?!\/challenge))|arcade\/(player|formats))\//;
const SOURCES = {
  hunt: /^(web|arcade)\/games\/hunt\/(?!contest|challenge|rival|coast|our_beach)/,
  coast: /^web\/games\/hunt\/coast|^arcade\/learning\/question\./,
  our_beach: /^web\/games\/hunt\/our_beach/,
  quiz: /^web\/screens\/quiz/,
  survey: /^(web\/screens|arcade\/learning)\/survey/,
  contest: /^(web|arcade)\/games\/hunt\/(?!rival|coast|our_beach)/,
  hunt_challenge: /^(web|arcade)\/games\/hunt\/(?!contest|coast|our_beach)|challenger?\.rs/,
  course: /^(web\/app\/scorm|arcade\/school\/lms)/,
  pet: /^web\/games\/pet\//,
  arena: /^web\/games\/arena\/(?!designer|menus|play\/upgrades)/,
  depths: /^web\/games\/arena\/play/,
  arena_menus: /^web\/games\/arena\/(?!designer)|^arcade\/games\/arena\/(controls|saved_run)/,
  designer: /^(web|arcade)\/games\/arena\/(designer|level_|challenge)|challenger?\.rs/,
  menus: /^web\/screens\/(?!players|pool|quiz|survey)|^arcade\/(rewards|.*wares)/,
  pool: /^(web\/screens|arcade)\/pool\//,
  players: /^web\/screens\/players|^arcade\/(backup|recovery|games\/\w+\/(mod|saved_run|designer\/library))/,
};

const rustFiles = readdirSync("src", { recursive: true }).filter((path) => path.endsWith(".rs"));
const withNeeds = (part) => [
  part,
  ...features()
    .find(({ name }) => name === part)
    .needs.flatMap(withNeeds),
];

for (const [part, own] of Object.entries(SOURCES)) {
  test(`${part} loads every word that its code names`, () => {
    const paths = rustFiles.filter((path) => own.test(path) || IN_EVERY_PART.test(path));
    const code = paths.map((path) => read(`src/${path}`)).join();
    const isNamed = (key) => code.includes(`"${key}"`) || code.includes(`of("${key.replace(/\.[^.]*$/, "")}",`);
    const files = wordFiles();
    const loaded = new Set(["core", "shared", ...withNeeds(part)].flatMap((name) => files[name] ?? []));
    const named = arcadeKeys().filter((key) => key.includes(".") && isNamed(key));
    expect(named.length).toBeGreaterThan(10);
    expect(named.filter((key) => !loaded.has(key))).toEqual([]);
  });
}
