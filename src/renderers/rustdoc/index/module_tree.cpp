#include "module_tree.h"

#include "prelude.h"

#include "doclint/base/paths.h"
#include "doclint/core/limits.h"

#include <algorithm>
#include <unordered_map>

namespace doclint::rust {
namespace {

/// Files that each use the next one twice would otherwise multiply without end.
constexpr std::size_t max_uses_of_a_file = 64;

/// The same, for a macro without parameters. Its further calls supply only their words.
constexpr std::size_t max_expansions_of_a_macro = 16;

/// A wrapper rarely copies its items under more than two `cfg`s.
constexpr NodeId max_wrapper_copies = 16;

/// Where a list of items stands.
struct ItemSite {
  const CrateFile* file;
  Node around;                ///< what the items inherit
  std::string directory;      ///< holds the files of `mod x;`
  std::string path_directory; ///< where `#[path]` starts
  std::size_t depth = 0;
};

/// Whether a macro takes attributes as `$(#[$name:meta])*` and writes them out again, with nothing
/// in its body that could hide the docs, move them into another scope or hand them on.
bool keeps_docs(std::span<const MacroWord> body) {
  const auto meta = std::ranges::find(body, "meta", &MacroWord::text);
  return meta != body.begin() && meta != body.end() &&
         std::ranges::count(body, std::prev(meta)->text, &MacroWord::text) > 1 &&
         std::ranges::none_of(body, [](const MacroWord& word) {
           return word.is_called || word.is_called_in_impl ||
                  is_one_of(word.text, "cfg mod hidden allow doc");
         });
}

class TreeLoader {
public:
  TreeLoader(const CrateSpec& spec, const SourceLoader& load) : spec_(spec), load_(load) {}

  ModuleTree load() {
    if (const CrateFile* root = file_at(spec_.root)) {
      const std::string directory(parent_of(spec_.root));
      open_files_.push_back(root);
      Node around{.lints = spec_.lints};
      limit(around, spec_.presence,
            {Reason::conditional, spec_.name, &spec_.manifest, 0, spec_.line});
      add_item({root, around, directory, directory}, 0);
    }
    return std::move(tree_);
  }

private:
  CrateFile* file_at(const std::string& path) {
    if (const auto known = tree_.files.find(path); known != tree_.files.end()) {
      return &known->second;
    }
    const LoadedFile* source = path.empty() ? nullptr : load_(path, SourceUse::code);
    if (source == nullptr) {
      return nullptr;
    }
    return &(tree_.files[path] = {source, evaluate_conditions(source->outline, spec_)});
  }

  void limit(Node& node, Presence most, const Cause& cause) {
    if (most < node.presence && node.condition == nullptr) {
      node.condition = &tree_.conditions.emplace_back(cause);
    }
    node.presence = std::min(node.presence, most);
  }

  void limit(Node& node, CfgValue cfg, const Cause& cause) {
    limit(node, cfg.presence(), cause);
    if (cfg.is_off() && node.gate == nullptr) {
      node.gate = &tree_.gates.emplace_back(cfg.gate());
    }
  }

  /// Applies the attributes of `source` to the node.
  void apply_attributes(const Node& source, Node& node) {
    source.for_each_attribute([&](const LoadedFile& file, const Attribute& attribute,
                                  CfgValue cfg) {
      if (attribute.kind == AttributeKind::cfg) {
        limit(node, cfg, cause_at(file, attribute, Reason::conditional));
      } else if (attribute.kind == AttributeKind::reprints_docs) {
        node.is_reprinted = true;
      } else if (attribute.kind == AttributeKind::hidden) {
        node.is_hidden = node.is_hidden || cfg.by_default;
      } else if (cfg.by_default &&
                 (attribute.kind == AttributeKind::allow || attribute.kind == AttributeKind::warn ||
                  attribute.kind == AttributeKind::deny)) {
        node.lints.set(attribute.kind, attribute.text, &file.path, attribute.offset);
      }
    });
  }

  NodeId push(const ItemSite& site, const Item& item, const CrateFile* body) {
    Node node = site.around;
    node.file = site.file;
    node.item = &item;
    node.body = body;
    apply_attributes(node, node);
    const auto id = static_cast<NodeId>(tree_.nodes.size());
    if (item.kind == ItemKind::macro_rules) {
      // Of two definitions under opposite `cfg`s, the judged build's is the one to follow.
      NodeId& latest = macros_.try_emplace(item.name, id).first->second;
      if (latest != id) {
        redefined_.insert(item.name);
      }
      latest = latest == id || node.presence >= tree_.nodes[latest].presence ? id : latest;
      if (keeps_docs(site.file->source->outline.words_of(item))) {
        keepers_.insert(id);
      }
    }
    tree_.nodes.push_back(node);
    return id;
  }

