// Reads the files of tests/golden.
#pragma once

#include <dungeon_lab/dungeon_lab.hpp>

// Keyed by the headings.
using Row = std::map<std::string, std::string>;

std::vector<Row> readRows(const std::string& path);

// The value of one key of the row's link.
std::string keyIn(const Row& row, const std::string& key, const std::string& byDefault = "");

// That of its link, or of its `recipe` if the link is to a daily or a lower floor.
dungeon_lab::Recipe recipeIn(const Row& row);

// FNV-1a, over numbers taken whole. They go in the order of tests/golden/fingerprints.js.
class Fingerprint {
 public:
  void add(auto... numbers) { ((hash_ = (hash_ ^ static_cast<int>(numbers)) * 0x01000193), ...); }
  void addAll(const auto& numbers) {
    for (const auto number : numbers) add(number);
  }
  bool is(const std::string& digits) const { return hash_ == std::stoul(digits, nullptr, 16); }

 private:
  std::uint32_t hash_ = 0x811c9dc5;
};
