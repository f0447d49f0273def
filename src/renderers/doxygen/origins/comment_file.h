#pragma once

#include "../comments.h"

#include "doclint/trace/source_file.h"

#include <deque>

namespace doclint::doxygen {

class CommentFile;

/// What a comment documents, as far as the text beside it tells.
struct Documented {
  std::vector<std::string> owners; ///< see Sighting::owners
  std::vector<std::string> scopes; ///< the classes around it
  std::string own_scope;           ///< the innermost of them
  std::vector<std::string> signature;
  std::uint32_t first_line = 0; ///< of the declaration
  std::uint32_t last_line = 0;
  Span comment;
};

/// A link that Doxygen's output may show.
struct CommentLink {
  const CommentFile* file;
  const Documented* documented;
  trace::WrittenLink written;
  LinkKind kind;
  LinkForm form;
  std::uint32_t line;
};

/// Written links by `pool_key`, in the order of their files and places.
using LinkPools = StringMap<std::vector<const CommentLink*>>;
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

  const std::string& path() const { return source_.path; }
  std::string_view text() const { return source_.text; }
  const Project& project() const { return project_; }
  /// False if the Doxyfile seems to leave the file out.
  bool is_input() const { return is_input_; }
  const LinkPools& pools() const { return pools_; }
  /// The owners that `\copydoc` names, and the base classes: their text appears elsewhere too.
  const StringSet& lenders() const { return lenders_; }

private:
  Documented declaration_beside(const Comment& comment) const;
  void add_comment(Comment& comment, const std::vector<std::string>& scopes);
  void add_link(Link link, const Documented& documented);

  trace::SourceFile source_;
  const Project& project_;
  bool is_input_;
  std::deque<Documented> documented_;
  std::deque<CommentLink> links_;
  LinkPools pools_;
  StringSet lenders_;
};

} // namespace doclint::doxygen
