#include "path_resolver.h"

#include <algorithm>

namespace doclint::rust {
namespace {

bool may_hold_link(const DocPart& part) {
  return part.syntax == DocSyntax::include || contains(part.text, '[') ||
         contains(part.text, "://") || contains(part.text, ":`") || contains(part.text, ">`_") ||
         contains(part.text, "href=");
}

/// False for a path that `concat!` puts together, which has no span in the file.
bool is_plain_literal(std::string_view path, const LoadedFile& file) {
  return std::less_equal()(file.text.data(), path.data()) &&
         std::less()(path.data(), file.text.data() + file.text.size());
}

} // namespace

struct Crate::Parts {
  Parts(CrateSpec crate_spec, const SourceLoader& load)
      : spec(std::move(crate_spec)), tree(load_modules(spec, load)), names(tree, spec),
        coverage(tree.nodes.empty() ? std::vector<Coverage>() : find_coverage(tree, names, spec)),
        resolver(tree, names, coverage, spec) {
    for (const auto& [path, file] : tree.files) {
      files.insert(path);
    }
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
                   node.in_macro() ? Builds{} : coverage[id].links};
    if (node.in_macro() || !node.lints.reports_links()) {
      found.links = {};
    }
    if (node.in_macro() || !node.lints.reports_urls() || kind != AttributeKind::doc) {
      found.urls = {};
    }
    bool includes_a_file = false;
    node.for_each_attribute([&](const LoadedFile& file, const Attribute& attribute, CfgValue cfg) {
      if (attribute.kind != kind || !cfg.ever) {
        return;
      }
      // Rustdoc lets the first doc attribute choose the scope for all of them.
      found.resolves_inside &= attribute.inner || !found.parts.empty();
      found.parts.push_back({&file, &file, attribute.text, attribute.syntax, attribute.continues,
                             cfg.by_default, cfg.with_all_features, attribute.offset});
      if (attribute.syntax != DocSyntax::include) {
        return;
      }
      includes_a_file = true;
      const std::string path = included_path(attribute.text, file, spec);
      if (!read_include(found.parts.back(), path, load) && is_plain_literal(attribute.text, file) &&
          !node.in_macro()) {
        found.unread.push_back({&file, attribute.text, path,
                                cfg.by_default ? doubt_of({node.presence, id})
                                               : found.parts.back().doubt(Reason::conditional)});
      }
    });
    const bool is_linted = std::max(found.shown, found.urls).presence != Presence::never;
    if (includes_a_file || (is_linted && std::ranges::any_of(found.parts, may_hold_link))) {
      docs.push_back(std::move(found));
    }
  }

  std::optional<Doubt> doubt_of(Builds builds) const {
    if (builds.presence != Presence::sometimes) {
      return std::nullopt;
    }
    const Node& node = tree.nodes[builds.limited_by];
    if (node.condition != nullptr) {
      return node.condition->doubt();
    }
    // The node is a type in the header of an impl, and doclint cannot tell whether it is public.
    const Meaning type =
        names.walk(node.item->path, type_namespace, node.module, builds.limited_by).meaning;
    return (type.unseen ? type.unseen : type.possible)->doubt();
  }

  bool read_include(DocPart& part, const std::string& path, const SourceLoader& load) {
    const LoadedFile* file = path.empty() ? nullptr : load(path, SourceUse::docs);
    if (file == nullptr) {
      part.syntax = DocSyntax::opaque;
      return false;
    }
    part.file = file;
    part.text = file->text;
    files.insert(file->path);
    return true;
  }

  CrateSpec spec;
  ModuleTree tree;
  Names names;
  std::vector<Coverage> coverage;
  PathResolver resolver;
  std::vector<ItemDocs> docs;
  StringSet files;
};

Crate::Crate(CrateSpec spec, const SourceLoader& load)
    : parts_(std::make_unique<Parts>(std::move(spec), load)) {}

Crate::~Crate() = default;

LintLevels Crate::root_lints() const {
  return parts_->tree.nodes.empty() ? parts_->spec.lints : parts_->tree.nodes.front().lints;
}

const StringSet& Crate::files() const { return parts_->files; }

std::span<const Unfollowed> Crate::unfollowed() const { return parts_->tree.unfollowed; }

std::span<const ItemDocs> Crate::docs() const { return parts_->docs; }

std::optional<Doubt> Crate::doubt_of(Builds builds) const { return parts_->doubt_of(builds); }

Resolution Crate::resolve(const PathLink& link, const ItemDocs& docs, UnseenNames unseen) const {
  return parts_->resolver.resolve(link, docs, unseen);
}

} // namespace doclint::rust
