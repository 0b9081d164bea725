// Writes release/ from the site in dist/.

import { zipSync } from "fflate";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { oneFile } from "./one-file.js";
import { listFiles, listNested, read } from "./sources.js";

const paths = [...listFiles("dist"), ...listNested("dist")];
const files = Object.fromEntries(paths.map((path) => [path, readFileSync(`dist/${path}`)]));

rmSync("release", { recursive: true, force: true });
mkdirSync("release");
writeFileSync("release/rockpool-site.zip", zipSync({ ...files, "LICENSE.txt": readFileSync("LICENSE") }, { level: 9 }));
copyFileSync("dist/rockpool.html", "release/rockpool.html");
// The desk makes its downloads from the arcade's one file, so it carries that inside.
const arcade = `<script type="application/json" id="arcade-file">${JSON.stringify(read("dist/rockpool.html")).replaceAll("<", "\\u003c")}</script>`;
writeFileSync(
  "release/rockpool-teacher.html",
  (await oneFile("dist", "teacher/index.html")).replace("<dialog", () => `${arcade}<dialog`),
);
for (const name of listFiles("release")) console.log(`release/${name}`);
