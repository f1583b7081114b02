#include "rows.hpp"

#include <fstream>
#include <sstream>

namespace {

std::vector<std::string> split(const std::string& text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream(text);
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

dungeon_lab::Setting readSetting(const std::string& pair) {
  const std::string key = pair.substr(0, pair.find('='));
  std::string value = pair.substr(key.size() + 1);
  if (value.find_first_not_of("0123456789") == std::string::npos) return {key, std::stoi(value)};
  if (value.find('/') == std::string::npos) return {key, value};
  for (char& symbol : value) {
    if (const size_t letter = std::string_view("xeo").find(symbol); letter != std::string::npos)
      symbol = "#+."[letter];
  }
  return {key, split(value, '/')};
}

dungeon_lab::Step readStep(const std::string& text) {
  const std::vector<std::string> parts = split(text, ':');
  dungeon_lab::Step step{parts[0]};
  for (size_t i = 1; i < parts.size(); i++) {
    if (parts[i] == "off") {
      step.enabled = false;
    } else {
      step.settings.push_back(readSetting(parts[i]));
    }
  }
  return step;
}

// Like dig:12:30:4x3.
dungeon_lab::Edit readEdit(const std::string& text) {
  const std::vector<std::string> parts = split(text + ":1x1", ':');
  return {parts[0], std::stoi(parts[1]), std::stoi(parts[2]), std::stoi(parts[3]),
          std::stoi(split(parts[3], 'x')[1])};
}

}  // namespace

std::vector<Row> readRows(const std::string& path) {
  std::ifstream file(path);
  std::string line;
  std::getline(file, line);
  const std::vector<std::string> headings = split(line, '\t');
  std::vector<Row> rows;
  while (std::getline(file, line)) {
    Row& row = rows.emplace_back();
    for (const std::string& value : split(line, '\t')) row.emplace(headings[row.size()], value);
  }
  return rows;
}

std::string keyIn(const Row& row, const std::string& key, const std::string& byDefault) {
  for (const std::string& pair : split(row.at("link"), '&')) {
    if (pair.starts_with(key + "=")) return pair.substr(key.size() + 1);
  }
  return byDefault;
}

dungeon_lab::Recipe recipeIn(const Row& row) {
  dungeon_lab::Recipe recipe;
  Row link{{"size", "80x50"},
           {"repair", recipe.repair},
           {"movement", recipe.movement},
           {"minRegion", "0"},
           {"prune", "0"},
           {"shortcuts", "0"}};
  for (const std::string& pair : split(row.at(row.contains("recipe") ? "recipe" : "link"), '&')) {
    const std::string key = pair.substr(0, pair.find('='));
    link[key] = pair.substr(key.size() + 1);
    if (const size_t dot = key.find('.'); dot != std::string::npos)
      recipe.settings.push_back(readSetting(pair.substr(dot + 1)));
  }
  recipe.algorithm = link["algorithm"];
  // A seed that its link had to escape is taken from its number.
  recipe.seed = link["seed"].find('%') == std::string::npos ? link["seed"] : row.at("seed");
  recipe.width = std::stoi(link["size"]);
  recipe.height = std::stoi(split(link["size"], 'x')[1]);
  recipe.repair = link["repair"];
  recipe.movement = link["movement"];
  recipe.minRegion = std::stoi(link["minRegion"]);
  recipe.prune = std::stoi(link["prune"]);
  recipe.shortcuts = std::stoi(link["shortcuts"]);
  for (const std::string& step : split(link["chain"], ',')) recipe.chain.push_back(readStep(step));
  if (!row.contains("edits")) return recipe;
  for (const std::string& edit : split(row.at("edits"), ','))
    recipe.edits.push_back(readEdit(edit));
  return recipe;
}
