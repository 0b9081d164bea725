// Loads the site's files by their paths from its root, where this script is. It is in the loader's old syntax.

/**
 * The one-file edition has already put archive.js in its place.
 * @type {Window["rockpoolFiles"]}
 */
// eslint-disable-next-line no-unused-vars -- The scripts after it use it.
var rockpoolFiles =
  window.rockpoolFiles ||
  (function () {
    "use strict";

    var root = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/[^/]*$/, "");

    /**
     * @param {HTMLElement} element
     * @param {string} path
     * @param {Element | null} before
     * @returns {Promise<void>}
     */
    function add(element, path, before) {
      return new Promise(function (resolve, reject) {
        element.onload = function () {
          // A script has done its work by now.
          if (!before) element.remove();
          resolve();
        };
        element.onerror = function () {
          element.remove();
          reject(path);
        };
        document.head.insertBefore(element, before);
      });
    }

    return {
      root: root,
      fetch: function (path, options) {
        return fetch(root + path, options);
      },
      addScript: function (path) {
        var script = document.createElement("script");
        script.src = root + path;
        return add(script, path, null);
      },
      addStyles: function (path, before) {
        var link = document.createElement("link");
        link.rel = "stylesheet";
        link.href = root + path;
        return add(link, path, before);
      }
    };
  })();
