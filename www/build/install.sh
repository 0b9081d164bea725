# shellcheck shell=bash
# Finds or installs the tools that ./arcade needs. They go into the user's cache, which clones share.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
WASM_BINDGEN_VERSION=0.2.130 # The same as in Cargo.toml and Trunk.toml.
WASM_SPLIT_VERSION=0.2.4      # It must read what wasm_split_helpers in Cargo.toml writes.
SHELLCHECK_VERSION=0.11.0
ACTIONLINT_VERSION=1.7.12
GECKODRIVER_VERSION=0.37.1
WASM_TARGET=wasm32-unknown-unknown
TOOLS="${ROCKPOOL_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/rockpool}"

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
add_to_path() { export PATH="$1:$PATH"; }

# give_up WHAT COMMAND
give_up() {
  printf 'Could not install %s. Install it with:\n    %s\nand then run this again.\n' "$1" "$2" >&2
  exit 1
}

# do_without WHAT COMMAND: CI must have it. Elsewhere, what needs it is skipped.
do_without() {
  [ -z "${CI:-}" ] || give_up "$@"
  say "Skipping $1, which could not be installed. To have it: $2"
}

# within SECONDS COMMAND... (macOS has no timeout command)
within() { perl -e 'alarm shift; exec @ARGV' "$@"; }

# from_conda FOLDER PACKAGE...: installs once, and puts the programs on PATH.
from_conda() {
  local folder="$TOOLS/$1"
  shift
  if [ ! -f "$folder/.complete" ]; then
    has micromamba || return 1
    say "Installing $* from conda-forge into $folder"
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "$@" >&2 || return 1
    touch "$folder/.complete"
  fi
  add_to_path "$folder/bin"
}

# from_crates CRATE VERSION PROGRAM [OPTION...]: without optimisation, which would take longer than it ever saves.
from_crates() {
  local crate=$1 version=$2 program=$3 folder="$TOOLS/$3-$2"
  shift 3
  add_to_path "$folder/bin"
  hash -r
  [ -x "$folder/bin/$program" ] || [ "$("$program" --version 2>/dev/null)" = "$program $version" ] && return
  say "Building the tool $program $version into $folder, which takes a minute or two, once"
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
    cargo install "$crate" --debug --version "$version" --bin "$program" --root "$folder" "$@" ||
    give_up "$program" "cargo install $crate --version $version $*"
}

# from_system PACKAGE...: with apt, where that needs no password and removes nothing.
from_system() {
  local sudo=""
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    sudo="sudo"
  fi
  say "Installing $* with apt"
  $sudo apt-get update -qq >&2 && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-remove "$@" >/dev/null
}

has_wasm_target() {
  hash -r
  has rustc && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]
}

need_rust() {
  has_wasm_target && return
  from_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM_TARGET=$RUST_VERSION" &&
    has_wasm_target && return
  has rustup || give_up "Rust" "curl https://sh.rustup.rs -sSf | sh"
  say "Adding Rust's $WASM_TARGET target"
  within 180 rustup target add "$WASM_TARGET" || give_up "Rust's wasm target" "rustup target add $WASM_TARGET"
}

need_npm_packages() {
  has npm || give_up "Node.js 20.19 or later" "brew install node   (or: sudo apt install nodejs npm)"
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    say "Installing the npm packages"
    npm ci --no-audit --no-fund --loglevel=error >&2 || give_up "the npm packages" "npm ci"
    cp package-lock.json node_modules/.installed-lock
  fi
  add_to_path "$PWD/node_modules/.bin"
}

need_build_tools() {
  need_rust
  need_npm_packages
  from_crates wasm-bindgen-cli "$WASM_BINDGEN_VERSION" wasm-bindgen
}

need_splitter() {
  from_crates wasm_split_cli_support "$WASM_SPLIT_VERSION" wasm-split-cli --locked --features build-binary
}

# Only `./arcade dev` needs it.
need_trunk() {
  [ "$(trunk --version 2>/dev/null)" = "trunk $TRUNK_VERSION" ] ||
    from_conda "trunk-$TRUNK_VERSION-conda" "trunk=$TRUNK_VERSION" || from_crates trunk "$TRUNK_VERSION" trunk --locked
}

need_linters() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 ||
    within 180 rustup component add clippy rustfmt || give_up "clippy and rustfmt" "rustup component add clippy rustfmt"
  has shellcheck || from_conda "shellcheck-$SHELLCHECK_VERSION" "shellcheck=$SHELLCHECK_VERSION" ||
    from_system shellcheck || give_up ShellCheck "brew install shellcheck   (or: sudo apt install shellcheck)"
  from_conda "actionlint-$ACTIONLINT_VERSION" "actionlint=$ACTIONLINT_VERSION" || has actionlint ||
    do_without actionlint "brew install actionlint   (or install micromamba)"
}

