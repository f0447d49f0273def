#pragma once

#include "../comments.h"

#include "doclint/trace/source_text.h"

#include <deque>

namespace doclint::doxygen {

/// What a comment documents, as far as the text beside it tells.
struct Documented {
  std::vector<std::string> owners; ///< see CommentClues::owners
  std::vector<std::string> scopes; ///< the classes around it
  std::string own_scope;           ///< the innermost of them
  std::vector<std::string> signature;
  std::uint32_t first_line = 0; ///< of the declaration
  std::uint32_t last_line = 0;
  Span comment;
};

/// Source links by `pool_key`, in the order of their files and places.
using LinkPools = StringMap<trace::SourceLinks>;
/// Stands for the owner of a comment that has none.
inline constexpr std::string_view no_owner = "?";
std::string pool_key(std::string_view key, std::string_view owner = {},
                     std::string_view scope = {});

/// The links in the comments of one source file. Any thread may use it.
class CommentFile {
public:
  CommentFile(std::string path, std::string text, const Project& project, bool is_input);
  CommentFile(const CommentFile&) = delete;
  CommentFile& operator=(const CommentFile&) = delete;

  const trace::SourceText& source() const { return source_; }
  /// `link` is one of this file's.
  const Documented& documented(const trace::SourceLink& link) const {
    return documented_[link.description];
  }
  /// The `visible_words` of the Doxyfile's `ALIASES`.
  std::string_view alias_words() const { return alias_words_; }
  /// False if the Doxyfile seems to leave the file out.
  bool is_input() const { return is_input_; }
  const LinkPools& pools() const { return pools_; }
  /// The owners that `\copydoc` names, and the base classes: their text appears elsewhere too.
  const StringSet& lenders() const { return lenders_; }

private:
  Documented declaration_beside(const Comment& comment) const;
  void add_comment(Comment& comment, const std::vector<std::string>& scopes);
  void add_link(Link link, std::size_t description);

  trace::SourceText source_;
  const Project& project_;
  bool is_input_;
  std::vector<Documented> documented_;
  std::deque<trace::SourceLink> links_;
  std::string alias_words_;
  LinkPools pools_;
  StringSet lenders_;
};

} // namespace doclint::doxygen
