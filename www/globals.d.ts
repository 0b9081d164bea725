/** Declared by the glue that wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: BufferSource }): Promise<unknown>;

/** Declared by language.js, which the build puts before the loader. */
declare const rockpoolLanguage: { start(then: (loaded: boolean) => void): void };

/** Put before the service worker by the build. */
declare const RELEASE: { id: string; files: Record<string, string> };

/** Chromium's `beforeinstallprompt` event. */
type InstallPrompt = Event & { prompt(): void };

/** Words by key, for each language that has been loaded. */
interface Window {
  rockpoolWords: Record<string, Record<string, string | object>>;
}