# Sets CHROMIUM to a browser, or leaves it empty for Playwright's own.
need_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    CHROMIUM=$(command -v "$name") && export CHROMIUM && return
  done
  if from_system chromium && CHROMIUM=$(command -v chromium); then
    export CHROMIUM
  else
    say "Downloading Playwright's Chromium"
    within 600 playwright install chromium || give_up Chromium "sudo apt install chromium   (or: npx playwright install chromium)"
  fi
}

# Sets HEADLESS_SHELL to Chromium without its windows, which starts pages sooner. The tests also run without it.
want_headless_shell() {
  has chromium-headless-shell || from_system chromium-headless-shell || true
  HEADLESS_SHELL=$(command -v chromium-headless-shell || true)
  export HEADLESS_SHELL
}

need_xmllint() {
  has xmllint || from_system libxml2-utils || from_conda libxml2 libxml2 || give_up xmllint "sudo apt install libxml2-utils"
}

need_php() {
  has php || from_system php-cli || from_conda php php || give_up PHP "brew install php   (or: sudo apt install php-cli)"
}

need_venv() {
  python3 -c 'import ensurepip, venv' 2>/dev/null || from_system python3-venv ||
    give_up "Python's venv" "brew install python   (or: sudo apt install python3-venv)"
}

# unpack_debs FOLDER PACKAGE...: takes their files once, without installing them or what they depend on.
unpack_debs() {
  local folder="$TOOLS/$1" package
  shift
  [ ! -f "$folder/.complete" ] || return 0
  has apt-get || return 1
  say "Unpacking $* into $folder"
  rm -rf "$folder"
  mkdir -p "$folder"
  (cd "$folder" && apt-get download -qq "$@" >&2) || return 1
  for package in "$folder"/*.deb; do dpkg-deb --extract "$package" "$folder" && rm "$package" || return 1; done
  touch "$folder/.complete"
}

has_wordpress_servers() {
  php -r 'exit((int) !(extension_loaded("mysqli") && extension_loaded("dom")));' &&
    PATH="$PATH:/usr/sbin" has mariadbd && has my_print_defaults
}

# Sets WORDPRESS to a folder of its files, if it can be run. Installing its package would start Apache, and
# MariaDB's full package a database. These start nothing.
need_wordpress() {
  local servers=(php-mysql php-xml mariadb-server-core mariadb-client-core)
  if ! { has_wordpress_servers || { from_system "${servers[@]}" && has_wordpress_servers; }; }; then
    unset WORDPRESS
    do_without WordPress "sudo apt install ${servers[*]}"
  elif [ -n "${WORDPRESS:-}" ]; then
    export WORDPRESS
  elif unpack_debs wordpress wordpress wordpress-theme-twentytwentythree libjs-lodash libjs-underscore; then
    export WORDPRESS="$TOOLS/wordpress/usr/share/wordpress"
  else
    do_without WordPress "sudo apt update   (or set WORDPRESS to a folder of its files, with Twenty Twenty-Three)"
  fi
}

# Sets FIREFOX to the browser itself. The `firefox` on PATH may be a script or a snap, which geckodriver cannot start.
find_firefox() {
  local path
  for path in "${FIREFOX:-}" /usr/lib/firefox-esr/firefox-esr /usr/lib{,64}/firefox/firefox /opt/firefox/firefox \
    /Applications/Firefox.app/Contents/MacOS/firefox; do
    [ -x "$path" ] && export FIREFOX=$path && return
  done
  return 1
}

find_webkit() { has xvfb-run && has xauth && WEBKIT_DRIVER=$(command -v WebKitWebDriver) && export WEBKIT_DRIVER; }

# Sets FIREFOX and WEBKIT_DRIVER, each only if its engine can be driven.
need_engines() {
  if ! { find_firefox || { from_system firefox-esr && find_firefox; }; }; then
    unset FIREFOX
    do_without Firefox "sudo apt install firefox-esr   (or set FIREFOX to the browser's program)"
  elif ! { from_conda "geckodriver-$GECKODRIVER_VERSION" "geckodriver=$GECKODRIVER_VERSION" || has geckodriver; }; then
    unset FIREFOX
    do_without "Firefox's geckodriver" "cargo install geckodriver   (or install micromamba)"
  fi
  if ! { find_webkit || { from_system webkit2gtk-driver xvfb xauth && find_webkit; }; }; then
    unset WEBKIT_DRIVER
    do_without WebKit "sudo apt install webkit2gtk-driver xvfb xauth   (Linux only)"
  fi
}
