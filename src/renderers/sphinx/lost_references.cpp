#include "lost_references.h"

#include "source.h"

namespace doclint::sphinx {
namespace {

/// What stays of a text when Sphinx makes its quotes and dashes typographic.
std::string letters_of(std::string_view text) {
  std::string letters = ascii_lower(text);
  std::erase_if(letters, [](char c) { return !is_alnum(c); });
  return letters.empty() ? std::string(text) : letters;
}

std::string_view shown_text(const rst::DocumentLink& link, std::string_view text) {
  if (!link.has_text) {
    return link.span.in(text);
  }
  constexpr std::size_t longest_title = 400;
  const std::size_t size = std::min<std::size_t>(link.span.begin, longest_title);
  const std::string_view before = text.substr(link.span.begin - size, size);
  return before.substr(before.rfind('`') + 1);
}

StringMap<std::vector<trace::SourceLink>>
references_by_text(const Context& run, std::span<const trace::SourceText* const> sources) {
  StringMap<std::vector<trace::SourceLink>> references;
  for (const trace::SourceText* file : sources) {
    const std::unique_ptr<Source> source = read_document(run, file->path, file->text, nullptr);
    for (const rst::DocumentLink& link : source->document.links) {
      if (link.file == 0 && is_one_of(link.role, "doc numref ref term")) {
        references[letters_of(shown_text(link, file->text))].push_back(
            {file, link.target, link.span, {}});
      }
    }
  }
  return references;
}

} // namespace

void trace_lost_references(const Context& run, const BuiltFile& file,
                           std::span<const trace::SourceText* const> sources,
                           std::vector<Origin>& origins) {
  StringMap<std::vector<std::size_t>> findings;
  for (std::size_t at = 0; at < file.findings.size(); ++at) {
    if (file.findings[at].rule == "unresolved-ref") {
      findings[letters_of(file.findings[at].target)].push_back(at);
    }
  }
  if (findings.empty()) {
    return;
  }
  StringMap<std::vector<trace::SourceLink>> references = references_by_text(run, sources);
  for (const auto& [text, shown] : findings) {
    const std::vector<trace::SourceLink>& written = references[text];
    const bool is_in_order =
        written.size() == shown.size() && written.front().file == written.back().file;
    trace::Match any;
    for (std::size_t at = 0; at < std::min(written.size(), trace::most_candidates); ++at) {
      any.candidates.push_back(&written[at]);
    }
    for (std::size_t at = 0; at < shown.size(); ++at) {
      origins[shown[at]] =
          written.empty()
              ? Origin{.help = "the page's source does not hold it: look in the docstrings and "
                               "comments that it shows"}
              : trace::origin_of(run, is_in_order ? trace::Match{&written[at]} : any);
    }
  }
}

} // namespace doclint::sphinx
