cmake_minimum_required(VERSION 3.21)
project(native LANGUAGES CXX)

# The WebAssembly is compiled for the processor that it runs on, so this is too.
add_compile_options(-march=native)
add_subdirectory(../../.. core)
add_executable(native native.cpp)
set_target_properties(native PROPERTIES CXX_SCAN_FOR_MODULES OFF)
target_link_libraries(native dungeon_lab::core)
