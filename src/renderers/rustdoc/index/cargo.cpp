#include "cargo.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/toml.h"

#include <fmt/format.h>

#include <algorithm>
#include <fnmatch.h>
#include <tuple>

namespace doclint::rust {
namespace {

using Setting = toml::node_view<const toml::node>;

toml::table parse_manifest(const FileTree& tree, std::string_view directory) {
  return read_toml(tree.files(), join_path(directory, manifest_name));
}

template <class Visit> void for_each_element(Setting setting, const Visit& visit) {
  if (const toml::array* array = setting.as_array()) {
    for (const toml::node& element : *array) {
      visit(Setting(element));
    }
  }
}

template <class Visit> void for_each_entry(Setting setting, const Visit& visit) {
  if (const toml::table* table = setting.as_table()) {
    for (const auto& [key, value] : *table) {
      visit(key.str(), Setting(value));
    }
  }
}

std::string text_of(Setting setting, std::string_view fallback = "") {
  return std::string(setting.value_or(fallback));
}

std::string crate_name(std::string_view package) { return replace_all(package, "-", "_"); }

std::vector<std::string> directories_matching(const FileTree& tree, const std::string& base,
                                              std::string_view pattern) {
  std::vector<std::string> matches{base};
  for (const std::string_view part : split(pattern, '/')) {
    std::vector<std::string> deeper;
    for (const std::string& directory : matches) {
      if (part.find_first_of("*?[") == npos) {
        deeper.push_back(join_path(directory, part));
      } else if (const Entry* entry = tree.find(directory)) {
        for (const Entry& child : entry->children()) {
          if (fnmatch(std::string(part).c_str(), child.name().c_str(), 0) == 0) {
            deeper.push_back(child.path());
          }
        }
      }
    }
    matches = std::move(deeper);
  }
  std::erase_if(matches,
                [&](const auto& match) { return !tree.is_file(join_path(match, manifest_name)); });
  return matches;
}

LintLevels lint_levels(Setting lints) {
  std::vector<std::tuple<int, std::string, std::string>> by_priority;
  for (const std::string_view tool : {"rust", "rustdoc"}) {
    for_each_entry(lints[tool], [&](std::string_view lint, Setting level) {
      by_priority.emplace_back(level["priority"].value_or(0), replace_all(lint, "-", "_"),
                               text_of(level.is_table() ? level["level"] : level));
    });
  }
  std::ranges::sort(by_priority);
  LintLevels levels;
  for (const auto& [priority, lint, level] : by_priority) {
    levels.set(level == "allow"  ? AttributeKind::allow
               : level == "warn" ? AttributeKind::warn
                                 : AttributeKind::deny,
               lint);
  }
  return levels;
}

std::uint32_t line_of(Setting setting) {
  return setting ? std::max<std::uint32_t>(setting.node()->source().begin.line, 1) : 1;
}

/// Null unless the directory is the root of a workspace.
std::shared_ptr<const WorkspaceDefaults> read_workspace(const FileTree& tree,
                                                        const Entry& directory) {
  if (directory.child(manifest_name) == nullptr) {
    return nullptr;
  }
  auto defaults = std::make_shared<WorkspaceDefaults>();
  try {
    const toml::table table = parse_manifest(tree, directory.path());
    const Setting workspace = table["workspace"];
    if (!workspace) {
      return nullptr;
    }
    defaults->edition = text_of(workspace["package"]["edition"], defaults->edition);
    defaults->lints = lint_levels(workspace["lints"]);
  } catch (const std::runtime_error&) {
    defaults->error = std::current_exception();
  }
  return defaults;
}

class ManifestReader {
public:
  ManifestReader(const FileTree& tree, const std::string& directory,
                 const WorkspaceCache& workspaces)
      : tree_(tree), workspaces_(workspaces), directory_(directory),
        table_(parse_manifest(tree, directory)) {}

  Manifest read() {
    for_each_element(table_["workspace"]["members"], [&](Setting pattern) {
      const auto matches = directories_matching(tree_, directory_, text_of(pattern));
      manifest_.members.insert(manifest_.members.end(), matches.begin(), matches.end());
    });
    if (table_["package"]) {
      CrateSpec package = read_package();
      add_library(package);
      add_binaries(package);
      add_undocumented();
    }
    return std::move(manifest_);
  }

private:
  std::string path_of(std::string_view relative) const { return join_path(directory_, relative); }

  WorkspaceDefaults inherited() const {
    const Entry* start = tree_.find(path_of(text_of(table_["package"]["workspace"], ".")));
    const auto read_own = [&](const Entry& above) { return read_workspace(tree_, above); };
    const auto found = start != nullptr ? workspaces_.find(*start, read_own) : nullptr;
    if (found && found->error) {
      std::rethrow_exception(found->error);
    }
    return found ? *found : WorkspaceDefaults{};
  }

  CrateSpec read_package() {
    const Setting package = table_["package"];
    CrateSpec spec{.name = crate_name(text_of(package["name"])),
                   .manifest = path_of(manifest_name),
                   .readme = text_of(package["readme"], "README.md")};
    const Setting edition = package["edition"];
    const std::string year = edition["workspace"] ? inherited().edition : text_of(edition, "2015");
    spec.edition = year == "2015" ? 2015 : year == "2018" ? 2018 : year == "2021" ? 2021 : 2024;

    Dependencies dependencies;
    const auto add_dependency = [&](std::string_view name, Setting version) {
      dependencies.add(crate_name(name), line_of(version));
    };
    for_each_entry(table_["dependencies"], add_dependency);
    for_each_entry(table_["target"], [&](std::string_view /*platform*/, Setting target) {
      for_each_entry(target["dependencies"], add_dependency);
    });
    spec.dependencies = std::make_shared<Dependencies>(std::move(dependencies));
    spec.default_features = std::make_shared<StringSet>(default_features());
    spec.lints = table_["lints"]["workspace"] ? inherited().lints : lint_levels(table_["lints"]);
    return spec;
  }

