#include "base/error.hpp"

namespace dungeon {

Error tooLarge(const char* field, int value, int limit, const std::string& reason) {
  return {field, std::string(field) + " must be at most " + std::to_string(limit) + ", not " +
                     std::to_string(value) + ": " + reason + "."};
}

}  // namespace dungeon
