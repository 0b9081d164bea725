// Loads the parts of the arcade: for each, its code, templates, sprites, styles and words.
// The build joins this to the wasm's glue, and defines PARTS. Every file's name holds its hash, so all
// that a tab loads is of one release.

/** A download that brings nothing for this many milliseconds has failed. */
const PATIENCE = 30_000;

/** @type {Set<string>} */
const loaded = new Set();
/** The parts whose words a change of language must bring. @type {Set<string>} */
const worded = new Set();
/** What has been loaded or is on its way, by name or path. @type {Map<string, Promise<unknown>>} */
const attempts = new Map();
/** The bytes of each file so far. @type {Map<string, number>} */
const received = new Map();
/** The part that the wasm is waiting for. */
let requested = "";

/** @type {WebAssembly.Exports} */
let core;
/** @type {(value?: unknown) => void} */
let coreHasStarted;
const coreStarted = new Promise((resolve) => (coreHasStarted = resolve));
const languageChosen =
  rockpoolLanguage.words() ?? new Promise((resolve) => addEventListener("rockpool-language", resolve, { once: true }));

/** Where each part's styles go, so that their order does not depend on which arrives first. */
const styleSlots = new Map(Object.keys(PARTS).map((name) => [name, document.createElement("template")]));
document.querySelector("#last-styles")?.before(...styleSlots.values());

/**
 * Only success is remembered, so that Retry fetches just what is missing.
 * @param {string} key
 * @param {() => Promise<unknown>} act
 */
function once(key, act) {
  if (!attempts.has(key)) {
    const attempt = act();
    attempts.set(key, attempt);
    attempt.catch(() => attempts.delete(key));
  }
  return attempts.get(key);
}

/**
 * Throws the response if the host refuses.
 * @param {string} path
 */
async function download(path) {
  const stop = new AbortController();
  // What made the last try fail, such as a sign-in page, may be in the browser's cache.
  const cache = received.has(path) ? "reload" : "default";
  received.set(path, 0);
  let timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    const response = await rockpoolFiles.fetch(path, { cache, signal: stop.signal });
    if (!response.ok || !response.body) throw response;
    const reader = response.body.getReader();
    let bytes = new Uint8Array();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const longer = new Uint8Array(bytes.length + chunk.value.length);
      longer.set(bytes);
      longer.set(chunk.value, bytes.length);
      bytes = longer;
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), PATIENCE);
      received.set(path, bytes.length);
      if (requested) tell(progressOf(requested));
    }
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path */
const downloadJson = async (path) => JSON.parse(new TextDecoder().decode(await download(path)));

/**
 * A pack is a wasm file that carries modules in its custom sections. Each adds its functions to the core's table.
 * @param {string} path
 */
async function addCode(path) {
  const sections = WebAssembly.Module.customSections(await WebAssembly.compile(await download(path)), "module");
  const modules = await Promise.all(sections.map((bytes) => WebAssembly.compile(bytes)));
  await coreStarted;
  await Promise.all(modules.map((module) => WebAssembly.instantiate(module, { __wasm_split: core })));
}

/** @param {string} path */
async function addContent(path) {
  const { markup, sprites } = await downloadJson(path);
  document.body.insertAdjacentHTML("beforeend", markup.replaceAll('="./', `="${rockpoolFiles.root}`));
  for (const [name, text] of Object.entries(sprites)) {
    document.body.append(
      Object.assign(document.createElement("script"), { type: "text/plain", id: `asset:${name}`, text }),
    );
  }
}

/** @param {string} name */
async function addStyles(name) {
  try {
    await rockpoolFiles.addStyles(PARTS[name].styles, /** @type {Element} */ (styleSlots.get(name)));
  } catch (error) {
    // A link does not say why it failed. This does, and it clears a wrong answer out of the browser's cache.
    const response = await rockpoolFiles.fetch(PARTS[name].styles, { cache: "reload" });
    throw response.ok ? error : response;
  }
}

/**
 * @param {string} name
 * @param {Words} words Of one language.
 */
