#pragma once

#include "config.h"
#include "doclint/fs/file_system.h"

#include <optional>

namespace doclint::sphinx {

/// The entries of an `objects.inv`, each as "type name", with types as `Inventories::find` has
/// them. Throws FileError, which says what is wrong with it.
StringSet read_inventory(std::string_view bytes);

/// The names that intersphinx brings in from other projects.
class Inventories {
public:
  Inventories(const FileSystem& files, const Config& config, const std::string& root);

  /// `type` is one of the standard domain, such as "label" or "doc", one of another, such as
  /// "py:class", or "py:" for any type of a domain.
  /// `name` may start with an inventory's name and a colon.
  /// Unjudged if it names an inventory that is not on this disk; nothing if none has the name.
  std::optional<Resolution> find(std::string_view type, std::string_view name) const;
  /// The first inventory that is not on this disk.
  std::optional<Doubt> unread() const;

  struct Unusable {
    std::string path;
    std::string cause;
  };
  const std::vector<Unusable>& unusable() const { return unusable_; }

private:
  struct Inventory {
    std::string name; ///< in lower case; empty if it is computed
    Place entry;      ///< in `intersphinx_mapping`
    std::string path{};
    std::optional<StringSet> entries{};
  };
  Inventory read(const FileSystem& files, const InventorySource& source, const std::string& root);

  std::vector<Inventory> inventories_;
  std::vector<Unusable> unusable_;
};

} // namespace doclint::sphinx
