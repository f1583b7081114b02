#pragma once

#include <optional>
#include <span>

#include "analysis/survey.hpp"

namespace dungeon {

// Empty for a ratio with nothing to divide by.
using Figure = std::optional<double>;

// The one description of a metric. Tables, help and TypeScript types derive from it.
struct Metric {
  const char* key;
  const char* label;
  const char* help;
  // "count", "share" (0 to 1) or "ratio".
  const char* unit;
  // The overlay that shows the cells it is about.
  const char* overlay;
  Figure (*measure)(Survey& survey);
};

std::span<const Metric> metrics();

}  // namespace dungeon
