#pragma once

#include "doclint/core/finding.h"

// A `Target` is a file and a key. These find where the key is written, only when someone asks.
// Each `text` is normalised.
namespace doclint {

struct DefinedName {
  enum class Kind : std::uint8_t {
    heading,
    label,  ///< a name that the author chose, so that it can be renamed
    anchor, ///< any other id
  };
  Kind kind;
  Span span; ///< of the title or the name
  /// What a link may call it. The first is the id on GitHub, or the label.
  std::vector<std::string> keys;
};

/// The names that single lines set. It runs no parser, so it is fit for every file of a project.
std::vector<DefinedName> labels_in(std::string_view text);

/// For an offset in Markdown's `[text][label]` or `[label]`: where the target of `[label]:` starts,
/// which is the place that renderers report. Of several, as in doc comments, the next one.
std::optional<std::size_t> destination_of_reference(std::string_view text, std::size_t offset);

/// What one file defines. The text must outlive it.
class Definitions {
public:
  Definitions(std::string_view path, std::string_view text);

  /// Headings, labels and anchors.
  const std::vector<DefinedName>& names() const { return names_; }
  /// The one at the offset, or else the first on its line; null if there is none.
  const DefinedName* name_at(std::size_t offset) const;
  /// Where the key is defined. `is_name` prefers a label to a heading with the same id.
  std::optional<Span> find(std::string_view key, bool is_name) const;
  /// The edits that give a heading or label another name, in order. An underline follows its title.
  std::vector<Edit> renaming(const DefinedName& name, std::string_view new_name) const;

private:
  /// An item of code.
  struct Declared {
    std::vector<std::string> path;
    std::size_t offset;
    bool is_definite; ///< not an import, a forward declaration or a Rust field
  };

  void add_anchors(std::string_view path);
  void add_rust_items();
  void add_c_items();
  void add_python_items();
  std::optional<Span> find_item(std::string_view key) const;

  std::string_view text_;
  LineIndex lines_;
  std::vector<DefinedName> names_;
  std::vector<Declared> items_;
};

} // namespace doclint
