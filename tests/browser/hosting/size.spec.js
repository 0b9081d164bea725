// What a visit downloads, with the service worker allowed.

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { listFiles, listNested } from "../../../www/build/sources.js";
import { expect, test } from "./support/test.js";
import { BUDGETS, coldStart, total, wholeVisit } from "./support/transfer.js";

const repeated = (files) => files.map(({ path }) => path).filter((path, index, all) => all.indexOf(path) !== index);

for (const name of ["lobby", "hunt", "pet", "arena"]) {
  test(`a cold start of the ${name} stays within its budget`, async ({ page, host }) => {
    const files = await coldStart(page, host, name);
    expect(repeated(files)).toEqual([]);
    expect(total(files)).toBeLessThanOrEqual(BUDGETS[name]);
  });
}

for (const [options, languages] of Object.entries({ "": ["en"], "?lang=el#/pet": ["el"], "?lang=bg": ["bg"] })) {
  test(`a whole first visit to /${options} stays within its budget, and fetches no file twice`, async ({
    page,
    host,
  }) => {
    const files = await wholeVisit(page, host, options);
    expect(repeated(files)).toEqual([]);
    expect(total(files)).toBeLessThanOrEqual(BUDGETS.whole);
    const fetched = files.flatMap(({ path }) => path.match(/(?<=\/(?:locales|words)\/)[a-z]+/) ?? []);
    expect([...new Set(fetched)].sort()).toEqual(languages);
  });
}

test("no wasm holds a path from the machine that built it", () => {
  const paths = [...listFiles("dist"), ...listNested("dist")].filter((path) => path.endsWith(".wasm"));
  const text = paths.map((path) => readFileSync(`dist/${path}`, "latin1")).join();
  // Panics in other crates name their files, so this is where such a path would be.
  const beforeCrates = [...text.matchAll(/.{5}\/registry\/src\//gs)].map(([found]) => found);
  expect(new Set(beforeCrates)).toEqual(new Set(["cargo/registry/src/"]));
  const folders = [`${homedir()}/`, `${process.cwd()}/`, ".cargo/", ".rustup/", process.env.CARGO_HOME];
  expect(folders.filter((folder) => folder && text.includes(folder))).toEqual([]);
});
