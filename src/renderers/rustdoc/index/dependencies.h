#pragma once

#include "doclint/base/strings.h"

namespace doclint::rust {

struct Dependency {
  std::string name;          ///< as source code spells it
  std::uint32_t line;        ///< of Cargo.toml
  std::string directory{};   ///< of its Cargo.toml, if a `path` names it
  std::string off_feature{}; ///< of an optional one that is off: its name in Cargo.toml
};

/// The crates that a Cargo.toml puts in scope.
class Dependencies {
public:
  void add(const Dependency& dependency);

  /// Null if there is none.
  const Dependency* named(std::string_view name) const;
  /// A package may give its library another name, which only its own manifest tells:
  /// `md-5` is `md5`, `libfoo` is `foo`, and `xml-rs` is `xml`. Null if none resembles `name`.
  const Dependency* resembling(std::string_view name) const;

private:
  const Dependency* find(std::string_view key, const StringMap<std::size_t>& index) const;

  std::vector<Dependency> all_;
  StringMap<std::size_t> by_name_;
  StringMap<std::size_t> by_joined_words_;
  StringMap<std::size_t> by_run_of_words_;
};

} // namespace doclint::rust
