#pragma once

#include "generators/generator.hpp"

namespace dungeon {

template <class Algorithm>
Generator Definition<Algorithm>::generator() {
  const auto check = [](Generator::Values values, Size map) -> MaybeError {
    if constexpr (requires { &Algorithm::check; }) return withValues<Algorithm>(values).check(map);
    return {};
  };
  const auto build = [](Generator::Values values, Digger& dig, Random random) {
    withValues<Algorithm>(values).build(dig, random);
  };
  return {limitsOf<Algorithm>, check, build};
}

template <class Algorithm>
Description Definition<Algorithm>::description() {
  return {Algorithm::about, settingsOf<Algorithm>};
}

}  // namespace dungeon
