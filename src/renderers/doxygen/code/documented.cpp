#include "documented.h"

#include <algorithm>
#include <fnmatch.h>
#include <utility>

namespace doclint::doxygen {
namespace {

/// A comment is matched to a name at most this many bytes away.
constexpr std::size_t longest_gap = 1000;

const cpp::Symbol* symbol_beside(const cpp::Index& index, const std::string& path,
                                 std::string_view text, const Coverage::Spot& comment) {
  const std::size_t near =
      comment.span.begin - std::min<std::size_t>(comment.span.begin, longest_gap);
  const std::size_t from = comment.trailing
                               ? near + Span(near, comment.span.begin).in(text).rfind('\n') + 1
                               : comment.span.end;
  const cpp::Symbol* symbol = index.declared_after(path, static_cast<std::uint32_t>(from));
  if (symbol == nullptr || comment.trailing) {
    return symbol;
  }
  // A namespace has the place of its first opening, which may lie elsewhere.
  const bool is_here = *symbol->path == path && symbol->offset >= from;
  const std::string_view gap = text.substr(from, is_here ? symbol->offset - from : 0);
  const bool is_local = contains(gap, "static ") && !is_class(symbol->parent->kind);
  return gap.size() > longest_gap || gap.find_first_of(";}") != npos || is_local ? nullptr : symbol;
}

} // namespace

DocumentedSymbols::OfFile DocumentedSymbols::read(const cpp::Index& index, const std::string& path,
                                                  std::string_view text,
                                                  std::span<const Comment> comments,
                                                  Coverage coverage) {
  OfFile file{.hidden = std::move(coverage.hidden), .conditional = std::move(coverage.conditional)};
  std::unordered_set<std::uint32_t> about_others;
  for (const Comment& comment : comments) {
    for (const Declaration& each : comment.declarations) {
      file.has_page = file.has_page || each.kind == DeclarationKind::file;
      if (each.kind == DeclarationKind::file || each.kind == DeclarationKind::page ||
          each.kind == DeclarationKind::group || each.kind == DeclarationKind::member_list ||
          each.kind == DeclarationKind::show) {
        about_others.insert(comment.span.begin);
      }
    }
  }
  for (const Coverage::Spot& comment : coverage.comments) {
    const std::string_view words = comment.span.in(text);
    const bool is_private = contains(words, "\\private") || contains(words, "@private");
    const cpp::Symbol* symbol = is_private || about_others.contains(comment.span.begin)
                                    ? nullptr
                                    : symbol_beside(index, path, text, comment);
    if (symbol != nullptr) {
      file.commented.push_back(symbol);
    }
  }
  return file;
}

void DocumentedSymbols::add(const std::string& path, OfFile file) {
  for (const cpp::Symbol* symbol : std::exchange(file.commented, {})) {
    commented_.insert(symbol);
  }
  files_.emplace(path, std::move(file));
}

bool DocumentedSymbols::is_described(const cpp::Symbol& symbol) const {
  // `EXTRACT_ALL` leaves out static functions, which the index does not tell from others.
  return commented_.contains(&symbol) ||
         (setup_.config().is_on("EXTRACT_ALL") &&
          (is_scope(symbol.kind) || symbol.parent->kind != CKind::name_space));
}

std::optional<Doubt> DocumentedSymbols::doubt_about(const cpp::Symbol& symbol) const {
  const Config& config = setup_.config();
  const auto excluded = config.list("EXCLUDE_SYMBOLS");
  bool needs_page = true; // a class has a page of its own, and a member stands on its scope's
  for (const cpp::Symbol* at = &symbol; at->parent != nullptr; at = at->parent) {
    const auto file = files_.find(*at->path);
    if (file == files_.end()) {
      return Doubt{Reason::undocumented, at->place()};
    }
    for (const std::vector<Span>* spans : {&file->second.hidden, &file->second.conditional}) {
      if (const Span* around = needs_page ? span_around(at->offset, *spans) : nullptr) {
        return Doubt{Reason::conditional, {*at->path, around->begin}};
      }
    }
    for (std::size_t index = 0; index < excluded.size(); ++index) {
      if (fnmatch(excluded[index].c_str(), at->name.c_str(), 0) == 0 ||
          fnmatch(excluded[index].c_str(), at->qualified_name().c_str(), 0) == 0) {
        return Doubt{Reason::undocumented, config.place_of("EXCLUDE_SYMBOLS", index)};
      }
    }
    const bool is_on_file_page =
        at->parent->parent == nullptr && !is_class(at->kind) && at->kind != CKind::name_space;
    const bool lacks_page =
        is_on_file_page && !file->second.has_page && !config.is_on("EXTRACT_ALL");
    if ((at->is_private && !config.is_on("EXTRACT_PRIVATE")) ||
        (needs_page && (!is_described(*at) || lacks_page))) {
      return Doubt{Reason::undocumented, at->place()};
    }
    needs_page = needs_page && !is_class(at->kind) && at->kind != CKind::name_space;
  }
  return std::nullopt;
}

} // namespace doclint::doxygen
