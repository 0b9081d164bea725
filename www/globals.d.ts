/** Words by key. A language's script has the core's, and under `files` the path of each part's. */
type Words = Record<string, unknown> & { files?: Record<string, string> };

type SizedFile = { path: string; size: number };

/** What parts.js loads for one folder of www/features. */
type PartFiles = {
  routes: string[];
  needs: string[];
  isOptional: boolean;
  code: SizedFile[];
  content: SizedFile;
  styles: string;
};

/** Defined by the build, in the order of the background download. */
declare const PARTS: Record<string, PartFiles>;

/** Declared by the script that holds the wasm's glue. */
declare function rockpoolStart(wasm: BufferSource): Promise<void>;

/** Declared by files.js. */
declare const rockpoolFiles: Window["rockpoolFiles"];

/** Declared by language.js, which the build puts before the loader. */
declare const rockpoolLanguage: {
  start(then: (loaded: boolean) => void): void;
  words(): Words;
  beforeChange(prepare: (words: Words) => Promise<unknown>): void;
};

/** Put before the service worker by the build. */
declare const RELEASE: { id: string; files: Record<string, string>; optional: string[] };

/** Chromium's `beforeinstallprompt` event. */
type InstallPrompt = Event & { prompt(): void };

interface Window {
  /** By the code of each language that has been loaded. */
  rockpoolWords: Record<string, Words>;
  rockpoolFiles: {
    /** The address that paths are relative to. */
    root: string;
    fetch(path: string, options?: RequestInit): Promise<Response>;
    addScript(path: string): Promise<void>;
    addStyles(path: string, before: Element): Promise<void>;
  };
  /** For src/web/desk/scanner.rs. */
  rockpoolScanner: { start(video: HTMLVideoElement, wantsAnother: boolean): void; stop(): void };
  /** For src/web/platform/parts.rs. */
  rockpoolParts: { has(name: string): boolean; loaded(): string[]; request(name: string): void; prefetch(): void };
}
