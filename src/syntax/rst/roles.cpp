#include "characters.h"
#include "context.h"
#include "doclint/base/strings.h"

namespace doclint::rst {
namespace {

constexpr std::string_view docutils_roles =
    "emphasis literal code math pep pep-reference rfc rfc-reference strong sub subscript sup "
    "superscript t title title-reference raw ab abbreviation ac acronym";

/// The cross-reference roles of Sphinx's own domains, as they are written without a domain.
constexpr std::string_view object_roles =
    "any attr class concept confval const data deco dir enum enumerator envvar eq exc expr func "
    "keyword macro member meth mod obj option role struct texpr token type union var";

Lookup lookup_of_role(std::string_view role) {
  if (role == "ref") {
    return Lookup::label;
  }
  if (role == "doc") {
    return Lookup::document;
  }
  if (role == "term") {
    return Lookup::term;
  }
  if (role == "numref") {
    return Lookup::numbered;
  }
  if (contains(role, ':') || is_one_of(role, object_roles)) {
    return Lookup::object;
  }
  return role == "download" ? Lookup::file : Lookup::other_role;
}

/// Cuts `external:` or `external+name:` from the start of a role.
std::optional<std::string> take_inventory(std::string& role) {
  constexpr std::string_view prefix = "external";
  if (!role.starts_with(prefix) || !contains(role, ':') || !contains("+:", role[prefix.size()])) {
    return std::nullopt;
  }
  const std::size_t end = role.find(':') + 1;
  std::string inventory = role.substr(prefix.size() + 1, end - prefix.size() - 1);
  role.erase(0, end);
  return inventory;
}

/// The `<` of `title <target>`. Sphinx, unlike docutils, needs no space before it.
std::size_t explicit_target_start(std::string_view content) {
  std::size_t open = content.ends_with('>') ? content.find('<', 1) : npos;
  while (open != npos && is_escaped(content, open)) {
    open = content.find('<', open + 1);
  }
  return open;
}

/// The text that a link to an API object shows, which becomes part of a title's name.
std::string shown_object(std::string_view role, std::string_view content) {
  if (content.starts_with('~')) {
    const std::size_t dot = content.rfind('.');
    content.remove_prefix(dot == npos ? 1 : dot + 1);
  }
  const bool is_call = role.ends_with("func") || role.ends_with("meth");
  return unescape(content) + (is_call && !content.ends_with("()") ? "()" : "");
}

} // namespace

bool is_link_role(std::string_view role) {
  const std::size_t colon = role.find(':');
  const std::string_view own = role.substr(colon + 1);
  return (colon == npos || is_one_of(role.substr(0, colon), "c cpp js math py rst std")) &&
         !contains(own, ':') && lookup_of_role(own) != Lookup::other_role;
}

void report_touching_role(Context& context, std::string_view whole, std::string_view content,
                          bool touches_before) {
  if (!context.mode.has_prose) {
    return;
  }
  const std::size_t open = explicit_target_start(content);
  const std::string_view written =
      open == npos ? content : content.substr(open + 1, content.size() - open - 2);
  DocumentLink& link = context.refer(Lookup::none, written, collapse_spaces(written));
  link.kind = LinkKind::foreign_link;
  link.whole = context.mode.text->to_file(whole);
  link.advice = std::string("this role touches the text ") + (touches_before ? "before" : "after") +
                " it, so it is not a link";
  link.rewritten = touches_before ? "\\ " + collapse_spaces(whole) : collapse_spaces(whole) + "\\ ";
  link.role = touching_role;
  // The author may have meant a space that shows.
  link.spelling = Spelling::uneditable;
}

std::string parse_role(Context& context, std::string_view role, std::string_view content) {
  std::string name = ascii_lower(role.empty() ? context.default_role : role);
  if (name.empty() || is_one_of(name, docutils_roles)) {
    return unescape(content);
  }
  context.document.uses_sphinx_markup = true;
  const std::optional<std::string> inventory = take_inventory(name);
  if (name.starts_with("std:")) {
    name.erase(0, name.find(':') + 1);
  }
  if (content.starts_with('!')) {
    return unescape(content.substr(1));
  }
  // A C or C++ expression has no title, and may end in a template's arguments.
  const std::size_t open = name.ends_with("expr") ? npos : explicit_target_start(content);
  const std::string_view written =
      open == npos ? content : content.substr(open + 1, content.size() - open - 2);
  DocumentLink& added =
      context.refer(lookup_of_role(name), written, collapse_spaces(unescape(written)), name);
  added.has_text = open != npos;
  added.inventory = inventory;
  added.has_default_role = role.empty();
  return open == npos ? shown_object(name, content) : unescape(trim_right(content.substr(0, open)));
}

} // namespace doclint::rst
