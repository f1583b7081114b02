// The golden rows for which the public header has no function.
#pragma once

#include "rows.hpp"

bool playbackMatches(const Row& row);
bool furnishingMatches(const Row& row);
bool doorsMatch(const Row& row);
bool challengeMatches(const Row& row);
bool expeditionMatches(const Row& row);
