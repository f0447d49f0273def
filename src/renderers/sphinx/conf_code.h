#pragma once

#include "config.h"

namespace doclint::sphinx {

struct Extension {
  std::string name;
  Place place; ///< where it is loaded
  /// Set unless it is known, or was read, and adds no labels.
  std::optional<Doubt> adds_labels{};
  /// It is neither known nor in the checkout. It may load others, even if it adds no names.
  bool is_unread = false;
};

/// What the code of `conf.py` loads and does, with that of the extensions in the checkout.
struct ConfCode {
  std::vector<Extension> extensions;
  std::optional<Doubt> loads_computed_extension;
  std::optional<Doubt> adds_labels; ///< `conf.py` itself
  std::optional<Doubt> adds_suffixes;
};

/// `listed` are the entries of `extensions`. Also fills in what `config` says of written files,
/// object types, substitutions and rewritten links.
ConfCode read_conf_code(const Context& run, std::vector<Extension> listed, Config& config);

} // namespace doclint::sphinx
