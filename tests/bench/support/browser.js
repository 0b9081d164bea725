// Chromium, and a server with dist/ at its root and the peers' pages beside it. It gzips, as a real host does.

import { chromium } from "@playwright/test";
import { createServer } from "node:http";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import config from "../../../playwright.config.js";
import { listen, staticFiles } from "../../../www/build/serve.js";

/** A school laptop's window. */
export const LAPTOP = { width: 1280, height: 720 };

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

function gzippedFiles() {
  const [arcade, bench] = [staticFiles(inRepository("dist")), staticFiles(inRepository("tests/bench"))];
  // Each file is packed once, so that packing is no part of a load's time.
  const packed = new Map();
  return (request, response) => {
    const path = request.url.split("?")[0];
    const files = /^\/(peers|node_modules)\//.test(path) ? bench : arcade;
    const writeHead = (status, headers) => ({
      end(body) {
        if (!body) return response.writeHead(status, headers).end();
        if (!packed.has(path)) packed.set(path, gzipSync(body, { level: 9 }));
        response.writeHead(status, { ...headers, "Content-Encoding": "gzip" }).end(packed.get(path));
      },
    });
    files(request, { writeHead });
  };
}

/**
 * Prints a heading, and gives `measure` a way to open a page in a clean profile. `stubs` are scripts from
 * tests/browser/support, and the other options are those of `browser.newContext`.
 */
export async function inChromium(title, measure) {
  const server = createServer(gzippedFiles());
  const baseURL = await listen(server, 0);
  const browser = await chromium.launch(config.use.launchOptions);
  async function newPage({ stubs = [], ...options } = {}) {
    const context = await browser.newContext({ baseURL, viewport: LAPTOP, serviceWorkers: "block", ...options });
    for (const stub of stubs) await context.addInitScript({ path: inRepository(`tests/browser/support/${stub}.js`) });
    return context.newPage();
  }
  try {
    console.log(`\n${title} (Chromium ${browser.version()}, no GPU, ${cpus().length} × ${cpus()[0]?.model})`);
    await measure(newPage);
  } finally {
    await browser.close();
    server.close();
    server.closeAllConnections();
  }
}

export const devTools = (page) => page.context().newCDPSession(page);

/** Gives a function that sets how many times slower the page's CPU runs. */
export async function throttleOf(page) {
  const tools = await devTools(page);
  return (rate) => tools.send("Emulation.setCPUThrottlingRate", { rate });
}
