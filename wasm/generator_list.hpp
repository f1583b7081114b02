#pragma once

#include <span>

#include "generators/generator.hpp"

namespace dungeon {

std::span<const Generator> generators();

}  // namespace dungeon
