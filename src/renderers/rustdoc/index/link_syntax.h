#pragma once

#include "doclint/core/link.h"
#include "doclint/syntax/rust/items.h"

namespace doclint::rust {

/// A set of Rust's three namespaces, in each of which a name may mean something else.
using Namespaces = std::uint8_t;
inline constexpr Namespaces type_namespace = 1;
inline constexpr Namespaces value_namespace = 2;
inline constexpr Namespaces macro_namespace = 4;
inline constexpr Namespaces any_namespace = 7;

/// A link that rustdoc reads as a path.
struct PathLink {
  std::string written;
  /// Without backticks, disambiguator, generics and fragment.
  std::string path{};
  /// What a `kind@` or a suffix asks for, such as "function"; empty without one.
  std::string_view wanted{};
  Namespaces namespaces = any_namespace;
  std::optional<ItemKind> kind{};
  /// Why it can resolve in no scope; empty if it is well-formed.
  std::string flaw{};
  std::optional<std::string> fragment{};

  /// A leading `::` gives an empty first segment.
  Path segments() const;
};

/// Empty for a label or destination that rustdoc leaves alone, such as a URL or `[a.b]`.
std::optional<PathLink> parse_path_link(std::string_view target, LinkForm form);

/// Whether an item could have this name without `r#`.
bool is_identifier(std::string_view name);

} // namespace doclint::rust
