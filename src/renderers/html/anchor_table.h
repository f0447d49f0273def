#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

namespace doclint::html {

/// Reads 8 bytes at a time. The result is never stored, so it may differ between machines.
inline std::uint64_t quick_hash(std::string_view text, std::uint64_t seed = 0) {
  const auto mix = [](std::uint64_t state, std::uint64_t word) {
    state = (state ^ word) * 0x9E3779B97F4A7C15U;
    return state ^ (state >> 29U);
  };
  std::uint64_t state = mix(seed, text.size());
  std::uint64_t word = 0;
  if (text.size() < sizeof word) {
    for (const char byte : text) {
      word = word << 8U | static_cast<unsigned char>(byte);
    }
  } else {
    for (std::size_t at = 0; at + sizeof word < text.size(); at += sizeof word) {
      std::memcpy(&word, text.data() + at, sizeof word);
      state = mix(state, word);
    }
    std::memcpy(&word, text.data() + text.size() - sizeof word, sizeof word);
  }
  return mix(mix(state, word), 0);
}

/// Never 0, which marks a free slot.
using AnchorHash = std::uint32_t;
inline AnchorHash anchor_hash(std::string_view id) {
  const auto hash = static_cast<AnchorHash>(quick_hash(id) >> 32U);
  return hash != 0 ? hash : 1;
}

/// The ids of a page in under 6 bytes each. A missing id passes for present about once in
/// 2^32 / (number of ids) look-ups; a present one is never missed.
class AnchorTable {
public:
  AnchorTable() = default;
  explicit AnchorTable(const std::vector<AnchorHash>& hashes)
      : slots_(hashes.empty() ? 0 : hashes.size() + hashes.size() / 3 + 1) {
    // The table of a very large page outgrows the processor's caches.
    constexpr std::size_t ahead = 16;
    for (std::size_t at = 0; at < hashes.size(); ++at) {
      __builtin_prefetch(&slots_[home_of(hashes[std::min(at + ahead, hashes.size() - 1)])]);
      slots_[slot_for(hashes[at])] = hashes[at];
    }
  }

  bool contains(AnchorHash hash) const { return !slots_.empty() && slots_[slot_for(hash)] == hash; }

private:
  std::size_t home_of(AnchorHash hash) const {
    return (std::uint64_t{hash} * slots_.size()) >> 32U;
  }
  std::size_t slot_for(AnchorHash hash) const {
    std::size_t slot = home_of(hash);
    while (slots_[slot] != 0 && slots_[slot] != hash) {
      slot = slot + 1 == slots_.size() ? 0 : slot + 1;
    }
    return slot;
  }

  std::vector<AnchorHash> slots_;
};

} // namespace doclint::html
