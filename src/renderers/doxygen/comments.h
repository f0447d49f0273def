#pragma once

#include "doclint/symbols/cpp/projects.h"

namespace doclint::doxygen {

/// A link in text that Doxygen leaves out, unless the build enables it.
struct HiddenLink {
  Link link;
  std::uint32_t cause; ///< the offset of the `\cond`, `\if`, `\internal` or `#if`
};

/// A doc comment or a Markdown file.
struct Comment {
  Span span;
  bool trailing = false;
  std::vector<Link> links;
  std::vector<Declaration> declarations;
  std::vector<HiddenLink> hidden_links{};
};

/// Where all of a file's doc comments stand, and what `\cond` and its kin hide.
struct Coverage {
  struct Spot {
    Span span;
    bool trailing;
  };
  std::vector<Spot> comments;
  std::vector<Span> hidden;
  std::vector<Span> conditional; ///< the branches of `#if` that may be off
};

/// The comments that link to or declare something, in order.
std::vector<Comment> read_comments(std::string_view path, std::string_view text,
                                   const Project& project, Coverage* coverage = nullptr);

/// For text that `\include{doc}` makes a part of a comment.
std::vector<Declaration> declarations_in(std::string_view text, const Syntax& syntax);

/// Null if none holds the offset. `spans` are in order, and do not overlap.
const Span* span_around(std::uint32_t offset, std::span<const Span> spans);

/// Whether a link is a defect even in a comment that Doxygen never shows, as an unclosed `href` is.
bool is_wrong_anywhere(const Link& link);

/// Tells on which page a part of a comment stands.
class PageFinder {
public:
  PageFinder(const std::string& path, const Comment& comment);

  /// A Markdown file's path, the name of a `\page`, or empty.
  const std::string& at(Span span) const;

private:
  std::vector<std::pair<std::uint32_t, std::string>> starts_;
};

} // namespace doclint::doxygen
