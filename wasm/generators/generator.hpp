#pragma once

#include <span>
#include <vector>

#include "base/digger.hpp"
#include "base/error.hpp"
#include "base/setting.hpp"

namespace dungeon {

struct About {
  const char* id;
  const char* name;
  const char* summary;
};

// An algorithm as the pipeline sees it. `values` follow the order of `settings`.
struct Generator {
  using Values = std::span<const int>;

  About about;
  std::vector<Setting> settings;
  MaybeError (*check)(Values values, Size map);
  void (*buildQuietly)(Values values, Digger<NoTrace>& dig, Random& random);
  void (*buildTraced)(Values values, Digger<Trace>& dig, Random& random);

  void build(Values values, Digger<NoTrace>& dig, Random random) const {
    buildQuietly(values, dig, random);
  }
  void build(Values values, Digger<Trace>& dig, Random random) const {
    buildTraced(values, dig, random);
  }
};

// Defined in define_generator.hpp, and instantiated by each algorithm's own file.
template <class Algorithm>
Generator makeGenerator();

}  // namespace dungeon
