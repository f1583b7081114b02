#pragma once

#include "base/error.hpp"

namespace dungeon {

// The one description of a setting. Controls, link keys and TypeScript types derive from it.
// Links leave defaults out, so a default never changes and a range never narrows.
struct Setting {
  const char* key;
  const char* label;
  const char* help;
  int min;
  int max;
  int byDefault;
  // Shown even where there is room for only a few controls.
  bool prominent = false;

  MaybeError check(int value) const;
};

}  // namespace dungeon