  /// Gives `items` what the macro of a call does to them. False unless it is a wrapper.
  bool apply_wrapper(NodeId call_id, Node& items) {
    Node& call = tree_.nodes[call_id];
    const auto macro = macros_.find(call.name());
    if (macro == macros_.end()) {
      return keeps_its_items(call.name());
    }
    const Node& definition = tree_.nodes[macro->second];
    if (definition.item->wrapper == Wrapper::none || definition.item->wrapper == Wrapper::fixed) {
      return false;
    }
    if (definition.item->wrapper == Wrapper::conditional) {
      limit(items, call.file->conditions[call.item->condition], call.as_cause(Reason::conditional));
    }
    std::optional<Node> likeliest;
    const NodeId end = std::min<NodeId>(definition.end, macro->second + 1 + max_wrapper_copies);
    for (NodeId group = macro->second + 1; group < end; ++group) {
      Node copy = items;
      apply_attributes(tree_.nodes[group], copy);
      const auto rank = [](const Node& node) {
        return std::pair(node.presence, node.gate == nullptr);
      };
      if (tree_.nodes[group].kind() == ItemKind::group &&
          (!likeliest || rank(copy) > rank(*likeliest))) {
        likeliest = copy;
      }
    }
    items = likeliest.value_or(items);
    call.calls_wrapper = true;
    return true;
  }

  void close(NodeId id) { tree_.nodes[id].end = static_cast<NodeId>(tree_.nodes.size()); }

  ItemSite site_inside(NodeId id, ItemSite site) {
    const Node& node = tree_.nodes[id];
    const ItemKind kind = node.kind();
    const bool is_transparent =
        kind == ItemKind::macro_call || kind == ItemKind::include || kind == ItemKind::group;
    site.around = node;
    site.around.parent = is_transparent ? node.parent : id;
    site.around.module = kind == ItemKind::module ? id : node.module;
    site.around.is_hidden = false;
    if (kind == ItemKind::macro_rules ||
        (kind == ItemKind::macro_call && !apply_wrapper(id, site.around))) {
      site.around.macro_call = id;
      const auto macro = kind == ItemKind::macro_call ? macros_.find(node.name()) : macros_.end();
      const bool keeps_them = (macro != macros_.end() && keepers_.contains(macro->second)) ||
                              (kind == ItemKind::macro_call && spec_.adds_no_names(node.name()));
      if (!keeps_them) {
        limit(site.around, Presence::sometimes, node.as_cause(Reason::macro));
      }
    }
    ++site.depth;
    return site;
  }

  void add_children(const ItemSite& site, std::size_t index) {
    const std::vector<Item>& items = site.file->source->outline.items;
    for (std::size_t child = index + 1; child < items[index].end; child = items[child].end) {
      add_item(site, child);
    }
  }

  void add_item(const ItemSite& site, std::size_t index) {
    const Item& item = site.file->source->outline.items[index];
    if (item.kind == ItemKind::module && !item.is_inline && index > 0 && !spec_.is_loose) {
      add_module_files(site, item);
      return;
    }
    if (item.kind == ItemKind::include && !spec_.is_loose) {
      const std::string path = included_path(item.name, *site.file->source, spec_);
      add_file(site, item, path, parent_of(path));
      return;
    }
    const NodeId id = push(site, item, nullptr);
    if (item.kind == ItemKind::macro_call && item.end == index + 1) {
      expand_fixed_macro(id, site);
    } else if (item.end > index + 1 && item.wrapper != Wrapper::fixed) {
      ItemSite inside = site_inside(id, site);
      if (item.kind == ItemKind::module && index > 0) {
        inside.directory = inside.path_directory = inline_directory(tree_.nodes[id], site);
      }
      add_children(inside, index);
    }
    close(id);
  }

  /// Adds the items of a macro without parameters where it is called.
  void expand_fixed_macro(NodeId call, ItemSite site) {
    const auto macro = macros_.find(tree_.nodes[call].name());
    if (macro == macros_.end() || tree_.nodes[macro->second].item->wrapper != Wrapper::fixed ||
        site.depth > max_nesting ||
        ++expansions_[tree_.nodes[macro->second].item] > max_expansions_of_a_macro) {
      return;
    }
    const Node definition = tree_.nodes[macro->second];
    site.file = definition.file;
    site.around = tree_.nodes[call];
    site.around.is_hidden = false;
    ++site.depth;
    // Another `cfg` may choose another definition, whose words must then still count.
    tree_.nodes[call].calls_wrapper = !redefined_.contains(definition.name());
    add_children(
        site, static_cast<std::size_t>(definition.item - site.file->source->outline.items.data()));
  }

