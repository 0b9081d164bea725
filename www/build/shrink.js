// Takes out of scripts and bundles what only a reader needs.

/**
 * Without indentation, or comments that start a line.
 * @param {string} script
 */
export function bare(script) {
  return script.replace(/^\s*(\/\*[^]*?\*\/|\/\/.*)/gm, "").replace(/^\s+/gm, "");
}

/**
 * wasm-bindgen ends each import's name with a hash, which cannot be compressed. A count does as well.
 * It has the hash's length, so no offset in the wasm moves.
 * @param {string} glue
 * @param {Buffer} wasm
 */
export function shrinkBundle(glue, wasm) {
  const name = /(__wbg_\w+?_)([0-9a-f]{16})/g;
  const hashes = [...new Set([...glue.matchAll(name)].map(([, , hash]) => hash))];
  const counted = (/** @type {string} */ text) =>
    text.replace(name, (_, stem, hash) => stem + String(hashes.indexOf(hash)).padStart(16, "0"));
  return { glue: bare(counted(glue)), wasm: Buffer.from(counted(wasm.toString("latin1")), "latin1") };
}
