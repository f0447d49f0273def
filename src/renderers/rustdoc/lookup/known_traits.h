#pragma once

#include <span>
#include <string_view>

namespace doclint::rust {

/// A trait of the standard library, or one of Serde's two. Namesakes such as `fmt::Write` and
/// `io::Write` share an entry.
struct KnownTrait {
  std::string_view names;   ///< space-separated traits that have the same members
  std::string_view members; ///< space-separated, the unstable ones included
};

std::span<const KnownTrait> known_traits();
/// Null if no trait of that name is known.
const KnownTrait* known_trait(std::string_view name);

/// The space-separated known traits that a derive implements; empty if it may add any member.
std::string_view traits_of_derive(std::string_view derive);

/// Whether `bitflags!` gives each of its types this member.
bool is_member_of_bitflags(std::string_view name);

/// Whether the page of every type may show this member, through a blanket impl of the standard
/// library.
bool is_blanket_member(std::string_view name);

} // namespace doclint::rust
