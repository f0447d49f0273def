#pragma once

#include "doclint/syntax/doxygen/xml_model.h"

namespace doclint::doxygen {

/// What Doxygen's XML or HTML tells about the comment that a link came from.
struct CommentClues {
  /// What the comment may document, the likeliest first. Empty on a page that quotes any comment.
  std::vector<std::string> owners{};
  std::string scope{}; ///< the class of a member
  std::string stem{};  ///< of the page
  std::vector<SourceLine> places{};
  std::vector<std::string> signature{}; ///< tells overloads apart where there are no places
};

/// What a link in the source `text` has in common with its output, and so the target of its
/// `trace::BuiltLink`. Empty if the output shows no link for it.
std::string key_of(const Link& link, std::string_view text);
std::string url_key(std::string_view url);
std::string broken_link_key(std::string_view link_text);
std::string reference_key(std::string_view name);
std::string brackets_key(std::string_view inside);

/// As owners: a `\page` or a group by its name, and a file's page by each end of its path.
std::string page_owner(std::string_view name);
std::vector<std::string> file_owners(std::string_view path);
/// The owners that the name of an output file suggests.
std::vector<std::string> stem_owners(std::string_view stem);
/// Whether a page, in HTML or XML, collects parts of other comments, as the list of `\todo`s does.
bool is_collection(std::string_view markup);

/// What tells a declaration from others of its name, sorted: a function's parameters and the
/// signs in its name.
std::vector<std::string> signature_of(std::string_view declaration);

} // namespace doclint::doxygen
