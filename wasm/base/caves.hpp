// Cellular caves. Johnson, Yannakakis and Togelius, "Cellular automata for real-time generation of
// infinite cave levels", 2010.
#pragma once

#include "base/automaton.hpp"
#include "base/random.hpp"
#include "base/setting.hpp"
#include "base/trace.hpp"

namespace dungeon {

struct Caves {
  int wallPercent = 45;
  int passes = 5;
  int birth = 5;
  int survive = 4;

  static constexpr Setting wallSetting{.key = "wallPercent",
                                       .label = "Starting wall %",
                                       .help = "The chance that a cell starts as wall.",
                                       .min = 0,
                                       .max = 100,
                                       .byDefault = 45,
                                       .prominent = true};
  static constexpr Setting passesSetting{.key = "passes",
                                         .label = "Smoothing passes",
                                         .help = "Each pass makes the walls rounder.",
                                         .min = 0,
                                         .max = 20,
                                         .byDefault = 5,
                                         .prominent = true};

  Automaton grow(Size map, Random& random, Trace& trace) const;
};

}  // namespace dungeon
