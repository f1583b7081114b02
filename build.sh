#!/usr/bin/env bash
# Builds, serves, tests and lints Dungeon Lab, fetching whatever that needs.
set -euo pipefail
cd "$(dirname "$0")"
source wasm/toolchain.sh
source tests/programs.sh
export PATH=$PWD/node_modules/.bin:$PATH

usage() {
  cat <<'TEXT'
usage: ./build.sh [command]

  build    the static site, the library and the command line, in dist (the default)
  serve    build, then serve the site on localhost; takes --port N
  dev      serve the page from source, reloading as you edit; takes --port N
  core     only the WebAssembly core
  test     build, then run the native, library, command line and browser tests
  native   only the tests of the C++
  lint     run the formatters' checks, the linters and the type checker
  format   apply the formatters
  bench    build, then time the library against native C++, the plain listings and rot.js
  fairness have bots play 1,000 daily expeditions; takes another number
  engines  build, then check the site in Chromium, Firefox and WebKit
  stress   build, then check that memory stays flat, and time a slider and the extreme recipes
  fuzz     fuzz the parsers, and then the core for a minute; takes a number of seconds
TEXT
}

install_packages() {
  local needed="Node.js 20.19+, 22.12+ or 24+ is needed"
  has npm || fail "$needed: https://nodejs.org"
  # As `engines` in package.json, which npm only warns about.
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major >= 24 || minor >= { 20: 19, 22: 12 }[major] ? 0 : 1)' ||
    fail "$needed; this is $(node --version)."
  # Packages hold code compiled for one Node and one machine, so a change of either reinstalls them.
  local stamp
  stamp=$(node -p 'process.version + process.platform + process.arch')$(cksum <package-lock.json)
  [ "$(cat node_modules/.installed 2>/dev/null)" != "$stamp" ] || return 0
  npm ci --include=dev --ignore-scripts --no-audit --no-fund
  echo "$stamp" >node_modules/.installed
}

is_configured() { [ -e "$1/build.ninja" ] && grep -q DUNGEON_LAB_DEVELOP:BOOL=ON "$1/CMakeCache.txt"; }

build_core() (
  use_wasm_tools
  is_configured build/wasm ||
    emcmake cmake -B build/wasm -G Ninja -DDUNGEON_LAB_DEVELOP=ON --log-level=WARNING
  cmake --build build/wasm
  cmake --install build/wasm --prefix web/lib/generated >/dev/null
)

build_all() {
  build_core
  vite build web/lib --logLevel warn
  tsc --project web/lib --noEmit false --declaration --emitDeclarationOnly --outDir dist/lib/types
  cp web/lib/generated/core.d.mts dist/lib/types/lib/generated
  vite build web/cli --logLevel warn
  chmod +x dist/cli/main.js
  vite build web/app --logLevel warn
  echo "Built dist/site, dist/lib and dist/cli"
}

configure_native() {
  use_native_tools
  is_configured build/native ||
    cmake -B build/native -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DDUNGEON_LAB_DEVELOP=ON --log-level=WARNING
}

test_native() (
  configure_native
  cmake --build build/native
  build/native/core_tests --gtest_brief=1
  build/native/golden tests/golden
  require g++
  tests/consumer/run.sh
)

# At the lowest priority, they take only the time that the other tests leave idle.
start_native_tests() {
  # Two builds at once would each fetch the toolchain.
  (use_native_tools)
  mkdir -p build
  # In a process group of their own, so that all of it can be stopped.
  set -m
  nice -n 19 ./build.sh native >build/native.log 2>&1 </dev/null &
  native_tests=$!
  set +m
  trap 'kill -- "-$native_tests" 2>/dev/null || cat build/native.log' EXIT
}

fuzz_native() (
  use_native_tools
  # A recipe has no magic numbers to find, so tracing comparisons would only slow it.
  cmake -B build/fuzz -G Ninja -DCMAKE_CXX_COMPILER=clang++ \
    -DCMAKE_CXX_FLAGS='-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp' \
    -DDUNGEON_LAB_DEVELOP=ON --log-level=WARNING
  cmake --build build/fuzz --target pipeline_fuzzer
  mkdir -p build/fuzz/corpus
  build/fuzz/pipeline_fuzzer -max_total_time="$1" -len_control=0 -max_len=1024 \
    -timeout=25 -rss_limit_mb=1024 -print_final_stats=1 \
    -artifact_prefix=build/fuzz/ build/fuzz/corpus
)

