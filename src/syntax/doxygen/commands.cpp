#include "scanner.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";

enum class Family : std::uint8_t {
  other,
  block,
  name,
  file,
  declaring,
  group,
  parameter,
  code,
  see,
  style,
  paragraph,
  word,
  pattern
};

StringMap<Family> make_families() {
  StringMap<Family> families;
  const auto add = [&](Family family, std::string_view names) {
    for (const std::string_view name : split(names, ' ')) {
      families.emplace(name, family);
    }
  };
  add(Family::block, "code verbatim dot msc startuml mermaid latexonly xmlonly rtfonly manonly "
                     "docbookonly htmlonly literal rst rststar f");
  add(Family::name, "ref refitem subpage link linkplain endlink copydoc copybrief copydetails");
  add(Family::file, "image include includelineno includedoc dontinclude verbinclude htmlinclude "
                    "latexinclude rtfinclude maninclude xmlinclude docbookinclude snippet "
                    "snippetlineno snippetdoc example dotfile mscfile diafile");
  add(Family::declaring,
      "page mainpage defgroup addtogroup weakgroup section subsection subsubsection paragraph "
      "subparagraph subsubparagraph anchor requirement xrefitem file dir class struct union "
      "interface namespace enum concept module package protocol def fn var typedef property "
      "overload name relates related relatesalso relatedalso memberof extends implements cond "
      "endcond if ifnot elseif else endif internal endinternal");
  add(Family::group, "ingroup");
  add(Family::parameter, "param tparam");
  add(Family::code, "c p");
  add(Family::see, "sa see");
  add(Family::style, "a b e em n");
  add(Family::paragraph,
      "brief short details note warning attention important remark remarks return returns result "
      "pre post invariant since version date author authors copyright deprecated todo bug test li "
      "arg parblock endparblock");
  add(Family::word, "retval throw throws exception idlexcept cite emoji");
  add(Family::pattern, "skip skipline until line addindex headerfile showdate qualifier noop");
  return families;
}

Family family_of(std::string_view name) {
  static const StringMap<Family> families = make_families();
  const auto family = families.find(name);
  return family == families.end() ? Family::other : family->second;
}

/// What follows the `\` or `@` that ends a block; empty if `name` opens none.
std::string block_closer(std::string_view name, char next) {
  if (name == "f") {
    const std::size_t kind = std::string_view("$([{").find(next);
    return kind == npos ? "" : std::string{'f', "$)]}"[kind]};
  }
  if (name == "literal") {
    return "";
  }
  return name == "startuml" ? "enduml" : "end" + std::string(name);
}

DeclarationKind kind_declared_by(std::string_view name) {
  using enum DeclarationKind;
  static constexpr std::pair<std::string_view, DeclarationKind> kinds[] = {
      {"page", page},
      {"defgroup addtogroup weakgroup", group},
      {"section subsection subsubsection paragraph subparagraph subsubparagraph", label},
      {"anchor requirement", label},
      {"xrefitem", list},
      {"file dir", file},
      {"name", member_list},
      {"relates related relatesalso relatedalso memberof", adopter},
      {"extends implements", base},
      {"cond if ifnot elseif else internal", hide},
      {"endcond endif endinternal", show}};
  for (const auto& [names, kind] : kinds) {
    if (is_one_of(name, names)) {
      return kind;
    }
  }
  return entity;
}

} // namespace

std::size_t Scanner::command(std::size_t at) {
  if (!is_alpha(byte(at + 1))) {
    return contains("\\@<>&$#%\"[]`", byte(at + 1)) ? at + 2 : at + 1;
  }
  const Span name_span = run_of(at + 1);
  const std::string_view name = name_span.in(text_);
  const std::size_t after = markup(at, name_span.end);
  if (const std::size_t space = name.find(no_break_space);
      space != npos && family_of(name.substr(0, space)) == Family::name) {
    return unspaced_command(at, name_span.begin + space);
  }
  const Family family = family_of(name);
  if (family != Family::name && family != Family::code && family != Family::style) {
    in_see_also_ = see_also_is_list_ = family == Family::see;
  }
  switch (family) {
  case Family::block:
    return markup(after, inert_block(at, name, after));
  case Family::name:
    return markup(after, past_quoted_arguments(name_command(at, name, after)));
  case Family::file:
    return markup(after, past_quoted_arguments(file_command(name, after)));
  case Family::declaring:
    forbid_edits_in_line(after); // a title shows `<url>` with its angle brackets
    return markup(after, past_quoted_arguments(declaring_command(name, after)));
  case Family::group:
    forbid_edits_in_line(after);
    return markup(after, group_names(after));
  case Family::pattern:
    return markup(after, end_of_line(after));
  case Family::style:
    if (name != "n" && after >= uneditable_until_) {
      uneditable_until_ = end_of_word(after);
    }
    return after;
  case Family::other:
    // `\par`, or a command of the project's own, which may take the line as its argument.
    forbid_edits_in_line(after);
    return after;
  case Family::parameter: {
    const std::size_t open = skip_blanks(after);
    const std::size_t close = byte(open) == '[' ? brackets_.closer_of(open) : npos;
    return markup(after, run_of(skip_blanks(close == npos ? after : close + 1), "[],.").end);
  }
  case Family::code:
  case Family::word:
    if (after >= quiet_until_) {
      quiet_until_ = end_of_word(after);
    }
    return after;
  default:
    return after;
  }
}

