#include "shared_part.h"

#include "doclint/base/url.h"
#include "doclint/links/links.h"
#include "doclint/syntax/rst/reader.h"
#include "embedded.h"

#include <utility>

namespace doclint::sphinx {
namespace {

/// Whether each document needs a copy of this definition: it has an id, or its position counts.
bool is_copied_to_documents(const rst::Definition& definition) {
  using enum rst::Defines;
  return definition.kind != url && definition.kind != link_text && definition.kind != substitution;
}

/// Whether a link of `rst_prolog` or `rst_epilog`, which is not checked, bears on other links.
bool affects_other_links(const rst::DocumentLink& link) {
  using enum rst::Lookup;
  constexpr std::array lookups{target,          anonymous,     auto_footnote,
                               symbol_footnote, toctree_entry, toctree_glob};
  return std::ranges::count(lookups, link.lookup) > 0;
}

/// For a text that is parsed apart from the documents that include it.
class WithoutIncludes final : public rst::Surroundings {
public:
  WithoutIncludes(rst::Document& document, Dialect host) : document_(document), host_(host) {}

  void include(const rst::Include& /*include*/) override { met_include_ = true; }
  void embed(const MappedText& text, Dialect dialect, std::uint32_t file) override {
    read_embedded(text, dialect, document_, file, host_);
  }
  bool met_include() const { return met_include_; }

private:
  rst::Document& document_;
  Dialect host_;
  bool met_include_ = false;
};

bool depends_on_page(const Context& run, const Source& host, const rst::DocumentLink& link) {
  if (link.lookup == rst::Lookup::none) {
    return needs_resolution(link.kind);
  }
  // The `UrlMap` may make a URL local. If it is dead then, it counts only on pages that use it.
  return link.lookup != rst::Lookup::url || !is_http_url(link.target) ||
         !links_of(run).destination(link.target, {.document = host.path(), .root = ""}).doubt;
}

} // namespace

std::unique_ptr<SharedPart> parse_shared_part(const Context& run, const Source& host,
                                              std::uint32_t file, Span part, Dialect dialect,
                                              const std::string& default_role) {
  auto shared = std::make_unique<SharedPart>();
  rst::Document& rest = shared->rest;
  rest.files = {host.document.files[file]};
  const bool is_setting = host.document.settings.contains(file);
  if (is_setting) {
    rest.settings.emplace(0, host.document.settings.at(file));
  }
  WithoutIncludes surroundings(rest, dialect);
  rst::Reader reader(rest, surroundings, default_role);
  reader.read_rst(MappedText::view(part.in(host.texts[file]), part.begin), 0);
  if (surroundings.met_include() || !reader.is_between_blocks() || !rest.records.empty() ||
      std::ranges::count(rest.definitions, rst::Defines::title, &rst::Definition::kind) > 0) {
    return nullptr;
  }
  shared->default_role = reader.default_role();
  rst::Document& common = shared->common.document;
  common.files = rest.files;
  common.settings = rest.settings;
  shared->common.texts = {host.texts[file]};
  for (rst::Definition& definition : std::exchange(rest.definitions, {})) {
    (is_copied_to_documents(definition) ? rest : common)
        .definitions.push_back(std::move(definition));
  }
  for (rst::DocumentLink& link : std::exchange(rest.links, {})) {
    const bool is_copied =
        is_setting ? affects_other_links(link) : depends_on_page(run, host, link);
    (is_copied ? rest : common).links.push_back(std::move(link));
  }
  shared->common.targets.emplace(common);
  return shared;
}

} // namespace doclint::sphinx
