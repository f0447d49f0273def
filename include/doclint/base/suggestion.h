#pragma once

#include <cstdint>
#include <string>
#include <utility>

namespace doclint {

/// How far a suggestion can be trusted.
enum class Trust : std::uint8_t {
  rivalled, ///< another may be as likely, so it is only shown
  sole,     ///< `--unsafe-fixes` applies it
  certain,  ///< it leads to what the link led to before, so `--fix` applies it
};

/// A did-you-mean, or empty. Plain text counts as rivalled, so code that drops the trust on the
/// way loses a fix, and never makes a wrong one.
struct Suggestion : std::string {
  Suggestion() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  Suggestion(std::string text, Trust how_far = Trust::rivalled)
      : std::string(std::move(text)), trust(how_far) {}
  Suggestion(const char* text) : std::string(text) {}
  // NOLINTEND(google-explicit-constructor)

  /// The same guess in other words, such as a whole URL for an id.
  Suggestion spelled(std::string text) const { return {std::move(text), trust}; }

  /// Takes the first guess that is not empty. A later one that differs is its rival.
  void add(const Suggestion& guess) {
    if (empty()) {
      *this = guess;
    } else if (!guess.empty() && compare(guess) != 0) {
      trust = Trust::rivalled;
    }
  }

  Trust trust = Trust::rivalled;
};

/// A suggestion that has no rival, or has one if `is_alone` is false.
inline Suggestion sole(std::string text, bool is_alone = true) {
  return {std::move(text), is_alone ? Trust::sole : Trust::rivalled};
}

} // namespace doclint
