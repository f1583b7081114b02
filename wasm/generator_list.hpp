#pragma once

#include <array>

#include "generators/generator.hpp"

namespace dungeon {

template <class... Algorithms>
struct AlgorithmList {
  static inline const std::array generators{Definition<Algorithms>::generator()...};
  static inline const std::array descriptions{Definition<Algorithms>::description()...};
};

// clang-format off
using AllAlgorithms = AlgorithmList<
    struct Bsp,
    struct Rooms,
    struct Cave,
    struct Walk,
    struct Hybrid,
    struct Maze,
    struct Accretion>;
// clang-format on

}  // namespace dungeon
