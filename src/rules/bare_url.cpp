#include "registry.h"

#include <fmt/format.h>

namespace doclint {
namespace {

std::optional<Complaint> judge_bare_url(const ResolvedLink& resolved) {
  const Link& link = resolved.link;
  if (link.kind != LinkKind::bare_url) {
    return std::nullopt;
  }
  std::string_view open = "<";
  std::string_view close = ">";
  if (link.dialect == Dialect::rst) {
    open = "`<";
    close = ">`__";
  }
  Complaint complaint{.message = fmt::format("{} is not marked as a link", link.target),
                      .help = link.dialect == Dialect::html
                                  ? "put it in an <a> element"
                                  : fmt::format("write {}{}{}", open, link.target, close),
                      .reach = link.dialect == Dialect::rustdoc ? Reach::always : Reach::strict};
  if (!link.advice.empty()) {
    complaint.help = link.advice;
  }
  if (link.spelling == Spelling::uneditable) {
    return complaint;
  }
  if (!link.rewritten.empty()) {
    complaint.edits = {{link.whole, link.rewritten}};
  } else {
    complaint.edits = {{{link.whole.begin, link.span.begin}, std::string(open)},
                       {{link.span.end, link.whole.end}, std::string(close)}};
  }
  return complaint;
}

} // namespace

const Rule bare_url_rule{
    .name = "bare-url",
    .level = Level::warning,
    .summary = "a URL in prose that is not marked as a link",
    .explanation =
        R"(Rustdoc leaves a bare URL as plain text, and warns. Sphinx, Doxygen and GitHub make it
a link, so there the rule needs `--strict`.)",
    .example = {"lib.rs",
                "/// See https://example.org/spec.\n"
                "pub fn parse() {}\n",
                "/// See <https://example.org/spec>.\n"
                "pub fn parse() {}\n"},
    .judge = judge_bare_url,
};

} // namespace doclint
