# The project's own builds: the WebAssembly module under Emscripten, and otherwise the tests.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_target_properties(dungeon_lab_core PROPERTIES EXPORT_COMPILE_COMMANDS ON)

# These are public, so everything below has them too.
target_include_directories(dungeon_lab_core PUBLIC wasm)
target_compile_options(dungeon_lab_core PUBLIC -Wall -Wextra -Wshadow)

add_custom_target(check_layers ALL COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_DIR}/check_layers.cmake)

add_executable(print_catalogue wasm/bindings/print_catalogue.cpp)
target_link_libraries(print_catalogue dungeon_lab::core)

if(EMSCRIPTEN)
  # Most loops here are short, and unrolling them only adds branches to mispredict.
  target_compile_options(dungeon_lab_core PUBLIC -O2 -msimd128 -fno-exceptions -fno-unroll-loops)
  # A third of the usual limit still inlines the small helpers of hot loops, and shrinks the download.
  # -Os shrinks it further, but makes caves, metrics and repair about 30% slower.
  target_compile_options(dungeon_lab_core PUBLIC "SHELL:-mllvm -inline-threshold=75")
  # Optimising across files shrinks it too. Given to the linker, the flag would rebuild libc++ as well.
  target_compile_options(dungeon_lab_core PUBLIC -flto)
  target_link_options(dungeon_lab_core PUBLIC -Wl,-mllvm,-inline-threshold=75 -Wl,--lto-O2)

  function(add_module name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES SUFFIX .mjs UNITY_BUILD ${DUNGEON_LAB_UNITY})
    target_link_libraries(${name} dungeon_lab::core embind)
    target_link_options(${name} PRIVATE
      -O3 -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=instantiateWasm
      -sTEXTDECODER=2 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
      # A stack overflow traps instead of overwriting data.
      -sSTACK_SIZE=1MB -Wl,--stack-first
      # No eval, so the page runs under a strict content security policy.
      -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
      --emit-tsd ${name}.d.mts)
    foreach(suffix mjs wasm d.mts)
      install(FILES ${CMAKE_BINARY_DIR}/${name}.${suffix} DESTINATION .)
    endforeach()
  endfunction()

  file(GLOB bindings CONFIGURE_DEPENDS wasm/bindings/*.cpp)
  list(FILTER bindings EXCLUDE REGEX "(print_catalogue|expeditions).cpp$")
  add_module(core ${bindings})
  # The first load has no room for the game, so it is a module of its own.
  list(FILTER bindings INCLUDE REGEX "/(input|output).cpp$")
  add_module(expedition ${bindings} wasm/bindings/expeditions.cpp)

  # The .cjs suffix keeps Node from reading it as a module, as package.json would have it.
  set_target_properties(print_catalogue PROPERTIES SUFFIX .cjs)
  add_custom_command(OUTPUT catalogue.ts COMMAND print_catalogue > catalogue.ts DEPENDS print_catalogue)
  add_custom_target(catalogue ALL DEPENDS catalogue.ts)
  install(FILES ${CMAKE_BINARY_DIR}/catalogue.ts DESTINATION .)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(dungeon_lab_core PUBLIC
    -O1 -gline-tables-only -Werror -D_GLIBCXX_ASSERTIONS ${sanitizers})
  target_link_options(dungeon_lab_core PUBLIC ${sanitizers})

  find_package(GTest)
  if(NOT GTest_FOUND)
    message(FATAL_ERROR "GoogleTest is missing: install libgtest-dev (Debian) or googletest (Homebrew).")
  endif()
  file(GLOB test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
  add_executable(core_tests ${test_sources})
  target_link_libraries(core_tests dungeon_lab::core GTest::gtest_main)
  set_target_properties(core_tests PROPERTIES UNITY_BUILD ${DUNGEON_LAB_UNITY})

  add_executable(golden tests/consumer/golden.cpp tests/consumer/golden_core.cpp tests/consumer/rows.cpp)
  set_target_properties(golden PROPERTIES UNITY_BUILD ${DUNGEON_LAB_UNITY})
  target_link_libraries(golden dungeon_lab::core)

  # The manual's example of a step must compile as it is written.
  file(READ docs/steps.md manual)
  string(REGEX MATCH "```cpp([^`]+)```" example "${manual}")
  file(CONFIGURE OUTPUT step_example.cpp CONTENT "${CMAKE_MATCH_1}" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS docs/steps.md)
  add_library(step_example OBJECT ${CMAKE_BINARY_DIR}/step_example.cpp)
  target_link_libraries(step_example dungeon_lab::core)
  set_target_properties(step_example PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

  # So that these two are linted. To be run, each is built from its own folder with no sanitizers.
  add_executable(native EXCLUDE_FROM_ALL tests/bench/native/native.cpp)
  target_link_libraries(native dungeon_lab::core)
  add_executable(fairness EXCLUDE_FROM_ALL tests/bench/expedition/bot.cpp tests/bench/expedition/fairness.cpp)
  target_link_libraries(fairness dungeon_lab::core)

  add_executable(pipeline_fuzzer EXCLUDE_FROM_ALL tests/fuzz/pipeline_fuzzer.cpp)
  target_link_libraries(pipeline_fuzzer dungeon_lab::core -fsanitize=fuzzer)
endif()
