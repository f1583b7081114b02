#include "analysis/metrics.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "analysis/furnishing.hpp"
#include "analysis/islands.hpp"
#include "analysis/tunnel_plan.hpp"
#include "base/shapes.hpp"

namespace dungeon {
namespace {

Figure ratio(double part, double whole) { return whole == 0 ? Figure{} : part / whole; }

Figure floorShare(Survey& survey) {
  return ratio(survey.floorCount(), survey.floor().size().area());
}

Figure regionCount(Survey& survey) { return survey.regions().count(); }

Figure largestShare(Survey& survey) {
  const Regions& regions = survey.regions();
  return regions.count() == 0 ? Figure{} : ratio(regions.sizes[regions.main], survey.floorCount());
}

Figure linkedPairs(Survey& survey) {
  double pairs = 0;
  for (const double size : survey.regions().sizes) pairs += size * size;
  const double floor = survey.floorCount();
  return ratio(pairs, floor * floor);
}

template <Shape shape>
Figure shapeCount(Survey& survey) {
  return cellsShaped<shape>(survey.floor()).count();
}

template <Shape shape>
Figure shapeShare(Survey& survey) {
  return ratio(cellsShaped<shape>(survey.floor()).count(), survey.floorCount());
}

// The mean over the sampled journeys of length / yardstick.
template <class Yardstick>
Figure meanLengthAgainst(Survey& survey, Yardstick yardstick) {
  const std::vector<Journey>& journeys = survey.journeys();
  double sum = 0;
  for (size_t i = 0; i < journeys.size(); i++) {
    sum += static_cast<double>(survey.journeyLengths()[i]) / yardstick(journeys[i]);
  }
  return ratio(sum, static_cast<double>(journeys.size()));
}

Figure pathRatio(Survey& survey) {
  const Size map = survey.floor().size();
  return meanLengthAgainst(survey, [&](Journey) { return map.width + map.height; });
}

Figure detour(Survey& survey) {
  return meanLengthAgainst(survey, [](Journey trip) { return manhattan(trip.start, trip.end); });
}

// From here on they are measured only when named, so they are kept small for the download.
[[clang::minsize]] Figure tunnelCells(Survey& survey) {
  int cells = 0;
  for (const Tunnel tunnel : planTunnels(survey.floor(), survey.regions())) {
    cells += tunnel.wallsDug();
  }
  return cells;
}

// The cells from a dead end up to the first where the way forks, or to the passage's other end.
int spurFrom(const BitGrid& floor, Point end) {
  int at = floor.positionOf(end);
  for (int length = 0, cameFrom = at;; length++) {
    int waysOn = 0;
    int next = at;
    for (const Point step : sideSteps) {
      const int side = at + floor.positionOf(step);
      if (side == cameFrom || !floor.has(side)) continue;
      waysOn++;
      next = side;
    }
    if (waysOn != 1) return waysOn == 0 ? length + 1 : length;
    cameFrom = std::exchange(at, next);
  }
}

[[clang::minsize]] Figure spurLength(Survey& survey) {
  const BitGrid ends = cellsShaped<deadEnd>(survey.floor());
  double cells = 0;
  ends.forEach([&](Point end) { cells += spurFrom(survey.floor(), end); });
  return ratio(cells, ends.count());
}

Figure roomCount(Survey& survey) { return survey.roomCount; }

[[clang::minsize]] Figure loops(Survey& survey) {
  return Islands(survey.floor(), survey.movement()).count();
}

[[clang::minsize]] Figure par(Survey& survey) {
  const std::optional<Quest> quest = planQuest(survey);
  return quest ? quest->par : Figure{};
}

constexpr Metric table[] = {
    {.key = "floorShare",
     .label = "Floor",
     .help = "How much of the map can be walked on.",
     .unit = "share",
     .overlay = "floor",
     .measure = floorShare},
    {.key = "regions",
     .label = "Regions",
     .help = "Separate areas; one means connected.",
     .unit = "count",
     .overlay = "regions",
     .measure = regionCount},
    {.key = "largestShare",
     .label = "Main region",
     .help = "The largest region's share of the floor.",
     .unit = "share",
     .overlay = "main",
     .measure = largestShare},
    {.key = "linkedPairs",
     .label = "Key meets door",
     .help = "The chance two random cells are joined.",
     .unit = "share",
     .overlay = "regions",
     .measure = linkedPairs},
    {.key = "deadEnds",
     .label = "Dead ends",
     .help = "Floor cells with only one way out.",
     .unit = "count",
     .overlay = "deadEnds",
     .measure = shapeCount<deadEnd>},
    {.key = "narrowShare",
     .label = "One cell wide",
     .help = "Floor with wall on two opposite sides.",
     .unit = "share",
     .overlay = "narrow",
     .measure = shapeShare<narrow>},
    {.key = "openShare",
     .label = "Open space",
     .help = "Floor with eight floor cells around it.",
     .unit = "share",
     .overlay = "open",
     .measure = shapeShare<openSpace>},
    {.key = "pathRatio",
     .label = "Path length",
     .help = "A random trip, over width plus height.",
     .unit = "ratio",
     .overlay = "paths",
     .measure = pathRatio},
    {.key = "detour",
     .label = "Detour",
     .help = "A trip, over side steps with no walls.",
     .unit = "ratio",
     .overlay = "paths",
     .measure = detour},
    {.key = "spurLength",
     .label = "Dead-end length",
     .help = "Mean cells from a dead end to a fork.",
     .unit = "ratio",
     .overlay = "deadEnds",
     .measure = spurLength,
     .onRequest = true},
    {.key = "roomCount",
     .label = "Rooms",
     .help = "How many rooms were placed.",
     .unit = "count",
     .overlay = "rooms",
     .measure = roomCount,
     .onRequest = true},
    {.key = "loops",
     .label = "Loops",
     .help = "Masses of wall that you can walk round.",
     .unit = "count",
     .overlay = "islands",
     .measure = loops,
     .onRequest = true},
    {.key = "par",
     .label = "Par",
     .help = "Fewest steps: entrance, key, exit.",
     .unit = "count",
     .overlay = "route",
     .measure = par,
     .onRequest = true},
    {.key = "tunnelCells",
     .label = "Cells to tunnel",
     .help = "The digging needed to connect it.",
     .unit = "count",
     .overlay = "regions",
     .measure = tunnelCells,
     .onRequest = true},
};

}  // namespace

std::span<const Metric> metrics() { return table; }

void appendFigures(Survey& survey, uint32_t wanted, std::vector<double>& figures) {
  // Picked out by the compiler, which keeps the table's words out of the download.
  static constexpr auto measures = []<size_t... i>(std::index_sequence<i...>) {
    return std::array{table[i].measure...};
  }(std::make_index_sequence<std::size(table)>());
  for (const auto measure : measures) {
    figures.push_back((wanted & 1) != 0 ? measure(survey).value_or(NAN) : NAN);
    wanted >>= 1;
  }
}

}  // namespace dungeon
