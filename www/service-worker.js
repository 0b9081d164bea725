// Keeps one whole release in a cache, and answers from it.
// The build puts RELEASE before this: its id, the start of the SHA-256 of each of its files, and its optional parts.
// A hash is left empty where the file has it in its name.

"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
/** Other copies and other apps may share the origin. An address holds no space, so no prefix starts another. */
const PREFIX = `rockpool ${SCOPE} `;
const CURRENT = PREFIX + RELEASE.id;
/** Holds what a failed download did get, so that the next try need not fetch it again. Nothing is answered from it. */
const UNFINISHED = `${PREFIX}unfinished`;
/** The desk makes its downloads from this file. A school may put its own edition in its place. */
const ONE_FILE = "rockpool.html";
const isOfDesk = (/** @type {string} */ path) => path.startsWith("teacher/") || path === ONE_FILE;
/** The desk's files are kept only where the desk has been opened. */
const DESK_PATHS = Object.keys(RELEASE.files).filter(isOfDesk);
/** A browser wants the icons only to install the app, and then keeps them itself. */
const PATHS = Object.keys(RELEASE.files).filter((path) => !isOfDesk(path) && !path.startsWith("icons/"));

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(tidy().then(() => worker.clients.claim())));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  else if (event.data.extras) event.waitUntil(keepMore(event.data, event.source));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(SCOPE)) event.respondWith(answer(event.request));
});

/** Oldest first. */
async function releaseCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== UNFINISHED);
}

/** @param {string} cacheName */
async function pathsIn(cacheName) {
  return (await (await caches.open(cacheName)).keys()).map(({ url }) => pathOf(url));
}

/**
 * A file's language and its optional part, if it has them. It is kept only on a device that has used them.
 * @param {string} path
 */
function extrasOf(path) {
  const [, inFolder, inName] = path.match(/^words\/(.+)\/|^locales\/(.+)-/) ?? [];
  const part = RELEASE.optional.find((name) => `/${path}`.includes(`/${name}-`));
  return [inFolder ?? inName, part].filter((extra) => extra !== undefined);
}

/** @param {string[]} extras */
const pathsFor = (extras) => PATHS.filter((path) => extrasOf(path).every((extra) => extras.includes(extra)));

/**
 * The path of the file that an address leads to.
 * @param {string} address
 */
function pathOf(address) {
  return address
    .slice(SCOPE.length)
    .split(/[?#]/)[0]
    .replace(/(^|\/)$/, "$1index.html");
}

/** The release's cache is made only when every file has arrived and proved to be this release's. */
async function install() {
  // An update keeps the languages and the optional parts that earlier releases kept.
  const earlier = (await Promise.all((await releaseCaches()).map(pathsIn))).flat();
  const paths = pathsFor(earlier.flatMap(extrasOf));
  const results = await Promise.allSettled(paths.map(obtain));
  const files = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  if (files.length < paths.length) {
    await caches.delete(UNFINISHED);
    await store(UNFINISHED, files);
    throw new Error(`Release ${RELEASE.id} lacks ${paths.filter((_, index) => results[index].status === "rejected")}`);
  }
  await caches.delete(UNFINISHED);
  const isNew = !(await caches.has(CURRENT));
  try {
    await store(CURRENT, files);
  } catch (error) {
    if (isNew) await caches.delete(CURRENT);
    throw error;
  }
  // A host may have left the desk out, which must not hold back the arcade's update.
  if (earlier.some(isOfDesk)) await keepMore({ extras: [], desk: true }, null);
}

/** Two pages may ask at once, and must not both fetch the same file. */
let keeping = Promise.resolve();

/**
 * Adds languages, optional parts and the desk to the offline copy, and tells the page once they are there.
 * @param {{ extras: string[], desk?: boolean }} wanted
 * @param {{ postMessage(message: string): void } | null} page
 */
function keepMore({ extras, desk }, page) {
  const kept = keeping.then(async () => {
    const cached = await pathsIn(CURRENT);
    const add = async (/** @type {string[]} */ paths) =>
      store(CURRENT, await Promise.all(paths.filter((path) => !cached.includes(path)).map(obtain)));
    await add(pathsFor([...extras, ...cached.flatMap(extrasOf)]));
    if (desk) {
      await add(DESK_PATHS.filter((path) => path !== ONE_FILE));
      await add([ONE_FILE]);
    }
    page?.postMessage("extras kept");
  });
  return (keeping = kept.catch(() => {}));
}

/**
 * @param {string} cacheName
 * @param {{ path: string, response: Response }[]} files
 */
async function store(cacheName, files) {
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(({ path, response }) => cache.put(SCOPE + path, response)));
}

/**
 * Takes a file from the cheapest place that has this release's version of it.
 * @param {string} path
 */
async function obtain(path) {
  // The browser has cached a page under the address by which it was opened, such as `./?lang=el`.
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const opened = tabs.map(({ url }) => url).filter((url) => url.startsWith(SCOPE) && pathOf(url) === path);
  const sources = [
    ...[...(await releaseCaches()), UNFINISHED].map((cacheName) => () => caches.match(SCOPE + path, { cacheName })),
    ...opened.map((url) => () => fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => undefined)),
    () => fetch(SCOPE + path, { cache: "force-cache" }),
    () => fetch(SCOPE + path, { cache: "reload" }),
  ];
  for (const source of sources) {
    const found = await source();
    const body = await found?.arrayBuffer();
    if (found?.ok && body && (await isOurs(path, found.headers, body))) {
      // A copy, since a page may not be answered with a response that was redirected. It keeps the host's CSP.
      const headers = new Headers(found.headers);
      for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
      return { path, response: new Response(body, { headers }) };
    }
  }
  throw new Error(`${path} is not of release ${RELEASE.id}`);
}

