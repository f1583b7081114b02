#include "generator_list.hpp"

namespace dungeon {
const Generator allGenerators[] = {
    makeGenerator<struct Bsp>(),
    makeGenerator<struct Rooms>(),
    makeGenerator<struct Cave>(),
    makeGenerator<struct Walk>(),
};

std::span<const Generator> generators() { return allGenerators; }

}  // namespace dungeon
