#if __has_include("base/grid.hpp")
#error The private headers are on the include path.
#endif
