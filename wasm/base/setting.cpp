#include "base/setting.hpp"

namespace dungeon {

MaybeError check(std::span<const Limits> limits, std::span<const int> values) {
  if (values.size() != limits.size()) return Error{"settings", "settings must each have a value."};
  for (size_t i = 0; i < values.size(); i++) {
    const auto [key, min, max] = limits[i];
    if (values[i] >= min && values[i] <= max) continue;
    return Error{
        key, key + phrase(" must be a whole number from % to %, not %.", {min, max, values[i]})};
  }
  return {};
}

}  // namespace dungeon
