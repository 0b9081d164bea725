// Prints what a first visit downloads to play all three games, gzipped.

import { statSync } from "node:fs";
import { firstVisit } from "../browser/support/first-visit.js";

const kB = (bytes) => `${Math.round(bytes / 1000)} kB`;
const parts = firstVisit();

console.log("\nFirst visit, gzipped");
for (const { name, bytes } of parts) console.log(`  ${name}: ${kB(bytes)}`);
console.log(`  in all: ${kB(parts.reduce((sum, { bytes }) => sum + bytes, 0))}`);
console.log(`rockpool.html, as it is: ${kB(statSync("dist/rockpool.html").size)}`);