function addWords(name, words) {
  const paths = ["shared", name].flatMap((file) => words.files?.[file] ?? []);
  return Promise.all(paths.map((path) => once(path, async () => Object.assign(words, await downloadJson(path)))));
}

/** @param {string} name */
async function addCurrentWords(name) {
  await languageChosen;
  worded.add(name);
  try {
    // The language may change meanwhile.
    for (let words; words !== rockpoolLanguage.words();) await addWords(name, (words = rockpoolLanguage.words()));
  } catch (error) {
    worded.delete(name);
    throw error;
  }
}

/** @param {string} name */
function load(name) {
  const { needs, code, content, styles, isOptional } = PARTS[name];
  return once(name, async () => {
    await Promise.all([
      ...needs.map(load),
      ...code.map(({ path }) => once(path, () => addCode(path))),
      once(content.path, () => addContent(content.path)),
      styles && once(styles, () => addStyles(name)),
      addCurrentWords(name),
    ]);
    loaded.add(name);
    if (isOptional) dispatchEvent(new Event("rockpool-optional"));
  });
}

/**
 * From 0 to 1. Styles and words are too small to count.
 * @param {string} name
 */
function progressOf(name) {
  /** @type {(name: string) => SizedFile[]} */
  const filesOf = (name) => [PARTS[name].content, ...PARTS[name].code, ...PARTS[name].needs.flatMap(filesOf)];
  const sum = (/** @type {(file: SizedFile) => number} */ bytesOf) =>
    filesOf(name).reduce((total, file) => total + bytesOf(file), 0);
  return sum(({ path }) => received.get(path) ?? 0) / sum(({ size }) => size);
}

/** @param {number | "done" | "failed" | "gone"} detail */
function tell(detail) {
  dispatchEvent(new CustomEvent("rockpool-part", { detail }));
}

/** @param {string} name */
async function request(name) {
  requested = name;
  const ending = await Promise.resolve(load(name)).then(
    () => /** @type {const} */ ("done"),
    (error) => (error instanceof Response && error.status === 404 ? "gone" : "failed"),
  );
  if (requested !== name) return;
  requested = "";
  tell(ending);
}

/** One part at a time, so that a part which is asked for meanwhile shares the line with little. */
async function loadAll() {
  for (const name of Object.keys(PARTS).filter((name) => !PARTS[name].isOptional)) {
    await attempts.get(requested)?.catch(() => {});
    // A failure is told only once somebody asks for that part.
    await load(name)?.catch(() => {});
  }
  document.documentElement.removeAttribute("data-parts-pending");
  dispatchEvent(new Event("rockpool-settled"));
}

/** Until the wasm runs, the address says which part will be wanted first. */
function loadAhead() {
  const [, route] = (location.hash || document.documentElement.dataset.home || "").split(/[/?]/);
  const name = Object.keys(PARTS).find((name) => PARTS[name].routes.includes(route));
  if (name && !core) load(name)?.catch(() => {});
}

/** @param {WebAssembly.Exports} exports Of the core, which has just started. */
export function attach(exports) {
  core = exports;
  coreHasStarted();
}

/**
 * The wasm calls this at a split point. It goes there only once the part is loaded, so the answer is always yes.
 * @param {number} callback
 * @param {number} data
 */
export function confirmLoaded(callback, data) {
  /** @type {WebAssembly.Table} */ (core.__indirect_function_table).get(callback)(data, true);
}

window.rockpoolParts = {
  has: (name) => loaded.has(name),
  loaded: () => [...loaded],
  request,
  prefetch() {
    // Safari has no idle callback.
    if (window.requestIdleCallback) window.requestIdleCallback(loadAll, { timeout: 200 });
    else setTimeout(loadAll);
  },
};
rockpoolLanguage.beforeChange(async (words) => {
  // Another part may join the set meanwhile.
  for (let count; count !== worded.size;) {
    count = worded.size;
    await Promise.all([...worded].map((name) => addWords(name, words)));
  }
});
addEventListener("hashchange", loadAhead);
loadAhead();
