#pragma once

#include <bit>
#include <string_view>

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

/// The same in offsets: the first of `Wanted` from `from` on, or the size of `text`.
template <char... Wanted> std::size_t offset_of_byte(std::string_view text, std::size_t from) {
  const char* found = find_byte<Wanted...>(text.data() + from, text.data() + text.size());
  return static_cast<std::size_t>(found - text.data());
}

/// `text.find(word, from)` for a word that is not empty and seldom there. The standard search
/// stops at each occurrence of the first letter; this one only where the last letter fits too.
inline std::size_t find_rare(std::string_view text, std::string_view word, std::size_t from = 0) {
#if defined(__SSE2__)
  const auto equal = [&](std::size_t at, char wanted) {
    return _mm_cmpeq_epi8(_mm_loadu_si128(reinterpret_cast<const __m128i*>(&text[at])),
                          _mm_set1_epi8(wanted));
  };
  for (; from + word.size() + 15 <= text.size(); from += 16) {
    const __m128i fit = equal(from, word.front()) & equal(from + word.size() - 1, word.back());
    for (auto hits = static_cast<unsigned>(_mm_movemask_epi8(fit)); hits != 0; hits &= hits - 1) {
      if (const std::size_t at = from + std::countr_zero(hits); text.substr(at).starts_with(word)) {
        return at;
      }
    }
  }
#endif
  return text.find(word, from);
}

} // namespace doclint
