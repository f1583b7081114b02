// Clang's portable vector types. They compile to wasm SIMD for the product and to the host's
// vectors for the sanitizer tests, so both run the same source.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace dungeon::simd {

using I8x16 = int8_t __attribute__((vector_size(16)));
using U8x16 = uint8_t __attribute__((vector_size(16)));
using I16x8 = int16_t __attribute__((vector_size(16)));
using I16x16 = int16_t __attribute__((vector_size(32)));
using I32x4 = int32_t __attribute__((vector_size(16)));
using U32x4 = uint32_t __attribute__((vector_size(16)));

template <class Vector>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector>
void store(void* to, const Vector& vector) {
  std::memcpy(to, &vector, sizeof vector);
}

// Bit i is set where lane i of a comparison is true.
inline uint16_t toBits(I8x16 comparison) {
#ifdef __wasm_simd128__
  // The portable form below would be compiled to sixteen separate steps.
  return __builtin_wasm_bitmask_i8x16(comparison);
#else
  using Flags = bool __attribute__((ext_vector_type(16)));
  return std::bit_cast<uint16_t>(__builtin_convertvector(comparison < 0, Flags));
#endif
}

inline bool isZero(U8x16 lanes) { return toBits(lanes != 0) == 0; }

// Lane i is 1 where bit i is set, and otherwise 0.
inline U8x16 fromBits(uint16_t bits) {
  const auto pair = std::bit_cast<U8x16>(I16x8{} + static_cast<int16_t>(bits));
  const U8x16 copies = __builtin_shufflevector(pair, pair, 0, 0, 0, 0, 0, 0, 0, 0,  //
                                               1, 1, 1, 1, 1, 1, 1, 1);
  constexpr U8x16 ownBit = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  return __builtin_elementwise_min(copies & ownBit, U8x16{} + 1);
}

// Lane i is 1 where i < count, and otherwise 0.
inline U8x16 firstLanes(int count) {
  static constexpr uint8_t onesThenZeros[32] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
  return load<U8x16>(onesThenZeros + 16 - (count < 16 ? count : 16));
}

}  // namespace dungeon::simd