/**
 * @param {string} path
 * @param {Headers} headers
 * @param {ArrayBuffer} body
 */
async function isOurs(path, headers, body) {
  // Some hosts add to pages, so a page is known by the id in it.
  if (path.endsWith(".html")) return new TextDecoder().decode(body).includes(RELEASE.id);
  // Some hosts recompress pictures. A picture's name holds its hash, so no other release's can come under that name.
  if (/\.(svg|png)$/.test(path) && headers.get("Content-Type")?.startsWith("image/")) return body.byteLength > 0;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return [...digest]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(RELEASE.files[path] || path.slice(path.lastIndexOf("-") + 1, path.lastIndexOf(".")));
}

/** The last release stays, for the tabs that are still running it. */
async function tidy() {
  const others = (await releaseCaches()).filter((name) => name !== CURRENT);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname, search, searchParams } = new URL(request.url);
  const path = pathOf(request.url);
  if (`${path}/index.html` in RELEASE.files) return Response.redirect(`${origin}${pathname}/${search}`);
  // Some chats escape a link's `#`, and the host has no such file.
  const [, page, route] = request.url.match(/^([^?#]*?)%23(\/.*)/) ?? [];
  if (route && request.mode === "navigate") return Response.redirect(`${page}#${route}`);
  if (path === "manifest.json" && searchParams.has("start")) return manifestFor(String(searchParams.get("start")));
  if (path === ONE_FILE) return fetch(request).catch(async () => (await keptCopy(path)) ?? Response.error());
  return (await keptCopy(path)) ?? fetch(request);
}

/**
 * The manifest of an app that starts with a school's options and project.
 * @param {string} edition The end of the school's link.
 */
async function manifestFor(edition) {
  const manifest = await ((await keptCopy("manifest.json")) ?? (await fetch(`${SCOPE}manifest.json`))).json();
  const [options, school = ""] = edition.split("#/");
  const shortcuts = manifest.shortcuts.map((/** @type {{ url: string }} */ shortcut) => {
    return { ...shortcut, url: `./${options}${shortcut.url.slice("./".length)}${school}` };
  });
  const headers = { "Content-Type": "application/manifest+json" };
  return new Response(JSON.stringify({ ...manifest, start_url: `./${edition}`, shortcuts }), { headers });
}

/** @param {string} path */
async function keptCopy(path) {
  // Only what this release does not have may come from another.
  for (const cacheName of path in RELEASE.files ? [CURRENT] : await releaseCaches()) {
    const cached = await caches.match(SCOPE + path, { cacheName });
    if (cached) return cached;
  }
}
