/** Declared by the glue that wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: BufferSource }): Promise<unknown>;

/** Put before the service worker by the build. */
declare const RELEASE: { id: string; files: Record<string, string> };

/** Chromium's `beforeinstallprompt` event. */
type InstallPrompt = Event & { prompt(): void };

/** Words by key, for each language that has been loaded. */
interface Window {
  rockpoolWords: Record<string, Record<string, string | object>>;
}
