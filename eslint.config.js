import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

/** What is shipped keeps to the oldest browsers, which package.json lists: Chrome 96, Firefox 98 and Safari 15.4. */
const OLDEST_BROWSERS = [
  {
    files: ["www/*.js", "www/embed/*.js", "www/teacher/**/*.js"],
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: { "compat/compat": "error" },
  },
  {
    files: ["www/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": [
        "error",
        {
          // They have whatever every engine had by the end of 2021. Anything later needs its reason here.
          available: 2021,
          allowSelectors: ["focus-visible"], // Safari 15.4.
          allowAtRules: ["page"], // Older browsers print with their own margins.
          allowMediaConditions: ["forced-colors"], // Only browsers that have it force colours.
          // Safari 15.4; in grids.
          allowPropertyValues: { "overflow-wrap": ["anywhere"], "align-content": ["start"], "align-self": ["start"] },
          allowProperties: [
            ...["accent-color", "appearance", "contain"], // Safari 15.4.
            "color-scheme", // Firefox 96.
            "field-sizing", // Older browsers keep the box's height, and scroll its text.
            "outline", // Older browsers draw it with square corners.
            ...["mask", "print-color-adjust", "user-select"], // Each goes with its -webkit- twin.
            ...["forced-color-adjust", "overscroll-behavior", "resize", "scrollbar-color", "scrollbar-width"], // Niceties.
          ],
        },
      ],
    },
  },
];

export default [
  { ignores: ["dist", "release", "target", "test-results"] },
  { ...js.configs.recommended, files: ["**/*.js"] },
  ...OLDEST_BROWSERS,
  { files: ["*.js", "www/build/**"], languageOptions: { globals: globals.node } },
  {
    files: ["www/files.js", "www/language.js", "www/loader.js"],
    // Their syntax has no `catch` without a name.
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
    languageOptions: {
      ecmaVersion: 5,
      sourceType: "script",
      globals: { ...globals.browser, ...globals.es2015, rockpoolStart: "readonly" },
    },
  },
  { files: ["www/{language,loader,parts}.js"], languageOptions: { globals: { rockpoolFiles: "readonly" } } },
  { files: ["www/{loader,parts}.js"], languageOptions: { globals: { rockpoolLanguage: "readonly" } } },
  { files: ["www/parts.js"], languageOptions: { globals: { PARTS: "readonly" } } },
  {
    files: ["www/{archive,offline,parts}.js", "www/embed/**", "www/teacher/*.js"],
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
  },
  {
    files: ["www/teacher/wordpress/*.js"],
    languageOptions: { ecmaVersion: 2021, sourceType: "script", globals: globals.browser },
  },
  {
    files: ["www/service-worker.js"],
    languageOptions: { ecmaVersion: 2021, globals: { ...globals.serviceworker, RELEASE: "readonly" } },
  },
  {
    files: ["tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, display: "readonly" } },
  },
];
