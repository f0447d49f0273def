#pragma once

#include "../comments.h"
#include "doclint/symbols/cpp/index.h"

namespace doclint::doxygen {

/// Which symbols surely get a page or an anchor, so that a link to them holds.
class DocumentedSymbols {
public:
  /// What one file contributes. Any thread may work it out.
  struct OfFile {
    cpp::Symbols commented;
    std::vector<Span> hidden;
    std::vector<Span> conditional;
    bool has_page = false; ///< `\file` gives it one
  };
  static OfFile read(const cpp::Index& index, const std::string& path, std::string_view text,
                     std::span<const Comment> comments, Coverage coverage);

  explicit DocumentedSymbols(const Setup& setup) : setup_(setup) {}

  void add(const std::string& path, OfFile file);
  /// Nothing if a link to it holds.
  std::optional<Doubt> doubt_about(const cpp::Symbol& symbol) const;

private:
  bool is_described(const cpp::Symbol& symbol) const;

  const Setup& setup_;
  std::unordered_set<const cpp::Symbol*> commented_;
  StringMap<OfFile> files_;
};

} // namespace doclint::doxygen
