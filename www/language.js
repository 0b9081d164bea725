// Chooses a language, loads its words, and puts them into the page. It stands outside the wasm, in the loader's
// old syntax, so that the failure page is translated too. The picker's options are the list of languages.

/**
 * Each language's script adds its words here, with English already standing in for any that it lacks.
 * @type {Window["rockpoolWords"]}
 */
var rockpoolWords = window.rockpoolWords || {};

// eslint-disable-next-line no-unused-vars -- The loader and the wasm use it.
var rockpoolLanguage = (function () {
  "use strict";

  /** Attributes that name a catalog key, and where its words go. */
  var TARGETS = { "data-t": "", "data-label": "aria-label", "data-tip": "title", "data-alt": "alt" };
  var picker = /** @type {HTMLSelectElement} */ (document.querySelector("#language"));
  /** @type {HTMLOptionElement[]} */
  var options = [].slice.call(picker.options);
  var edition = document.querySelector("#edition");
  /** A teacher's own wording, by language. */
  var corrections = JSON.parse((edition && edition.getAttribute("data-wording")) || "{}");
  var current = "en";
  var wanted = "";
  /** @type {((words: Words) => Promise<unknown>) | undefined} */
  var prepare;

  /**
   * The option for a tag such as `pt-BR` or `DE`.
   * @param {string} tag
   */
  function match(tag) {
    var exact = String(tag).trim().toLowerCase().replace("_", "-");
    var related = options.filter(function (option) {
      return option.value.toLowerCase().split("-")[0] === exact.split("-")[0];
    });
    var same = related.filter(function (option) {
      return option.value.toLowerCase() === exact;
    });
    return same[0] || related[0];
  }

  /** @param {HTMLOptionElement} option */
  function codeOf(option) {
    return option.value;
  }

  /**
   * The words that are shown. Those of a part which arrives later show through.
   * @param {string} [code] Of a language that has been loaded, if not the current one.
   * @returns {Words}
   */
  function corrected(code) {
    return Object.assign(Object.create(rockpoolWords[code || current] || null), corrections[code || current]);
  }

  /** @param {Element} root */
  function translate(root) {
    var shown = corrected();
    Object.keys(TARGETS).forEach(function (source) {
      var target = TARGETS[/** @type {keyof typeof TARGETS} */ (source)];
      /** @type {Element[]} */
      var nodes = [].slice.call(root.querySelectorAll("[" + source + "]"));
      nodes.concat(root.hasAttribute(source) ? root : []).forEach(function (node) {
        var key = String(node.getAttribute(source));
        var words = String(shown[key] || key);
        if (target) node.setAttribute(target, words);
        else if (node.textContent !== words) node.textContent = words;
      });
    });
  }

  /**
   * @param {HTMLOptionElement} option
   * @param {(loaded: boolean) => void} then Never called at once: the wasm may be asking from inside its listener
   *   for the last change.
   */
  function load(option, then) {
    var code = option.value;
    (rockpoolWords[code] ? Promise.resolve() : rockpoolFiles.addScript(String(option.dataset.file)))
      .then(function () {
        if (!rockpoolWords[code]) throw code;
        return prepare && code !== current && prepare(rockpoolWords[code]);
      })
      .then(then.bind(null, true), then.bind(null, false));
  }

  /**
   * Switches to the first of these that the site has, or else the browser's language, or else English.
   * @param {string} first
   * @param {string} second
   * @param {(loaded: boolean) => void} [then]
   */
  function prefer(first, second, then) {
    var tags = [first, second].concat(navigator.languages || [], navigator.language, "en");
    var option = tags.map(match).filter(Boolean)[0];
    wanted = option.value;
    load(option, function (loaded) {
      // A later choice has overtaken this one.
      if (wanted !== option.value) return;
      if (loaded) current = wanted;
      document.documentElement.lang = picker.value = current;
      if (loaded) translate(document.documentElement);
      dispatchEvent(new Event(loaded ? "rockpool-language" : "rockpool-no-language"));
      if (then) then(loaded);
    });
  }

  /** Of whoever played last. The wasm looks again, once it knows who is playing. */
  function storedChoice() {
    try {
      var player = JSON.parse(localStorage["rockpool:device"]).last_player;
      return JSON.parse(localStorage["rockpool:player:" + player]).settings.language;
    } catch (error) {
      return "";
    }
  }

  /** @param {(loaded: boolean) => void} then Told whether there are any words to start with. */
  function start(then) {
    var own = edition && !/[?&;]reset=1(&|$)/i.test(location.search) && edition.getAttribute("data-options");
    var query = "&" + own + "&" + location.search.slice(1);
    var asked = /.*[&;]lang=([\w-]*)/i.exec(query);
    // Offline, only the languages that this device has shown can load.
    var spare = ["en"].concat(options.map(codeOf));
    prefer(asked ? asked[1] : "", storedChoice(), function settle(loaded) {
      spare = spare.filter(function (code) {
        return code !== wanted;
      });
      if (loaded || spare.length === 0) then(loaded);
      else prefer(spare[0], "", settle);
    });
  }

  return {
    start: start,
    prefer: prefer,
    translate: translate,
    corrected: corrected,
    /** @param {string} json Takes the place of the corrections so far. */
    correct: function (json) {
      corrections = JSON.parse(json);
      translate(document.documentElement);
    },
    /** @param {string} code Of a language to have at hand in `rockpoolWords`, without showing it. */
    preload: function (code) {
      load(match(code), function (loaded) {
        dispatchEvent(new CustomEvent("rockpool-words", { detail: loaded }));
      });
    },
    words: function () {
      return rockpoolWords[current];
    },
    /** @param {typeof prepare} addWords Brings the words of the parts in use, before another language is shown. */
    beforeChange: function (addWords) {
      prepare = addWords;
    }
  };
})();
