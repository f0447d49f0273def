#include "context.h"

#include "doclint/core/limits.h"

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

Reference Context::reference(Lookup lookup, std::string_view written, std::string target,
                             std::string_view role) const {
  const Span span = mode.text->to_file(written);
  return {.link = {.kind = link_kind(lookup),
                   .dialect = mode.dialect,
                   .target = std::move(target),
                   .span = span,
                   .whole = span,
                   .role = std::string(role)},
          .lookup = lookup,
          .file = mode.file,
          .tentative = mode.tentative};
}

Reference& Context::refer(Lookup lookup, std::string_view written, std::string target,
                          std::string_view role) {
  return document.references.emplace_back(reference(lookup, written, std::move(target), role));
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

Reference& Context::unreadable(std::string_view written, std::string reason) {
  Reference& added = refer(Lookup::none, written, {});
  added.link.kind = LinkKind::unreadable;
  added.link.advice = std::move(reason);
  return added;
}

bool Context::descend(std::string_view written) {
  if (++mode.depth <= max_nesting) {
    return true;
  }
  unreadable(written, "blocks are nested more than " + std::to_string(max_nesting) + " deep")
      .tentative = false;
  document.names_complete = false;
  return false;
}

Reader::Reader(Document& document, Surroundings& surroundings, std::string default_role)
    : context_(
          std::make_unique<Context>(Context{document, surroundings, std::move(default_role)})) {}

Reader::~Reader() = default;

void Reader::read_rst(const MappedText& text, std::uint32_t file) {
  const ModeScope scope(*context_);
  context_->mode.file = file;
  context_->mode.dialect = Dialect::rst;
  parse_text(*context_, text);
}

void Reader::read_myst(const MappedText& text, std::uint32_t file) {
  const ModeScope scope(*context_);
  context_->mode.file = file;
  context_->mode.dialect = Dialect::myst;
  context_->mode.text = &text;
  parse_myst(*context_);
}

} // namespace doclint::rst
