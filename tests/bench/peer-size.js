// Prints what two engines weigh before any game is written with them.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const PEERS = { Phaser: ["phaser", "phaser.min.js"], PixiJS: ["pixi.js", "pixi.min.js"] };

const read = (path) => readFileSync(new URL(`node_modules/${path}`, import.meta.url));

console.log("\nPeers, the engine alone, gzipped");
for (const [name, [folder, file]] of Object.entries(PEERS)) {
  const { version } = JSON.parse(read(`${folder}/package.json`));
  const bytes = gzipSync(read(`${folder}/dist/${file}`), { level: 9 }).length;
  console.log(`  ${name} ${version}, ${file}: ${Math.round(bytes / 1000)} kB`);
}
