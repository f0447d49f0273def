#include "context.h"

#include "doclint/core/limits.h"

#include <algorithm>
#include <iterator>

namespace doclint::rst {
namespace {

LinkKind link_kind(Lookup lookup) {
  switch (lookup) {
  case Lookup::url:
    return LinkKind::link;
  case Lookup::file:
  case Lookup::image:
    return LinkKind::resource;
  default:
    return LinkKind::name;
  }
}

} // namespace

void Document::add_traits(const Document& part) {
  std::ranges::copy(part.generated_directories, std::back_inserter(generated_directories));
  std::ranges::copy(part.standard_includes, std::back_inserter(standard_includes));
  keep_first(unknown_ids, part.unknown_ids);
  keep_first(api_ids, part.api_ids);
  keep_first(unread_text, part.unread_text);
  keep_first(code_comments, part.code_comments);
  keep_first(foreign_include, part.foreign_include);
  uses_sphinx_markup |= part.uses_sphinx_markup;
  has_toctree |= part.has_toctree;
}

Place Document::place_of(std::uint32_t file, Span span) const {
  if (const auto setting = settings.find(file); setting != settings.end()) {
    return setting->second;
  }
  return {file < files.size() ? files[file] : "", span.begin};
}

DocumentLink Context::make_link(Lookup lookup, std::string_view written, std::string target,
                                std::string_view role) const {
  const Span span = mode.text->to_file(written);
  DocumentLink link{Link{.kind = link_kind(lookup),
                         .dialect = mode.dialect,
                         .target = std::move(target),
                         .span = span,
                         .whole = span,
                         .role = std::string(role)},
                    lookup, mode.file, mode.tentative};
  link.enclosing = mode.record;
  link.records_before = static_cast<std::uint32_t>(document.records.size());
  return link;
}

Place Context::place_of(std::string_view written) const {
  return document.place_of(mode.file, mode.text->to_file(written));
}

DocumentLink& Context::refer(Lookup lookup, std::string_view written, std::string target,
                             std::string_view role) {
  return document.links.emplace_back(make_link(lookup, written, std::move(target), role));
}

Definition& Context::define(Defines kind, std::string_view written, std::string name,
                            std::string value) {
  return document.definitions.emplace_back(Definition{.kind = kind,
                                                      .name = std::move(name),
                                                      .value = std::move(value),
                                                      .span = mode.text->to_file(written),
                                                      .file = mode.file,
                                                      .tentative = mode.tentative});
}

void Context::open_label(std::string_view written, std::string name) {
  open_labels.push_back(document.definitions.size());
  define(Defines::label, written, std::move(name));
}

void Context::begin_element(Caption caption) {
  for (const std::size_t index : open_labels) {
    document.definitions[index].caption = caption;
  }
  open_labels.clear();
}

DocumentLink& Context::unreadable(std::string_view written, std::string reason) {
  DocumentLink& added = refer(Lookup::none, written, {});
  added.kind = LinkKind::unreadable;
  added.advice = std::move(reason);
  return added;
}

bool Context::descend(std::string_view written) {
  if (++mode.depth <= max_nesting) {
    return true;
  }
  unreadable(written, "blocks are nested more than " + std::to_string(max_nesting) + " deep")
      .tentative = false;
  keep_first(document.unread_text, Doubt{Reason::unread_text, place_of(written)});
  return false;
}

Reader::Reader(Document& document, Surroundings& surroundings, std::string default_role)
    : context_(
          std::make_unique<Context>(Context{document, surroundings, std::move(default_role)})) {}

Reader::~Reader() = default;

bool Reader::is_between_blocks() const {
  const Mode& mode = context_->mode;
  return context_->open_labels.empty() && !mode.tentative && !mode.fixed_width && mode.has_prose;
}

std::uint32_t Reader::enclosing_record() const { return context_->mode.record; }

const std::string& Reader::default_role() const { return context_->default_role; }

void Reader::set_default_role(std::string role) { context_->default_role = std::move(role); }

void Reader::read_rst(const MappedText& text, std::uint32_t file) {
  const ModeScope scope(*context_);
  context_->mode.file = file;
  context_->mode.dialect = Dialect::rst;
  parse_text(*context_, text);
}

void Reader::read_myst(const MappedText& text, std::uint32_t file, std::span<const Span> cells) {
  const ModeScope scope(*context_);
  context_->mode.file = file;
  context_->mode.dialect = Dialect::myst;
  context_->mode.text = &text;
  parse_myst(*context_, cells);
}

} // namespace doclint::rst
