#pragma once

#include "../project_index.h"
#include "doclint/syntax/c/names.h"

namespace doclint::sphinx {

/// `ns::Box`; empty for the global scope.
using CScope = std::string;
CScope inside(std::string_view scope, std::string_view name);
/// The scope around one; that of the global scope is the global scope.
std::string_view around(std::string_view scope);

/// The name that a role or a signature spells. C's `a.b` has the parts that C++'s `a::b` has.
CName c_role_name(std::string_view target, std::string_view domain);

/// The scopes that `cpp:namespace` and nested descriptions make in one document.
struct CDocumentScopes {
  CDocumentScopes(const Config& config, const rst::Document& document, std::string_view domain);
  /// Where a role is looked up first.
  const CScope& at(const rst::DocumentLink& link) const;

  struct Entry {
    CScope content;              ///< for what the record holds
    CScope behind;               ///< for what follows it, outside any description
    bool is_nested = false;      ///< it is, or stands in, a description of the domain
    std::vector<CScope> names{}; ///< those that it describes
  };
  std::vector<Entry> records;
  CScope global;
};

/// What the directives of one domain, such as `.. cpp:function::`, describe in a project.
class CDescriptions {
public:
  CDescriptions(const ProjectIndex& index, std::string_view domain);

  struct Scope {
    std::optional<Target> target; ///< unset for one that is only named as the scope of others
    std::vector<std::string> members;
    LazyNameIndex near_members;
  };
  /// Null if no description has or lies in this qualified name.
  const Scope* find(std::string_view name) const;
  bool empty() const { return scopes_.empty(); }
  /// A qualified name that ends in this part; else null.
  const std::string* ending_in(std::string_view last) const;
  /// Whether a described name starts with this `prefix_`.
  bool has_prefix(std::string_view prefix) const { return prefixes_.contains(prefix); }
  /// Set if a signature that could not be read holds the word.
  std::optional<Doubt> unread(std::string_view word) const;
  const CDocumentScopes& scopes_of(const Source& source) const;

private:
  void add(const CScope& name, const std::string& path);

  const Config& config_;
  std::string domain_;
  StringMap<Scope> scopes_;
  StringMap<std::string> by_last_part_;
  StringSet prefixes_;
  std::vector<std::pair<std::string, Place>> unread_;
  mutable OnceMap<CDocumentScopes> documents_;
};

/// `prefix_` of `prefix_name`; empty for a name of one word.
inline std::string_view c_prefix_of(std::string_view name) {
  return name.substr(0, name.find('_', 1) + 1);
}
/// Whether `word` stands in `text` as a whole word.
bool has_c_word(std::string_view text, std::string_view word);

} // namespace doclint::sphinx
