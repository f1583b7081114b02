// An algorithm is a struct with an int for each setting, and:
//
//   static constexpr About about;
//   static constexpr auto settings();     a Field for each of those ints
//   MaybeError check(Size map) const;     optional: rules that involve more than one value
//   void build(auto& dig, Random& random) const;
#pragma once

#include <array>

#include "generators/generator.hpp"

namespace dungeon {

template <class Algorithm>
struct Field {
  int Algorithm::* member;
  Setting setting;
};

template <class Algorithm>
Algorithm withValues(Generator::Values values) {
  Algorithm algorithm{};
  size_t next = 0;
  for (const auto& field : Algorithm::settings()) algorithm.*field.member = values[next++];
  return algorithm;
}

template <class Algorithm>
Generator makeGenerator() {
  const auto check = [](Generator::Values values, Size map) -> MaybeError {
    if constexpr (requires { &Algorithm::check; }) return withValues<Algorithm>(values).check(map);
    return {};
  };
  const auto build = [](Generator::Values values, auto& dig, Random& random) {
    withValues<Algorithm>(values).build(dig, random);
  };
  Generator generator{Algorithm::about, {}, check, build, build};
  for (const auto& field : Algorithm::settings()) generator.settings.push_back(field.setting);
  return generator;
}

}  // namespace dungeon
