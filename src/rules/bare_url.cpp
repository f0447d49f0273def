#include "registry.h"

#include <fmt/core.h>

namespace doclint {
namespace {

std::optional<Complaint> judge_bare_url(const Mention& mention, const Resolution& /*resolution*/) {
  if (mention.kind != MentionKind::bare_url) {
    return std::nullopt;
  }
  std::string_view open = "<";
  std::string_view close = ">";
  if (mention.dialect == Dialect::rst) {
    open = "`<";
    close = ">`__";
  }
  Complaint complaint{.message = fmt::format("{} is not marked as a link", mention.target),
                      .help = mention.dialect == Dialect::html
                                  ? "put it in an <a> element"
                                  : fmt::format("write {}{}{}", open, mention.target, close),
                      .reach = mention.dialect == Dialect::rustdoc ? Reach::always : Reach::strict};
  if (!mention.advice.empty()) {
    complaint.help = mention.advice;
  }
  if (mention.spelling == Spelling::uneditable) {
    return complaint;
  }
  if (!mention.rewritten.empty()) {
    complaint.edits = {{mention.whole, mention.rewritten}};
  } else {
    complaint.edits = {{{mention.whole.begin, mention.span.begin}, std::string(open)},
                       {{mention.span.end, mention.whole.end}, std::string(close)}};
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
