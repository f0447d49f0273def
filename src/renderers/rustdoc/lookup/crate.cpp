#include "crate.h"

#include "crate_index.h"
#include "page_links.h"
#include "path_resolver.h"

#include <algorithm>

namespace doclint::rust {
namespace {

bool may_hold_link(const DocPart& part) {
  return part.syntax == DocSyntax::include || part.is_unread_include() ||
         contains(part.text, '[') || contains(part.text, "://") || contains(part.text, ":`") ||
         contains(part.text, ">`_") || contains(part.text, "href=");
}

/// False for a path that `concat!` puts together, which has no span in the file.
bool is_plain_literal(std::string_view path, const LoadedFile& file) {
  return std::less_equal()(file.text.data(), path.data()) &&
         std::less()(path.data(), file.text.data() + file.text.size());
}

} // namespace

struct Crate::Parts : CrateIndex {
  Parts(CrateSpec crate_spec, const SourceLoader& load, const Crate::LibraryLoader& load_library)
      : CrateIndex(std::move(crate_spec), load,
                   [load_library](const Dependency& dependency) -> const CrateIndex* {
                     const Crate* library = load_library(dependency);
                     return library != nullptr && !library->parts_->tree.nodes.empty()
                                ? library->parts_.get()
                                : nullptr;
                   }) {
    for (const auto& [path, file] : tree.files) {
      files.insert(path);
    }
    for (NodeId id = 0; id < tree.nodes.size(); ++id) {
      if (tree.nodes[id].presence != Presence::never) {
        add_docs(id, AttributeKind::doc);
        add_docs(id, AttributeKind::deprecation_note);
      }
    }
  }

  void add_docs(NodeId id, AttributeKind kind) {
    const Node& node = tree.nodes[id];
    if (!node.may_have(kind)) {
      return;
    }
    ItemDocs found{id,
                   node.kind() == ItemKind::module,
                   coverage[id].links,
                   coverage[id].urls,
                   is_in_macro_body(id) ? Builds{} : coverage[id].links,
                   excuse_of(id),
                   node.in_macro(),
                   node.is_reprinted,
                   doc_parts_of(node, kind, spec, load_source)};
    if (node.in_macro() || !node.lints.reports_urls() || kind != AttributeKind::doc) {
      found.urls = {};
    }
    // Rustdoc lets the first doc attribute choose the scope for all of them.
    found.resolves_inside &= found.parts.front().is_inner;
    for (const DocPart& part : found.parts) {
      if (part.file != part.host) {
        files.insert(part.file->path);
      } else if (part.is_unread_include() && is_plain_literal(part.text, *part.host) &&
                 !node.in_macro()) {
        found.unread.push_back(
            {part.host, part.text, included_path(part.text, *part.host, spec),
             part.by_default ? doubt_of({node.presence, id}) : part.doubt(Reason::conditional)});
      }
    }
    if (std::ranges::any_of(found.parts, may_hold_link)) {
      docs.push_back(std::move(found));
    }
  }

  bool is_in_macro_body(NodeId id) const {
    return tree.nodes[tree.nodes[id].macro_call].kind() == ItemKind::macro_rules;
  }

  std::optional<Doubt> excuse_of(NodeId id) const {
    const Node& node = tree.nodes[id];
    const bool is_unshown = coverage[id].links.presence == Presence::never;
    if (node.in_macro() && (is_unshown || is_in_macro_body(id))) {
      return tree.nodes[node.macro_call].as_cause(Reason::macro).doubt();
    }
    if (is_unshown) {
      const bool is_compiled = node.presence != Presence::never;
      return node.as_cause(is_compiled ? Reason::unpublished : Reason::conditional).doubt();
    }
    if (node.lints.reports_links()) {
      return std::nullopt;
    }
    const Cause waiver = node.lints.waiver();
    return waiver.path != nullptr ? waiver.doubt()
                                  : Doubt{Reason::waived, {spec.manifest, 0, spec.lints_line}};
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
        names.walk(node.item->path, type_namespace, node.module, builds.limited_by);
    return type.unseen.value_or(type.possible.value_or(node.as_cause(Reason::conditional))).doubt();
  }

  std::vector<ItemDocs> docs;
  StringSet files;
};

Crate::Crate(CrateSpec spec, const SourceLoader& load, const LibraryLoader& load_library)
    : parts_(std::make_unique<Parts>(std::move(spec), load, load_library)) {}

Crate::~Crate() = default;

const CrateSpec& Crate::spec() const { return parts_->spec; }

LintLevels Crate::root_lints() const {
  return parts_->tree.nodes.empty() ? parts_->spec.lints : parts_->tree.nodes.front().lints;
}

const StringSet& Crate::files() const { return parts_->files; }

std::span<const Unfollowed> Crate::unfollowed() const { return parts_->tree.unfollowed; }

std::span<const ItemDocs> Crate::docs() const { return parts_->docs; }

std::optional<Doubt> Crate::doubt_of(Builds builds) const { return parts_->doubt_of(builds); }

Resolution Crate::resolve(const PathLink& link, const ItemDocs& docs, Build build,
                          UnseenNames unseen) const {
  return resolve_path_link(*parts_, link, docs, build, unseen);
}

Resolution Crate::resolve_url(std::string_view url, const ItemDocs& docs) const {
  return resolve_page_link(*parts_, url, docs);
}

} // namespace doclint::rust
