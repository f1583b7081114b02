#include "base/setting.hpp"

namespace dungeon {

MaybeError Setting::check(int value) const {
  if (value >= min && value <= max) return {};
  return Error{key, std::string(key) + " must be a whole number from " + std::to_string(min) +
                        " to " + std::to_string(max) + ", not " + std::to_string(value) + "."};
}

}  // namespace dungeon
