#pragma once

#include "doclint/core/context.h"

namespace doclint {

struct UrlTarget;

/// An address, split where a prefix of the map ends. The views are of that address.
struct MappedUrl {
  const UrlTarget* target;
  std::string_view prefix;
  std::string_view rest;
};

/// The URL prefixes that lead into files on this disk: those of `--map-url`, and the project's own
/// repository and sites. Any thread may use it.
class UrlMap {
public:
  explicit UrlMap(const Context& run);
  ~UrlMap();

  /// By the longest prefix, that ends at a `/`, of an address with no query or fragment.
  /// `--map-url` outranks what was learnt.
  std::optional<MappedUrl> find(std::string_view address) const;
  /// A quick test that is false for most URLs which `find` gives nothing for.
  bool may_map(std::string_view url) const;

private:
  struct Table;
  std::unique_ptr<Table> table_;
};

} // namespace doclint
