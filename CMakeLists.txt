cmake_minimum_required(VERSION 3.20)
project(dungeon_lab CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wshadow)
if(EMSCRIPTEN)
  # Most loops here are short, and unrolling them only adds branches to mispredict.
  add_compile_options(-O3 -msimd128 -fno-exceptions -fno-unroll-loops)
  # The page waits for this download, so code that no default recipe spends time in is kept small.
  set(smallest
    analysis/fields analysis/furnishing analysis/islands analysis/trace_regions base/corridor_styles
    base/error base/loops base/room_sizes base/setting base/trace bindings generators/hybrid
    passes/shortcuts)
  set(small
    analysis/distances base/delaunay base/nearest base/prune base/router generators/accretion
    generators/maze)
  foreach(name ${smallest})
    set_source_files_properties(wasm/${name}.cpp PROPERTIES COMPILE_OPTIONS -Oz)
  endforeach()
  foreach(name ${small})
    set_source_files_properties(wasm/${name}.cpp PROPERTIES COMPILE_OPTIONS -Os)
  endforeach()
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-O1 -gline-tables-only -Werror -D_GLIBCXX_ASSERTIONS ${sanitizers})
  add_link_options(${sanitizers})
endif()

file(GLOB core_sources CONFIGURE_DEPENDS wasm/*/*.cpp)
add_library(dungeon STATIC ${core_sources} wasm/pipeline.cpp)
target_include_directories(dungeon PUBLIC wasm)

add_executable(print_catalogue wasm/print_catalogue.cpp)
target_link_libraries(print_catalogue dungeon)

if(EMSCRIPTEN)
  add_executable(core wasm/bindings.cpp)
  set_target_properties(core PROPERTIES SUFFIX .mjs)
  target_link_libraries(core dungeon embind)
  target_link_options(core PRIVATE
    -O3 -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sTEXTDECODER=2 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
    # A stack overflow traps instead of overwriting data.
    -sSTACK_SIZE=1MB -Wl,--stack-first
    # No eval, so the page runs under a strict content security policy.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    --emit-tsd core.d.mts)

  # The .cjs suffix keeps Node from reading it as a module, as package.json would have it.
  set_target_properties(print_catalogue PROPERTIES SUFFIX .cjs)
  add_custom_command(OUTPUT catalogue.ts COMMAND print_catalogue > catalogue.ts DEPENDS print_catalogue)
  add_custom_target(catalogue ALL DEPENDS catalogue.ts)

  foreach(file core.mjs core.wasm core.d.mts catalogue.ts)
    install(FILES ${CMAKE_BINARY_DIR}/${file} DESTINATION .)
  endforeach()
else()
  find_package(GTest)
  if(NOT GTest_FOUND)
    message(FATAL_ERROR "GoogleTest is missing: install libgtest-dev (Debian) or googletest (Homebrew).")
  endif()
  file(GLOB test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
  add_executable(core_tests ${test_sources})
  target_link_libraries(core_tests dungeon GTest::gtest_main)
  target_compile_definitions(core_tests PRIVATE GOLDEN_FOLDER="${CMAKE_SOURCE_DIR}/tests/golden")

  add_executable(pipeline_fuzzer EXCLUDE_FROM_ALL tests/fuzz/pipeline_fuzzer.cpp)
  target_link_libraries(pipeline_fuzzer dungeon -fsanitize=fuzzer)
endif()