  StringSet default_features() const {
    StringSet enabled;
    for (std::vector<std::string> pending{"default"}; !pending.empty();) {
      // `dep/feature` also turns on the feature that is named after `dep`.
      const std::string feature = pending.back().substr(0, pending.back().find('/'));
      pending.pop_back();
      if (enabled.insert(feature).second) {
        for_each_element(table_["features"][feature],
                         [&](Setting implied) { pending.push_back(text_of(implied)); });
      }
    }
    return enabled;
  }

  static void add_implied_dependency(CrateSpec& spec, const std::string& name, Setting cause) {
    auto dependencies = std::make_shared<Dependencies>(*spec.dependencies);
    dependencies->add(name, line_of(cause));
    spec.dependencies = std::move(dependencies);
  }

  void add_library(CrateSpec& package) {
    const Setting lib = table_["lib"];
    CrateSpec library = package;
    library.root = path_of(text_of(lib["path"], "src/lib.rs"));
    if (!tree_.is_file(library.root)) {
      return;
    }
    library.name = crate_name(text_of(lib["name"], package.name));
    library.presence = lib["doc"].value_or(true) ? Presence::usually : Presence::never;
    if (lib["proc-macro"].value_or(false) || lib["proc_macro"].value_or(false)) {
      add_implied_dependency(library, "proc_macro", lib);
    }
    library_name_ = library.name;
    add_implied_dependency(package, library.name, table_["package"]);
    roots_.insert(library.root);
    manifest_.crates.push_back(std::move(library));
  }

  void add_binaries(const CrateSpec& package) {
    for_each_element(table_["bin"], [&](Setting bin) {
      const std::string name = text_of(bin["name"]);
      for (const std::string& root : {text_of(bin["path"]), "src/bin/" + name + ".rs",
                                      "src/bin/" + name + "/main.rs", std::string("src/main.rs")}) {
        if (tree_.is_file(path_of(root))) {
          add_binary(package, name, path_of(root), bin);
          return;
        }
      }
    });
    add_binary(package, package.name, path_of("src/main.rs"), {});
    if (const Entry* folder = tree_.find(path_of("src/bin"))) {
      for (const Entry& child : folder->children()) {
        add_binary(package, without_extension(child.name()),
                   child.is_directory() ? child.path() + "/main.rs" : child.path(), {});
      }
    }
  }

  void add_binary(const CrateSpec& package, std::string_view name, const std::string& root,
                  Setting bin) {
    const bool is_target = bin || table_["package"]["autobins"].value_or(true);
    if (!is_target || !root.ends_with(".rs") || !tree_.is_file(root) ||
        !roots_.insert(root).second) {
      return;
    }
    CrateSpec& binary = manifest_.crates.emplace_back(package);
    binary.root = root;
    binary.line = line_of(bin ? bin : table_["package"]);
    binary.name = crate_name(name);
    binary.documents_private_items = true;
    // Only `cargo doc --bins` documents a binary that has the library's name.
    bool is_default = binary.name != library_name_;
    for_each_element(bin["required-features"], [&](Setting feature) {
      is_default = is_default && package.default_features->contains(text_of(feature));
    });
    binary.presence = !bin["doc"].value_or(true) ? Presence::never
                      : is_default               ? Presence::usually
                                                 : Presence::sometimes;
  }

  void add_undocumented() {
    manifest_.undocumented = {path_of("tests"), path_of("examples"), path_of("benches"),
                              path_of(text_of(table_["package"]["build"], "build.rs"))};
    for (const std::string_view kind : {"test", "example", "bench"}) {
      for_each_element(table_[kind], [&](Setting target) {
        if (target["path"]) {
          manifest_.undocumented.insert(path_of(text_of(target["path"])));
        }
      });
    }
  }

  const FileTree& tree_;
  const WorkspaceCache& workspaces_;
  const std::string& directory_;
  const toml::table table_;
  StringSet roots_;
  std::string library_name_;
  Manifest manifest_;
};

} // namespace

void LintLevels::set(AttributeKind level, std::string_view lint) {
  if (is_one_of(lint, "all broken_intra_doc_links intra_doc_link_resolution_failure")) {
    links_ = level;
  }
  if (is_one_of(lint, "all bare_urls non_autolinks")) {
    urls_ = level;
  }
  if (lint == "warnings") {
    warnings_ = level;
  }
}

Manifest read_manifest(const FileTree& tree, const std::string& directory,
                       const WorkspaceCache& workspaces) {
  try {
    return ManifestReader(tree, directory, workspaces).read();
  } catch (const toml::parse_error& error) {
    return {.error = fmt::format("line {}: {}", error.source().begin.line, error.description()),
            .is_past_limit = dynamic_cast<const TomlTooDeep*>(&error) != nullptr};
  } catch (const FileError& error) {
    return {.error = error.what()};
  }
}

} // namespace doclint::rust
