#pragma once

#include "analysis/regions.hpp"
#include "base/trace.hpp"

namespace dungeon {

// Shows the regions as a flood fill would find them.
void traceRegions(Trace& trace, const BitGrid& floor, const Regions& regions);

}  // namespace dungeon
