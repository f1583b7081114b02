// A number for every cell, row by row: what an overlay shows. Walls are always -1.
#pragma once

#include <string_view>
#include <vector>

#include "analysis/survey.hpp"

namespace dungeon {

// "regions": 0 in the main region, and from 1 up in the pockets.
// "deadEnds", "narrow", "open": 0 on floor of that shape, and -1 on other floor.
// Empty for any other name.
std::vector<int> fieldNamed(std::string_view name, Survey& survey);

// Steps on foot from the floor cell nearest `origin`; -1 where there is no way.
std::vector<int> distanceField(Survey& survey, Point origin);

}  // namespace dungeon
