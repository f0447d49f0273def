#pragma once

#include "config.h"
#include "doclint/core/draft.h"
#include "doclint/links/draft_links.h"

#include <optional>

namespace doclint::sphinx {

/// The labels, documents and terms of an `objects.inv`, each as "type name".
/// Throws FileError, which says what is wrong with it.
StringSet read_inventory(std::string_view bytes);

/// The names that intersphinx brings in from other projects.
class Inventories {
public:
  Inventories(const FileSystem& files, const Config& config, const std::string& root);

  /// `type` is "label", "doc" or "term". `name` may start with an inventory's name and a colon.
  /// Gives `unknown` if it names an inventory that is not on this disk.
  Outcome find(std::string_view type, std::string_view name) const;
  bool any_unread() const;

  struct Problem {
    std::string path;
    std::string cause;
  };
  const std::vector<Problem>& problems() const { return problems_; }

private:
  struct Inventory {
    std::string name; ///< in lower case; empty if it is computed
    std::optional<StringSet> entries;
  };
  std::optional<StringSet> read_first(const FileSystem& files, const InventorySource& source,
                                      const std::string& root);

  std::vector<Inventory> inventories_;
  std::vector<Problem> problems_;
};

} // namespace doclint::sphinx