/// Doxygen takes a no-break space for a letter, so it does not see the command before it.
std::size_t Scanner::unspaced_command(std::size_t at, std::size_t space) {
  const Span target = code_name(space + no_break_space.size(), ".-/+");
  if (target.empty() || text_.substr(at + 1).starts_with("endlink")) {
    return space;
  }
  const std::string name(Span(at, space).in(text_));
  Link link = make_link(LinkKind::foreign_link, "no-break-space", target);
  link.whole = comment_.to_file(at, target.end);
  link.rewritten = name + " " + link.target;
  link.advice = "a no-break space follows " + name + ", so Doxygen makes no link";
  sink_.refer(std::move(link));
  return markup(at, target.end);
}

/// `\ingroup` takes each word of its line.
std::size_t Scanner::group_names(std::size_t at) {
  for (std::string_view role = "ingroup"; is_blank(byte(at)) || byte(at) == ',';
       role = "further-group") {
    const Span name = run_of(skip_blanks(at + 1), "-");
    if (name.empty() || byte(name.begin) == '-') {
      break;
    }
    refer(LinkKind::name, role, name);
    at = name.end;
  }
  return at;
}

std::size_t Scanner::end_of_word(std::size_t at) const {
  return std::min(text_.find_first_of(" \t\n", skip_blanks(at)), text_.size());
}

/// The text of a `\ref`, the caption of an `\image`, or the two titles of an `\xrefitem`.
std::size_t Scanner::past_quoted_arguments(std::size_t at) const {
  for (std::size_t open = skip_blanks(at); byte(open) == '"'; open = skip_blanks(at)) {
    const std::size_t end = quoted(open);
    if (end == open + 1) {
      break;
    }
    at = end;
  }
  return at;
}

std::size_t Scanner::inert_block(std::size_t at, std::string_view name, std::size_t after) {
  if (byte(at - 1) == '{' && is_one_of(name, "code literal")) {
    return std::min(text_.find('}', after), text_.size());
  }
  const std::string closer = block_closer(name, byte(after));
  if (closer.empty()) {
    return after;
  }
  std::size_t close = text_.find(closer, after + 1);
  while (close != npos && !contains("\\@", text_[close - 1])) {
    close = text_.find(closer, close + 1);
  }
  if (close == npos) {
    return text_.size();
  }
  if (name == "htmlonly") {
    raw_html({after, close - 1});
  }
  return close + closer.size();
}

std::size_t Scanner::name_command(std::size_t at, std::string_view name, std::size_t after) {
  if (name == "endlink") {
    in_link_ = false;
    return after;
  }
  std::size_t begin = skip_blanks(after);
  if (byte(begin) == '\n') {
    begin = skip_blanks(begin + 1);
  }
  if (begin == after) {
    return after;
  }
  const bool is_quoted = byte(begin) == '"';
  const Span target = is_quoted ? file_argument(begin) : code_name(begin, ".-/+");
  if (target.empty()) {
    return after;
  }
  if (!name.starts_with("link")) {
    const bool copies = name.starts_with("copy");
    refer(LinkKind::name, copies ? "copydoc" : (name == "subpage" ? name : "ref"), target);
    return target.end + (is_quoted ? 1 : 0);
  }
  constexpr std::size_t longest_text = 400;
  const bool braced = byte(at - 1) == '{';
  const std::size_t size = text_.substr(target.end, longest_text).find(braced ? "}" : "endlink");
  Link link = make_link(LinkKind::name, "link", target);
  if (size != npos && size > 0) {
    // The link's text is included, since the output keeps only that of a broken link.
    link.whole = comment_.to_file(target.begin, target.end + size - (braced ? 0 : 1));
  }
  sink_.refer(std::move(link));
  in_link_ = !braced;
  return target.end;
}

std::size_t Scanner::declaring_command(std::string_view name, std::size_t after) {
  if (name == "mainpage") {
    declare(DeclarationKind::page, "index", {after, after});
    return after;
  }
  const DeclarationKind kind = kind_declared_by(name);
  const std::size_t begin = skip_blanks(skip_options(after));
  if (kind == DeclarationKind::entity) {
    const Span rest(begin, end_of_line(begin));
    const Span declared =
        is_one_of(name, "fn var typedef property overload") ? rest : code_name(begin, ".");
    if (!declared.empty()) {
      declare(kind, declared.in(text_), declared);
    }
    return declared.end;
  }
  const Span argument = run_of(begin, kind == DeclarationKind::label ? "-" : "-./:+");
  if (kind != DeclarationKind::hide && kind != DeclarationKind::show) {
    declare(kind, argument.in(text_), argument);
    if (kind == DeclarationKind::adopter) {
      refer(LinkKind::name, "relates", code_name(begin, "."));
    } else if (name == "file" && begin > after) {
      refer(LinkKind::name, "file", file_argument(begin));
    }
    return argument.end;
  }
  const Span here(after, after);
  if (name.ends_with("internal")) {
    if (in_internal_ != (kind == DeclarationKind::hide)) {
      in_internal_ = !in_internal_;
      declare(kind, internal_section, here);
    }
  } else if (name.ends_with("cond")) {
    declare(kind, argument.in(text_), here);
  } else {
    if (!name.starts_with("if") && open_conditions_ > 0) {
      --open_conditions_;
      declare(DeclarationKind::show, {}, here);
    }
    if (kind == DeclarationKind::hide) {
      ++open_conditions_;
      declare(kind, name.ends_with("if") ? argument.in(text_) : "", here);
    }
  }
  return after;
}

} // namespace doclint::doxygen
