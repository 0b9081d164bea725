// Trunk runs this after it has built the two wasm bundles, to put the rest of the site beside them.
// It needs no npm package, so that plain `trunk serve` works.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { languageScript, languages } from "./languages.js";
import { manifest, serviceWorker, siteFiles } from "./offline.js";
import { oneFile } from "./one-file.js";
import { assemblePage, designerPage, detached, oneFolderDown } from "./page.js";
import { bare, shrinkBundle } from "./shrink.js";
import { fingerprint, listFiles, listNested, read } from "./sources.js";
import { arcadeStyles, deskStyles } from "./styles.js";

const site = String(process.env.TRUNK_STAGING_DIR);
/** A worker would hold back the reloads of `trunk serve`. */
const worksOffline = process.env.TRUNK_PROFILE === "release";

/**
 * @param {string} path
 * @param {string | Buffer} content
 */
function write(path, content) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), content);
}

/**
 * Writes a file under a name that changes with its content, so that no cache can mix two releases.
 * Gives its address from `folder`.
 * @param {string} name
 * @param {string | Buffer} content
 */
function publish(name, content, folder = "") {
  const hashed = name.replace(".", `-${fingerprint(content).slice(0, 12)}.`);
  write(join(folder, hashed), content);
  return `./${hashed}`;
}

/** @param {"arcade" | "desk"} page */
function publishLanguages(page, folder = "") {
  return languages().map((words) => {
    return { words, file: publish(`locales/${words["language.code"]}.js`, languageScript(words, page), folder) };
  });
}

/** @param {string} folder */
function markupIn(folder) {
  return listFiles(folder).flatMap((name) => (name.endsWith(".html") ? `${folder}/${name}` : []));
}

/**
 * Takes what Trunk built out of the site, and gives it back smaller.
 * @param {string} gluePath
 * @param {string} wasmPath
 */
function takeBundle(gluePath, wasmPath) {
  const [glue, wasm] = [join(site, gluePath), join(site, wasmPath)];
  const bundle = shrinkBundle(read(glue), readFileSync(wasm));
  for (const path of [glue, wasm]) rmSync(path);
  return bundle;
}

/** @param {string} loader */
function arcadePage(loader) {
  const shell = readFileSync(join(site, "index.html"), "utf8");
  const [tag] = shell.match(/<script src="\.\/loader\.js".*?<\/script>/s) ?? [""];
  const [, gluePath, wasmPath] = tag.match(/data-js="(.+?)" data-wasm="(.+?)"/) ?? [];
  const { glue, wasm } = takeBundle(gluePath, wasmPath);
  write(gluePath, glue);
  write(wasmPath, wasm);
  const offline = worksOffline ? `<script src="${publish("offline.js", bare(read("www/offline.js")))}"></script>` : "";
  return assemblePage(shell.replace(tag, ""), {
    styles: publish("styles.css", arcadeStyles()),
    scripts: offline + tag.replace("./loader.js", loader),
    templates: markupIn("www/screens"),
    art: listNested("assets/art"),
    languages: publishLanguages("arcade"),
  });
}

/** @param {string} loader */
function deskPage(loader) {
  // Trunk gives a second bundle no hash.
  const bundle = takeBundle("teacher/teacher.js", "teacher/teacher_bg.wasm");
  const [glue, wasm] = [publish("teacher.js", bundle.glue, "teacher"), publish("teacher.wasm", bundle.wasm, "teacher")];
  return assemblePage(read("www/teacher/index.html"), {
    styles: publish("styles.css", deskStyles(), "teacher"),
    scripts: `<script src=".${loader}" data-js="${glue}" data-wasm="${wasm}"></script>`,
    templates: ["www/screens/common.html", ...markupIn("www/teacher/screens")],
    art: listNested("assets/art").filter((path) => path.startsWith("hunt/")),
    languages: publishLanguages("desk", "teacher"),
  });
}

for (const picture of listFiles("assets/art").filter((name) => name !== "icons.svg")) {
  cpSync(join("assets/art", picture), join(site, "art", picture));
}
cpSync("assets/icons", join(site, "icons"), { recursive: true });
cpSync("www/embed", join(site, "embed"), { recursive: true });
write("manifest.json", manifest());

const loader = publish("loader.js", bare(read("www/language.js") + read("www/loader.js")));
const body = arcadePage(loader);
const release = fingerprint(body + JSON.stringify(siteFiles(site))).slice(0, 16);
const page = body.replace("<html ", `<html data-release="${release}" `);

write("index.html", page);
write("designer/index.html", designerPage(page));
write("teacher/index.html", deskPage(loader));
write("teacher/preview.html", oneFolderDown(detached(page)));
if (worksOffline) write("service-worker.js", serviceWorker(site, release));
write("rockpool.html", oneFile(join(site, "index.html")));
