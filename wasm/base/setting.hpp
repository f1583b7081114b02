#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "base/error.hpp"

namespace dungeon {

struct About {
  const char* id;
  const char* name;
  const char* summary;
};

// The one description of a setting. Controls, link keys, flags and TypeScript types derive from it.
// Links leave defaults out, so a default never changes and a range never narrows.
struct Setting {
  const char* key;
  const char* label;
  const char* help;
  int min;
  int max;
  int byDefault;
  // Shown first, while the rest are folded away.
  bool prominent = false;
  // If there are any, the value is a position among them.
  std::span<const About> choices = {};
};

// Its default is the first choice.
constexpr Setting choice(const char* key, const char* label, std::span<const About> choices) {
  return {key, label, "", 0, static_cast<int>(choices.size()) - 1, 0, false, choices};
}

// All that the core itself needs of a setting. The words stay out of its download.
struct Limits {
  const char* key;
  int min;
  int max;
};

MaybeError check(std::span<const Limits> limits, std::span<const int> values);

// Ties a setting to the member that holds its value.
template <class Owner>
struct Field {
  int Owner::* member;
  Setting setting;
};

// An owner has an int for each setting, and lists them in `static constexpr auto settings()`.
template <class Owner, class Pick>
constexpr auto columnOf(Pick pick) {
  std::array<decltype(pick(Owner::settings()[0])), Owner::settings().size()> column{};
  std::ranges::transform(Owner::settings(), column.begin(), pick);
  return column;
}

template <class Owner>
inline constexpr auto settingsOf =
    columnOf<Owner>([](Field<Owner> field) { return field.setting; });

template <class Owner>
inline constexpr auto limitsOf = columnOf<Owner>([](Field<Owner> field) {
  return Limits{field.setting.key, field.setting.min, field.setting.max};
});

template <class Owner>
Owner withValues(std::span<const int> values) {
  static constexpr auto members = columnOf<Owner>([](Field<Owner> field) { return field.member; });
  Owner owner{};
  for (size_t i = 0; i < members.size(); i++) owner.*members[i] = values[i];
  return owner;
}

}  // namespace dungeon