# Takes a source folder and a build folder.
build_optimised() (
  use_native_tools
  cmake -S "$1" -B "$2" -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=Release --log-level=WARNING
  cmake --build "$2"
)

use_chromium() {
  CHROMIUM=$(find_browser)
  export CHROMIUM
}

cpp_files() { find wasm tests -name '*.cpp' -o -name '*.hpp'; }

lint_native() (
  use_native_tools
  require clang-format clang-tidy run-clang-tidy actionlint
  cpp_files | xargs clang-format --dry-run --Werror
  # The analyser looks only at a main file, so here each is compiled alone.
  cmake -B build/lint -G Ninja -DCMAKE_CXX_COMPILER=clang++ -DDUNGEON_LAB_DEVELOP=ON \
    -DDUNGEON_LAB_UNITY=OFF --log-level=WARNING
  run-clang-tidy -quiet -p build/lint
  # Only Emscripten has the Embind headers.
  use_wasm_tools
  local sysroot
  sysroot=$(em-config CACHE)/sysroot
  # That check guards statics against other threads, of which the module has none.
  printf '%s\n' wasm/bindings/*.cpp | grep -v print_catalogue | xargs -P 2 -I {} \
    clang-tidy --quiet --checks=-bugprone-dynamic-static-initializers {} -- \
    -std=c++20 -Iwasm --target=wasm32-unknown-emscripten \
    --sysroot="$sysroot" -isystem "$sysroot/include/compat"
  actionlint
)

command=${1:-build}
[ $# -eq 0 ] || shift
case $command in
  build | serve | dev | core | test | lint | format | bench | engines | stress | fuzz) install_packages ;;
  native | fairness) ;;
  help | -h | --help) usage; exit ;;
  *) usage >&2; exit 2 ;;
esac

case $command in
  build) build_all ;;
  serve) build_all; exec dist/cli/main.js serve "$@" ;;
  dev) build_core; exec vite web/app "$@" ;;
  core) build_core ;;
  native) test_native ;;
  test)
    start_native_tests
    # Packing builds, so every test meets the very files that are in the tarball.
    npm pack --ignore-scripts=false --foreground-scripts --loglevel warn --pack-destination build
    need_program tmxrasterizer tiled
    need_program pdftoppm poppler-utils
    vitest run --root tests
    use_chromium
    playwright test --config tests/browser
    wait "$native_tests"
    ;;
  lint)
    build_core
    biome ci --error-on-warnings
    for project in web/lib web/listings web/cli web/app{,/workers,/service-worker,/plugins}; do tsc --project "$project"; done
    depcruise web
    knip
    lint_native
    ;;
  format)
    biome check --write
    (use_native_tools; cpp_files | xargs clang-format -i)
    ;;
  bench) build_all; build_optimised tests/bench/native build/bench; node tests/bench/run.js ;;
  fairness) build_optimised tests/bench/expedition build/fairness; build/fairness/fairness "$@" ;;
  engines)
    build_all
    # The headless shell that the tests prefer refuses the clipboard to a real click.
    CHROMIUM=${CHROMIUM:-$(command -v google-chrome || { need_program chromium chromium && command -v chromium; })}
    FIREFOX=${FIREFOX:-$(command -v firefox || { need_program firefox-esr firefox-esr && command -v firefox-esr; })}
    need_program WebKitWebDriver webkit2gtk-driver
    need_program xvfb-run xvfb
    need_program xauth xauth
    export CHROMIUM FIREFOX
    xvfb-run -a -s '-screen 0 1600x1000x24' node tests/engines/run.js "$@"
    ;;
  stress)
    build_all
    use_chromium
    # One that misses its limit must not hide the figures of the rest.
    status=0
    node --expose-gc tests/bench/soak.js || status=1
    for bench in slider custom keys extremes; do node "tests/bench/$bench.js" || status=1; done
    exit $status
    ;;
  fuzz)
    build_all
    FUZZ_SEED=${FUZZ_SEED:-$RANDOM} FUZZ_TIMES=30 NODE_OPTIONS=--max-old-space-size=1024 \
      vitest run --root tests --testTimeout 0 fuzz/ records-file custom
    fuzz_native "${1:-60}"
    ;;
esac
