#include "joined_docs.h"

#include "doclint/fs/file_system.h"
#include "doclint/syntax/html/html.h"
#include "doclint/syntax/markdown/markdown.h"
#include "doclint/syntax/prose/islands.h"
#include "doclint/syntax/rust/outline.h"

#include <algorithm>
#include <set>

namespace doclint::rust {
namespace {

class DocsCollector : public Sink {
public:
  void refer(Link link) override { links.push_back(std::move(link)); }
  void define(std::string_view id, Span /*span*/) override { ids.emplace_back(id); }
  void embed(const MappedText& html, Dialect /*dialect*/) override {
    parse_html(html, Dialect::rustdoc, *this);
  }

  std::vector<Link> links;
  std::vector<std::string> ids;
};

SpanSet formulas_in(const MappedText& docs) {
  std::vector<Span> formulas = find_formulas(docs.text());
  for (Span& formula : formulas) {
    formula = docs.to_file(formula);
  }
  return SpanSet(std::move(formulas));
}

} // namespace

JoinedDocs::JoinedDocs(std::span<const DocPart> parts, bool DocPart::* applies) {
  std::vector<DocPiece> pieces;
  pieces.reserve(parts.size());
  std::size_t included_size = 0;
  std::set<std::pair<const LoadedFile*, std::uint32_t>> attributes_with_word;
  for (const DocPart& part : parts) {
    if (part.is_word) {
      attributes_with_word.emplace(part.host, part.offset);
    }
  }
  for (const DocPart& part : parts) {
    if (!(part.*applies) || part.is_word) {
      continue;
    }
    included_size += part.syntax == DocSyntax::include ? part.text.size() : 0;
    if (part.syntax == DocSyntax::opaque || included_size > max_file_size) {
      if (!gap_) {
        gap_ = part.doubt(Reason::unread_text);
      }
      continue;
    }
    const std::size_t offset =
        offset_of(*part.file) + span_within(part.file->text, part.text).begin;
    pieces.push_back({part.text, offset, part.syntax, part.continues});
    if (attributes_with_word.contains({part.host, part.offset})) {
      beside_word_.try_emplace(offset, offset + part.text.size(), part.doubt(Reason::unread_text));
    }
  }
  text_ = join_docs(pieces);
}

std::size_t JoinedDocs::offset_of(const LoadedFile& file) {
  for (const auto& [offset, known] : files_) {
    if (known == &file) {
      return offset;
    }
  }
  const std::size_t offset =
      files_.empty() ? 0 : files_.back().first + files_.back().second->text.size() + 1;
  return files_.emplace_back(offset, &file).first;
}

std::vector<PlacedLink> JoinedDocs::links() const {
  DocsCollector list;
  parse_markdown(text_, Dialect::rustdoc, list);
  std::vector<PlacedLink> placed;
  placed.reserve(list.links.size());
  const SpanSet formulas = formulas_in(text_);
  for (Link& link : list.links) {
    const bool in_formula = formulas.overlaps(link.span);
    std::optional<Doubt> gap = gap_around(link.span);
    placed.push_back(place(std::move(link)));
    placed.back().gap = std::move(gap);
    placed.back().is_in_formula = in_formula;
  }
  return placed;
}

std::optional<Doubt> JoinedDocs::gap_around(Span span) const {
  if (const auto after = beside_word_.lower_bound(span.end);
      !gap_ && after != beside_word_.begin()) {
    const auto& [end, doubt] = std::prev(after)->second;
    return span.begin < end ? std::optional(doubt) : std::nullopt;
  }
  return gap_;
}

void JoinedDocs::add_ids_to(StringSet& ids) const {
  DocsCollector list;
  parse_markdown(text_, Dialect::rustdoc, list);
  ids.insert(list.ids.begin(), list.ids.end());
}

PlacedLink JoinedDocs::place(Link link) const {
  const auto after =
      std::ranges::partition_point(files_, [&](auto f) { return f.first <= link.span.begin; });
  const LoadedFile* file = std::prev(after)->second;
  const Span extent(std::prev(after)->first, std::prev(after)->first + file->text.size());
  for (Span* span : {&link.span, &link.whole, &link.companion}) {
    if (!span->empty() && !extent.contains(*span)) {
      link.spelling = Spelling::uneditable;
    }
    *span = {std::clamp(span->begin, extent.begin, extent.end) - extent.begin,
             std::clamp(span->end, extent.begin, extent.end) - extent.begin};
  }
  return {file, std::move(link)};
}

bool JoinedDocs::has_misplaced_definition(std::string_view label) const {
  if (!line_labels_) {
    line_labels_.emplace();
    for (const std::string_view whole_line : split(text_.text(), '\n')) {
      const std::string_view line = trim(whole_line);
      const std::size_t close = line.find("]:");
      if (!line.starts_with('[') || close == npos) {
        continue;
      }
      // `[in]: the input` and `[bus]:[device]` are prose.
      const std::string_view destination = trim(line.substr(close + 2));
      const std::string_view first_word = destination.substr(0, destination.find(' '));
      if (contains(first_word, '/') || contains(first_word, "::") ||
          (first_word == destination && !contains(destination, '['))) {
        line_labels_->insert(ascii_lower(line.substr(1, close - 1)));
      }
    }
  }
  return line_labels_->contains(ascii_lower(label));
}

} // namespace doclint::rust
