#include "base/caves.hpp"
#include "generators/define_generator.hpp"

namespace dungeon {

struct Cave : Caves {
  static constexpr About about{
      .id = "cave",
      .name = "Cellular cave",
      .summary = "Starts from noise and lets each cell follow its neighbours until caves form.",
  };

  static constexpr auto settings() {
    return std::to_array<Field<Cave>>({
        {&Cave::wallPercent, wallSetting},
        {&Cave::passes, passesSetting},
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

  void build(Digger& dig, Random& random) const {
    dig.replaceAll(grow(dig.size(), random, dig.trace).floor());
  }
};

template struct Definition<Cave>;

}  // namespace dungeon
