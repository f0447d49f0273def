#pragma once

#include <bit>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

// Inline searches for the short distances between the parts of a tag, where a call to memchr
// costs more than it saves.
namespace doclint {

/// The first of `Wanted` from `at` on, or `end`.
template <char... Wanted> const char* find_byte_portably(const char* at, const char* end) {
  while (at < end && ((*at != Wanted) && ...)) {
    ++at;
  }
  return at;
}

/// The same, 16 bytes at a time where the processor allows. AVX2 is no faster on real pages.
template <char... Wanted>
[[gnu::always_inline]] inline const char* find_byte(const char* at, const char* end) {
#if defined(__SSE2__)
  for (; end - at >= 16; at += 16) {
    const __m128i bytes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
    const int hits = _mm_movemask_epi8((_mm_cmpeq_epi8(bytes, _mm_set1_epi8(Wanted)) | ...));
    if (hits != 0) {
      return at + std::countr_zero(static_cast<unsigned>(hits));
    }
  }
#endif
  return find_byte_portably<Wanted...>(at, end);
}

} // namespace doclint
