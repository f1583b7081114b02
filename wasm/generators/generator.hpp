// An algorithm is a struct with an int for each setting, and:
//
//   static constexpr About about;
//   static constexpr auto settings();     a Field for each of those ints
//   MaybeError check(Size map) const;     optional: rules that involve more than one value
//   void build(Digger& dig, Random& random) const;
#pragma once

#include <span>

#include "base/digger.hpp"
#include "base/setting.hpp"

namespace dungeon {

// An algorithm as the pipeline sees it. `values` follow the order of its settings.
struct Generator {
  using Values = std::span<const int>;

  std::span<const Limits> limits;
  MaybeError (*check)(Values values, Size map);
  void (*build)(Values values, Digger& dig, Random random);
};

// An algorithm as people see it.
struct Description {
  About about;
  std::span<const Setting> settings;
};

// Filled in by define_generator.hpp, and instantiated by each algorithm's own file.
template <class Algorithm>
struct Definition {
  static Generator generator();
  static Description description();
};

}  // namespace dungeon
