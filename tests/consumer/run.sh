#!/usr/bin/env bash
# Builds a C++ project against the library by each route, and runs the golden rows through it.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=$PWD/build/consumer

# Takes a source folder, a name, a compiler, its optimisation, and more options for CMake.
compile() {
  cmake -S "$1" -B "$out/$2" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER="$3" \
    -DCMAKE_CXX_FLAGS="$4 -fno-exceptions -fno-rtti -Wall -Wextra -Werror" "${@:5}" >/dev/null
  cmake --build "$out/$2" -- --quiet
}

consume() {
  echo "From C++: ${*:2}"
  compile tests/consumer "$@"
  "$out/$1/README_example"
  "$out/$1/cpp_example"
}

compile . library g++ -O2
cmake --install "$out/library" --prefix "$out/installed" >/dev/null
consume found g++ -O0 -DROUTE=find_package -DCMAKE_PREFIX_PATH="$out/installed"
"$out/found/golden" tests/golden study

# These two share a folder, so the library is compiled once.
consume within clang++ -O0 -DROUTE=add_subdirectory -DDUNGEON_LAB_SIMD=OFF
consume within clang++ -O0 -DROUTE=FetchContent -DDUNGEON_LAB_SIMD=OFF
"$out/within/golden" tests/golden
