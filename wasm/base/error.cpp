#include "base/error.hpp"

namespace dungeon {

std::string phrase(const char* pattern, std::initializer_list<int> numbers) {
  std::string text;
  for (const int* number = numbers.begin(); *pattern != 0; pattern++) {
    text += *pattern == '%' ? std::to_string(*number++) : std::string(1, *pattern);
  }
  return text;
}

Error tooLarge(const char* field, int value, int limit, const std::string& reason) {
  return {field, field + phrase(" must be at most %, not %: ", {limit, value}) + reason + "."};
}

}  // namespace dungeon
