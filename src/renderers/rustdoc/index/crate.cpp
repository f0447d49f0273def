#include "doclint/links/draft_links.h"
#include "path_resolver.h"

#include <algorithm>

namespace doclint::rust {
namespace {

bool may_hold_link(const DocPart& part) {
  return part.syntax == DocSyntax::include || contains(part.text, '[') ||
         contains(part.text, "://") || contains(part.text, ":`") || contains(part.text, ">`_") ||
         contains(part.text, "href=");
}

/// The outline owns the text of a path that `concat!` puts together.
bool is_plain_literal(std::string_view path, const SourceFile& file) {
  return std::less_equal()(file.text.data(), path.data()) &&
         std::less()(path.data(), file.text.data() + file.text.size());
}

} // namespace

struct Crate::Parts {
  Parts(CrateSpec crate_spec, const SourceLoader& load)
      : spec(std::move(crate_spec)), tree(load_modules(spec, load)), names(tree, spec),
        coverage(tree.nodes.empty() ? std::vector<Coverage>() : find_coverage(tree, names, spec)),
        resolver(tree, names, coverage, spec) {
    for (NodeId id = 0; id < tree.nodes.size(); ++id) {
      if (tree.nodes[id].presence != Presence::never) {
        add_docs(id, AttributeKind::doc, load);
        add_docs(id, AttributeKind::deprecation_note, load);
      }
    }
  }

  void add_docs(NodeId id, AttributeKind kind, const SourceLoader& load) {
    const Node& node = tree.nodes[id];
    ItemDocs found{id, node.kind() == ItemKind::module, coverage[id].links, coverage[id].urls,
                   node.in_macro ? Presence::never : coverage[id].links};
    if (node.in_macro || !node.lints.reports_links()) {
      found.links = Presence::never;
    }
    if (node.in_macro || !node.lints.reports_urls() || kind != AttributeKind::doc) {
      found.urls = Presence::never;
    }
    bool includes_a_file = false;
    node.for_each_attribute([&](const SourceFile& file, const Attribute& attribute, Holds holds) {
      if (attribute.kind != kind || !holds.ever) {
        return;
      }
      // Rustdoc lets the first doc attribute choose the scope for all of them.
      found.resolves_inside &= attribute.inner || !found.parts.empty();
      found.parts.push_back({&file, &file, attribute.text, attribute.syntax, attribute.continues,
                             holds.by_default, holds.with_all_features});
      if (attribute.syntax != DocSyntax::include) {
        return;
      }
      includes_a_file = true;
      const std::string path = included_path(attribute.text, file, spec);
      if (!read_include(found.parts.back(), path, load) && is_plain_literal(attribute.text, file) &&
          !node.in_macro) {
        found.unread.push_back(
            {&file, attribute.text, path, std::min(node.presence, holds.presence())});
      }
    });
    const bool is_linted = std::max(found.shown, found.urls) != Presence::never;
    if (includes_a_file || (is_linted && std::ranges::any_of(found.parts, may_hold_link))) {
      docs.push_back(std::move(found));
    }
  }

  bool read_include(DocPart& part, const std::string& path, const SourceLoader& load) {
    const SourceFile* file = path.empty() ? nullptr : load(path, SourceUse::docs);
    if (file == nullptr) {
      part.syntax = DocSyntax::opaque;
      return false;
    }
    part.file = file;
    part.text = file->text;
    doc_files.insert(file->path);
    return true;
  }

  CrateSpec spec;
  ModuleTree tree;
  Names names;
  std::vector<Coverage> coverage;
  PathResolver resolver;
  std::vector<ItemDocs> docs;
  StringSet doc_files;
};

Crate::Crate(CrateSpec spec, const SourceLoader& load)
    : parts_(std::make_unique<Parts>(std::move(spec), load)) {}

Crate::~Crate() = default;

LintLevels Crate::root_lints() const {
  return parts_->tree.nodes.empty() ? parts_->spec.lints : parts_->tree.nodes.front().lints;
}

bool Crate::uses(std::string_view path) const {
  return parts_->tree.files.contains(path) || parts_->doc_files.contains(path);
}

std::span<const Unfollowed> Crate::unfollowed() const { return parts_->tree.unfollowed; }

std::span<const ItemDocs> Crate::docs() const { return parts_->docs; }

Draft Crate::resolve(const PathLink& link, const ItemDocs& docs, UnseenNames unseen) const {
  return parts_->resolver.resolve(link, docs, unseen);
}

} // namespace doclint::rust
