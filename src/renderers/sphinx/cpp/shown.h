#pragma once

#include "code.h"

namespace doclint::sphinx {

/// The code that Breathe's directives put on the pages of a project. A role links to nothing else.
class ShownCode {
public:
  explicit ShownCode(const ProjectIndex& index);

  /// Whether a directive shows the symbol, the members of a scope around it, its file, or a group
  /// of that file.
  bool has(const cpp::Symbol& symbol) const;
  /// Set if a directive may give the symbol another scope than it has in the code. Breathe puts
  /// a group's members, and what a directive names in part, into the page's `cpp:namespace`.
  std::optional<Doubt> rescopes(const cpp::Symbol& symbol) const;

private:
  void add(const Code& code, const rst::Record& record, const Place& place, bool in_namespace);

  bool has_everything_ = false;
  bool has_default_members_ = false;
  std::unordered_set<const cpp::Symbol*> symbols_;
  std::unordered_set<const cpp::Symbol*> with_members_;
  StringSet files_;
  StringMap<Place> grouped_files_;
  std::unordered_map<const cpp::Symbol*, Place> rescoped_;
};

} // namespace doclint::sphinx
