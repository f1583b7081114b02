#include "base/spanning_tree.hpp"

#include <gtest/gtest.h>

#include <climits>

#include "base/random.hpp"

namespace dungeon {
namespace {

std::vector<TreeEdge> plainTree(const std::vector<Point>& points) {
  const int count = static_cast<int>(points.size());
  std::vector<int> distances(count, INT_MAX);
  std::vector<int> parents(count);
  std::vector<bool> joined(count);
  std::vector<TreeEdge> tree;
  for (int newest = 0; std::ssize(tree) < count - 1; newest = tree.back().child) {
    joined[newest] = true;
    int nearest = -1;
    for (int i = 0; i < count; i++) {
      if (joined[i]) continue;
      if (squaredDistance(points[newest], points[i]) < distances[i]) {
        distances[i] = squaredDistance(points[newest], points[i]);
        parents[i] = newest;
      }
      if (nearest < 0 || distances[i] < distances[nearest]) nearest = i;
    }
    tree.push_back({parents[nearest], nearest});
  }
  return tree;
}

// On a lattice, so that ties are everywhere, and in two far clusters if `gap` is large.
std::vector<Point> scattered(int count, int gap, Random random) {
  std::vector<Point> points;
  while (std::ssize(points) < count) {
    const int offset = random.coin() ? gap : 0;
    const int x = offset + 3 * random.below(40);
    const Point point{x, 3 * random.below(40)};
    if (std::ranges::find(points, point) == points.end()) points.push_back(point);
  }
  return points;
}

TEST(SpanningTree, SettlesTiesAsThePlainAlgorithmDoes) {
  for (const int count : {1, 2, 3, 5, 64, 511, 512, 513, 900}) {
    for (const int gap : {0, 3900}) {
      const std::vector<Point> points = scattered(count, gap, Random(count));
      EXPECT_EQ(spanningTree(points, {gap + 120, 120}), plainTree(points)) << count << " " << gap;
    }
  }
}

}  // namespace
}  // namespace dungeon
