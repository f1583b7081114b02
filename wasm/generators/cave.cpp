// Cellular caves. Johnson, Yannakakis and Togelius, "Cellular automata for real-time generation of
// infinite cave levels", 2010.
#include "base/automaton.hpp"
#include "generators/define_generator.hpp"

namespace dungeon {

struct Cave {
  int wallPercent;
  int passes;
  int birth;
  int survive;

  static constexpr About about{
      .id = "cave",
      .name = "Cellular cave",
      .summary = "Starts from noise and lets each cell follow its neighbours until caves form.",
  };

  static constexpr auto settings() {
    return std::to_array<Field<Cave>>({
        {&Cave::wallPercent,
         {.key = "wallPercent",
          .label = "Starting wall %",
          .help = "The chance that a cell starts as wall.",
          .min = 0,
          .max = 100,
          .byDefault = 45,
          .prominent = true}},
        {&Cave::passes,
         {.key = "passes",
          .label = "Smoothing passes",
          .help = "Each pass makes the walls rounder.",
          .min = 0,
          .max = 20,
          .byDefault = 5}},
        {&Cave::birth,
         {.key = "birth",
          .label = "Birth",
          .help = "Floor turns to wall with this many walls around it.",
          .min = 0,
          .max = 8,
          .byDefault = 5}},
        {&Cave::survive,
         {.key = "survive",
          .label = "Survival",
          .help = "Wall stays wall with this many walls around it.",
          .min = 0,
          .max = 8,
          .byDefault = 4}},
    });
  }

  void build(auto& dig, Random& random) const {
    const Size map = dig.size();
    dig.trace.phase("Fill with noise");
    Automaton cave(map, random.chances(wallPercent, (map.width - 2) * (map.height - 2)));

    for (int pass = 0; pass < passes; pass++) {
      dig.trace.keyframe(cave.floor());
      dig.trace.phase("Smooth");
      cave.step({.birth = birth, .survive = survive});
    }
    dig.replaceAll(cave.floor());
  }
};

template Generator makeGenerator<Cave>();

}  // namespace dungeon
