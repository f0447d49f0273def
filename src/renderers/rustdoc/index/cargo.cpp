#include "cargo.h"

#include "cargo_features.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"

#include <fmt/format.h>

#include <algorithm>
#include <fnmatch.h>
#include <tuple>

namespace doclint::rust {
namespace {

toml::table parse_manifest(const FileTree& tree, std::string_view directory) {
  return read_toml(tree.files(), join_path(directory, manifest_name));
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

bool allows_publishing(Setting publish) {
  return publish.is_array() ? !publish.as_array()->empty() : publish.value_or(true);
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
    defaults->repository = text_of(workspace["package"]["repository"]);
    defaults->is_published = allows_publishing(workspace["package"]["publish"]);
    for_each_entry(workspace["dependencies"], [&](std::string_view name, Setting dependency) {
      if (dependency["path"]) {
        defaults->directories.emplace(name,
                                      join_path(directory.path(), text_of(dependency["path"])));
      }
    });
    for_each_entry(table["patch"]["crates-io"], [&](std::string_view name, Setting patch) {
      if (patch["path"] && !patch["package"]) {
        defaults->patches.emplace(name, join_path(directory.path(), text_of(patch["path"])));
      }
    });
  } catch (const std::runtime_error&) {
    defaults->error = std::current_exception();
  }
  return defaults;
}

class ManifestReader {
public:
  ManifestReader(const FileTree& tree, const std::string& directory,
                 const WorkspaceCache& workspaces, const Settings& settings)
      : tree_(tree), workspaces_(workspaces), settings_(settings), directory_(directory),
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

  /// The cache owns what this returns.
  const WorkspaceDefaults& own_workspace() const {
    static const WorkspaceDefaults none;
    const Entry* start = tree_.find(path_of(text_of(table_["package"]["workspace"], ".")));
    const auto read_own = [&](const Entry& above) { return read_workspace(tree_, above); };
    const auto found = start != nullptr ? workspaces_.find(*start, read_own) : nullptr;
    return found ? *found : none;
  }

  /// Throws what reading the workspace's Cargo.toml threw.
  const WorkspaceDefaults& inherited() const {
    const WorkspaceDefaults& workspace = own_workspace();
    if (workspace.error) {
      std::rethrow_exception(workspace.error);
    }
    return workspace;
  }

  CrateSpec read_package() {
    const Setting package = table_["package"];
    CrateSpec spec{.name = crate_name(text_of(package["name"])),
                   .manifest = path_of(manifest_name),
                   .readme = text_of(package["readme"], "README.md")};
    const Setting edition = package["edition"];
    const std::string year = edition["workspace"] ? inherited().edition : text_of(edition, "2015");
    spec.edition = year == "2015" ? 2015 : year == "2018" ? 2018 : year == "2021" ? 2021 : 2024;

    spec.repository = package["repository"]["workspace"] ? inherited().repository
                                                         : text_of(package["repository"]);
    spec.is_published = package["publish"]["workspace"] ? inherited().is_published
                                                        : allows_publishing(package["publish"]);
    spec.build = std::make_shared<DocsBuild>(read_docs_build(Setting(table_), settings_));
    Dependencies dependencies;
    for_each_dependency(Setting(table_), [&](std::string_view name, Setting value) {
      dependencies.add(read_dependency(std::string(name), value, *spec.build));
    });
    spec.dependencies = std::make_shared<Dependencies>(std::move(dependencies));
    spec.lints = table_["lints"]["workspace"] ? inherited().lints : lint_levels(table_["lints"]);
    spec.lints_line = line_of(table_["lints"]);
    spec.settings = &settings_;
    return spec;
  }

  Dependency read_dependency(const std::string& name, Setting value, const DocsBuild& build) const {
    Dependency dependency{crate_name(name), line_of(value)};
    if (value["path"]) {
      dependency.directory = path_of(text_of(value["path"]));
    } else if (value["workspace"] && inherited().directories.contains(name)) {
      dependency.directory = inherited().directories.at(name);
    } else if (!value["git"] && !value["registry"] && !value["package"] &&
               own_workspace().patches.contains(name)) {
      dependency.directory = own_workspace().patches.at(name);
    }
    if (value["optional"].value_or(false) && !build.has_feature(name) &&
        !build.has_feature("dep:" + name)) {
      dependency.off_feature = name;
    }
    return dependency;
  }

  static void add_implied_dependency(CrateSpec& spec, const Dependency& dependency) {
    auto dependencies = std::make_shared<Dependencies>(*spec.dependencies);
    dependencies->add(dependency);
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
      add_implied_dependency(library, {"proc_macro", line_of(lib)});
    }
    library_name_ = library.name;
    add_implied_dependency(package, {library.name, line_of(table_["package"]), directory_});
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
    binary.is_published = false; // docs.rs shows libraries
    // Only `cargo doc --bins` documents a binary that has the library's name.
    bool is_default = binary.name != library_name_;
    for_each_element(bin["required-features"], [&](Setting feature) {
      is_default = is_default && package.build->has_feature(text_of(feature));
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
  const Settings& settings_;
  const std::string& directory_;
  const toml::table table_;
  StringSet roots_;
  std::string library_name_;
  Manifest manifest_;
};

} // namespace

void LintLevels::set(AttributeKind level, std::string_view lint, const std::string* file,
                     std::uint32_t offset) {
  const bool reported_links = reports_links();
  if (is_one_of(lint, "all private_intra_doc_links")) {
    private_links_ = level;
  }
  if (is_one_of(lint, "all broken_intra_doc_links intra_doc_link_resolution_failure")) {
    links_ = level;
  }
  if (is_one_of(lint, "all bare_urls non_autolinks")) {
    urls_ = level;
  }
  if (lint == "warnings") {
    warnings_ = level;
  }
  if (reported_links && !reports_links()) {
    waiver_file_ = file;
    waiver_offset_ = offset;
  }
}

Manifest read_manifest(const FileTree& tree, const std::string& directory,
                       const WorkspaceCache& workspaces, const Settings& settings) {
  try {
    return ManifestReader(tree, directory, workspaces, settings).read();
  } catch (const toml::parse_error& error) {
    return {.error = fmt::format("line {}: {}", error.source().begin.line, error.description()),
            .is_past_limit = dynamic_cast<const TomlTooDeep*>(&error) != nullptr};
  } catch (const FileError& error) {
    return {.error = error.what()};
  }
}

} // namespace doclint::rust
