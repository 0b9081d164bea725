// Writes the files of the site.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fingerprint, listFiles } from "./sources.js";

export class Output {
  /**
   * The published path of each picture, by its plain one.
   * @type {Record<string, string>}
   */
  pictures = {};

  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
    for (const from of ["art", "icons"]) {
      // The icon sheet goes inside the page.
      for (const name of listFiles(`assets/${from}`).filter((name) => name !== "icons.svg")) {
        this.pictures[`${from}/${name}`] = this.publish(`${from}/${name}`, readFileSync(`assets/${from}/${name}`));
      }
    }
  }

  /**
   * @param {string} path
   * @param {string | Uint8Array} content
   */
  write(path, content) {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }

  /**
   * Writes a file under a name that changes with its content, so that no cache can mix two releases. Gives its path.
   * @param {string} path
   * @param {string | Uint8Array} content
   */
  publish(path, content) {
    const hashed = path.replace(".", `-${fingerprint(content).slice(0, 8)}.`);
    this.write(hashed, content);
    return hashed;
  }

  /**
   * Gives the pictures that a text names their published names.
   * @param {string} text
   */
  withPictures(text) {
    return text.replace(/\b(art|icons)\/[\w-]+\.(svg|png)/g, (path) => {
      if (!this.pictures[path]) throw new Error(`There is no picture assets/${path}`);
      return this.pictures[path];
    });
  }
}