  static std::string inline_directory(const Node& module, const ItemSite& site) {
    std::string directory = join_path(site.directory, module.name());
    module.for_each_attribute([&](const LoadedFile&, const Attribute& attribute, CfgValue cfg) {
      if (attribute.kind == AttributeKind::path && cfg.by_default) {
        directory = join_path(site.path_directory, attribute.text);
      }
    });
    return directory;
  }

  /// Adds the module once for each file that some `cfg` gives it.
  void add_module_files(ItemSite site, const Item& item) {
    for (const Attribute& attribute : site.file->source->outline.attributes_of(item)) {
      if (attribute.kind != AttributeKind::path) {
        continue;
      }
      const CfgValue cfg = site.file->conditions[attribute.condition];
      const Cause cause = cause_at(*site.file->source, attribute, Reason::conditional);
      ItemSite chosen = site;
      limit(chosen.around, cfg, cause);
      const std::string path = join_path(site.path_directory, attribute.text);
      add_file(chosen, item, path, parent_of(path));
      if (attribute.condition == unconditional) {
        return;
      }
      if (cfg.by_default) {
        CfgValue opposite = cfg;
        opposite.by_default = false;
        limit(site.around, opposite, cause);
      }
    }
    const std::string directory = join_path(site.directory, item.name);
    const bool has_own_file = file_at(directory + ".rs") != nullptr;
    add_file(site, item, directory + (has_own_file ? ".rs" : "/mod.rs"), directory);
  }

  void add_file(const ItemSite& site, const Item& item, const std::string& path,
                std::string_view directory) {
    CrateFile* body = file_at(path);
    if (body != nullptr &&
        (std::ranges::count(open_files_, body) > 0 || ++body->times_used > max_uses_of_a_file)) {
      body = nullptr;
    }
    if (body != nullptr && (open_files_.size() > max_include_depth || site.depth > max_nesting)) {
      const LoadedFile& from = *site.file->source;
      const bool is_named = item.kind == ItemKind::module;
      tree_.unfollowed.push_back({&from, is_named ? span_within(from.text, item.name) : Span()});
      body = nullptr;
    }
    const NodeId id = push(site, item, body);
    if (body != nullptr) {
      ItemSite inside = site_inside(id, site);
      inside.file = body;
      inside.around.macro_call = root_node;
      inside.directory = directory;
      inside.path_directory = parent_of(path);
      open_files_.push_back(body);
      add_children(inside, 0);
      open_files_.pop_back();
    }
    close(id);
  }

  const CrateSpec& spec_;
  const SourceLoader& load_;
  ModuleTree tree_;
  std::vector<const CrateFile*> open_files_;
  std::unordered_map<std::string_view, NodeId> macros_;
  std::unordered_set<std::string_view> redefined_;
  std::unordered_map<const Item*, std::size_t> expansions_;
  std::unordered_set<NodeId> keepers_; ///< the macros that `keeps_docs` is true of
};

} // namespace

bool Node::may_have(AttributeKind wanted) const {
  bool has_it = false;
  for_each_attribute([&](const LoadedFile&, const Attribute& attribute, CfgValue cfg) {
    has_it = has_it || (attribute.kind == wanted && cfg.ever);
  });
  return has_it;
}

std::optional<Cause> Node::rewriter(const CrateSpec& spec) const {
  std::optional<Cause> found;
  for_each_foreign_macro(Build::judged, [&](const Cause& cause) {
    if (!cause.is_derive && !spec.adds_no_names(cause.name)) {
      keep_first(found, cause);
    }
  });
  return found;
}

const Node* header_of(const std::vector<Node>& nodes, NodeId impl, HeaderRole role) {
  for (NodeId id = impl + 1; id < nodes[impl].end && nodes[id].kind() == ItemKind::header_type;
       ++id) {
    if (nodes[id].item->role == role) {
      return &nodes[id];
    }
  }
  return nullptr;
}

ModuleTree load_modules(const CrateSpec& spec, const SourceLoader& load) {
  return TreeLoader(spec, load).load();
}

std::string included_path(std::string_view written, const LoadedFile& from, const CrateSpec& spec) {
  std::string path(written);
  if (!spec.manifest.empty()) {
    path = replace_all(path, "${CARGO_MANIFEST_DIR}", parent_of(spec.manifest));
    path = replace_all(path, "${CARGO_PKG_README}", spec.readme);
  }
  return path.empty() || contains(path, "${") ? "" : join_path(parent_of(from.path), path);
}

} // namespace doclint::rust
