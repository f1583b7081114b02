#pragma once

#include <optional>
#include <string>

namespace dungeon {

// Bad input. The message names the field and says what would be valid.
struct Error {
  std::string field;
  std::string message;
};

using MaybeError = std::optional<Error>;

// The pattern with a number in place of each %.
std::string phrase(const char* pattern, std::initializer_list<int> numbers);

// For a value whose limit comes from other fields; `reason` names them.
Error tooLarge(const char* field, int value, int limit, const std::string& reason);

}  // namespace dungeon
