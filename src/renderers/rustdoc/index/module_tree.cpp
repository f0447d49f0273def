#include "module_tree.h"

#include "doclint/base/paths.h"
#include "doclint/core/limits.h"

#include <algorithm>

namespace doclint::rust {
namespace {

/// Files that each use the next one twice would otherwise multiply without end.
constexpr std::size_t max_uses_of_a_file = 64;

/// Where a list of items stands.
struct Place {
  const CrateFile* file;
  Node around;                ///< what the items inherit
  std::string directory;      ///< holds the files of `mod x;`
  std::string path_directory; ///< where `#[path]` starts
  std::size_t depth = 0;
};

class TreeLoader {
public:
  TreeLoader(const CrateSpec& spec, const SourceLoader& load) : spec_(spec), load_(load) {}

  ModuleTree load() {
    if (const CrateFile* root = file_at(spec_.root)) {
      const std::string directory(parent_of(spec_.root));
      open_files_.push_back(root);
      const Node around{.presence = spec_.presence, .lints = spec_.lints};
      add_item({root, around, directory, directory}, 0);
    }
    return std::move(tree_);
  }

private:
  CrateFile* file_at(const std::string& path) {
    if (const auto known = tree_.files.find(path); known != tree_.files.end()) {
      return &known->second;
    }
    const SourceFile* source = path.empty() ? nullptr : load_(path, SourceUse::code);
    if (source == nullptr) {
      return nullptr;
    }
    return &(tree_.files[path] = {source, evaluate_conditions(source->outline, spec_)});
  }

  NodeId push(const Place& place, const Item& item, const CrateFile* body) {
    Node node = place.around;
    node.file = place.file;
    node.item = &item;
    node.body = body;
    node.for_each_attribute([&](const SourceFile&, const Attribute& attribute, Holds holds) {
      if (attribute.kind == AttributeKind::cfg) {
        node.presence = std::min(node.presence, holds.presence());
      } else if (attribute.kind == AttributeKind::hidden) {
        node.is_hidden = node.is_hidden || holds.by_default;
      } else if (holds.by_default &&
                 (attribute.kind == AttributeKind::allow || attribute.kind == AttributeKind::warn ||
                  attribute.kind == AttributeKind::deny)) {
        node.lints.set(attribute.kind, attribute.text);
      }
    });
    tree_.nodes.push_back(node);
    return static_cast<NodeId>(tree_.nodes.size() - 1);
  }

  void close(NodeId id) { tree_.nodes[id].end = static_cast<NodeId>(tree_.nodes.size()); }

  Place place_inside(NodeId id, Place place) const {
    const Node& node = tree_.nodes[id];
    const ItemKind kind = node.kind();
    const bool is_transparent =
        kind == ItemKind::macro_call || kind == ItemKind::include || kind == ItemKind::group;
    place.around = node;
    place.around.parent = is_transparent ? node.parent : id;
    place.around.module = kind == ItemKind::module ? id : node.module;
    place.around.is_hidden = false;
    if (kind == ItemKind::macro_call) {
      place.around.in_macro = true;
      place.around.presence = std::min(node.presence, Presence::sometimes);
    }
    ++place.depth;
    return place;
  }

  void add_children(const Place& place, std::size_t index) {
    const std::vector<Item>& items = place.file->source->outline.items;
    for (std::size_t child = index + 1; child < items[index].end; child = items[child].end) {
      add_item(place, child);
    }
  }

  void add_item(const Place& place, std::size_t index) {
    const Item& item = place.file->source->outline.items[index];
    if (item.kind == ItemKind::module && !item.is_inline && index > 0 && !spec_.is_loose) {
      add_module_files(place, item);
      return;
    }
    if (item.kind == ItemKind::include && !spec_.is_loose) {
      const std::string path = included_path(item.name, *place.file->source, spec_);
      add_file(place, item, path, parent_of(path));
      return;
    }
    const NodeId id = push(place, item, nullptr);
    if (item.end > index + 1) {
      Place inside = place_inside(id, place);
      if (item.kind == ItemKind::module && index > 0) {
        inside.directory = inside.path_directory = inline_directory(tree_.nodes[id], place);
      }
      add_children(inside, index);
    }
    close(id);
  }

  static std::string inline_directory(const Node& module, const Place& place) {
    std::string directory = join_path(place.directory, module.name());
    module.for_each_attribute([&](const SourceFile&, const Attribute& attribute, Holds holds) {
      if (attribute.kind == AttributeKind::path && holds.by_default) {
        directory = join_path(place.path_directory, attribute.text);
      }
    });
    return directory;
  }

  /// Adds the module once for each file that some `cfg` gives it.
  void add_module_files(Place place, const Item& item) {
    for (const Attribute& attribute : place.file->source->outline.attributes_of(item)) {
      if (attribute.kind != AttributeKind::path) {
        continue;
      }
      const Holds holds = place.file->conditions[attribute.condition];
      Place chosen = place;
      chosen.around.presence = std::min(place.around.presence, holds.presence());
      const std::string path = join_path(place.path_directory, attribute.text);
      add_file(chosen, item, path, parent_of(path));
      if (attribute.condition == unconditional) {
        return;
      }
      if (holds.by_default) {
        place.around.presence = std::min(place.around.presence, Presence::sometimes);
      }
    }
    const std::string directory = join_path(place.directory, item.name);
    const bool has_own_file = file_at(directory + ".rs") != nullptr;
    add_file(place, item, directory + (has_own_file ? ".rs" : "/mod.rs"), directory);
  }

  void add_file(const Place& place, const Item& item, const std::string& path,
                std::string_view directory) {
    CrateFile* body = file_at(path);
    if (body != nullptr &&
        (std::ranges::count(open_files_, body) > 0 || ++body->times_used > max_uses_of_a_file)) {
      body = nullptr;
    }
    if (body != nullptr && (open_files_.size() > max_include_depth || place.depth > max_nesting)) {
      const SourceFile& from = *place.file->source;
      const bool is_named = item.kind == ItemKind::module;
      tree_.unfollowed.push_back({&from, is_named ? span_within(from.text, item.name) : Span()});
      body = nullptr;
    }
    const NodeId id = push(place, item, body);
    if (body != nullptr) {
      Place inside = place_inside(id, place);
      inside.file = body;
      inside.around.in_macro = false;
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
};

} // namespace

bool Node::may_have(AttributeKind wanted) const {
  bool has_it = false;
  for_each_attribute([&](const SourceFile&, const Attribute& attribute, Holds holds) {
    has_it = has_it || (attribute.kind == wanted && holds.ever);
  });
  return has_it;
}

ModuleTree load_modules(const CrateSpec& spec, const SourceLoader& load) {
  return TreeLoader(spec, load).load();
}

std::string included_path(std::string_view written, const SourceFile& from, const CrateSpec& spec) {
  std::string path(written);
  if (!spec.directory.empty()) {
    path = replace_all(path, "${CARGO_MANIFEST_DIR}", spec.directory);
    path = replace_all(path, "${CARGO_PKG_README}", spec.readme);
  }
  return path.empty() || contains(path, "${") ? "" : join_path(parent_of(from.path), path);
}

} // namespace doclint::rust
