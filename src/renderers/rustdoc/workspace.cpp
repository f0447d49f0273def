#include "workspace.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/walk.h"
#include "doclint/syntax/rust/outline.h"

#include <fmt/format.h>

namespace doclint::rust {
namespace {

/// A package's README.md is often a symlink to the repository's, which is the file to report.
std::string behind_symlink(const FileSystem& files, const std::string& path) {
  const std::string target = files.link_target(path);
  return target.empty() ? path : join_path(parent_of(path), target);
}

Crates users_of(const std::string& path, const StringMap<Crates>& users) {
  const auto found = users.find(path);
  return found != users.end() ? found->second : Crates{};
}

bool is_within_any(std::string_view path, const StringSet& places) {
  while (path != "/" && !places.contains(path)) {
    path = parent_of(path);
  }
  return places.contains(path);
}

} // namespace

const LoadedFile* Workspace::source(const std::string& path, SourceUse use) {
  const std::string own_path = use == SourceUse::docs ? behind_symlink(run_.files(), path) : path;
  const auto read = [&]() -> std::unique_ptr<LoadedFile> {
    // A module outside the checkout may be read for its names, since none of it is quoted.
    const bool may_read =
        run_.tree().is_file(own_path) && (use == SourceUse::code || run_.may_quote(own_path));
    std::optional<std::string> text =
        may_read ? run_.files().try_read_text(own_path) : std::nullopt;
    if (!text) {
      return nullptr;
    }
    auto file = std::make_unique<LoadedFile>(LoadedFile{own_path, std::move(*text)});
    if (use == SourceUse::code) {
      file->outline = parse_outline(file->text);
    }
    return file;
  };
  return (use == SourceUse::code ? code_ : docs_).get(own_path, read).get();
}

std::string Workspace::package_around(std::string_view path) const {
  const Entry* entry = run_.tree().find(path);
  const Entry* above = entry != nullptr ? entry->parent_in_checkout() : nullptr;
  return above == nullptr ? "" : packages_.find(*above, [](const Entry& directory) {
    return directory.child(manifest_name) != nullptr ? directory.path() : "";
  });
}

const Manifest& Workspace::manifest(const std::string& directory) {
  return manifests_.get(directory, [&] {
    Manifest read = read_manifest(run_.tree(), directory, workspaces_, run_.settings());
    if (read.is_past_limit) {
      run_.report_unreadable(join_path(directory, manifest_name), read.error);
    } else if (!read.error.empty() && run_.may_quote(join_path(directory, manifest_name))) {
      run_.remark(fmt::format("Names in the crates of {} were not resolved: {}.",
                              run_.shown(join_path(directory, manifest_name)), read.error));
    }
    return read;
  });
}

/// Loading a crate takes one thread, so the files that are likely its modules are parsed first.
void Workspace::parse_ahead(const CrateSpec& spec) {
  const Entry* root = run_.tree().find(spec.root);
  if (root == nullptr || !spec.root.ends_with("/src/lib.rs")) {
    return;
  }
  std::vector<std::string> paths;
  walk(run_.tree(), *root->parent(), IgnoredFiles::skip, [&](const Entry& file) {
    if (file.name().ends_with(".rs")) {
      paths.push_back(file.path());
    }
  });
  run_.for_each(paths.size(), [&](std::size_t at) { source(paths[at], SourceUse::code); });
}

const Crate& Workspace::crate(const CrateSpec& spec) {
  // Two packages may build one root file in different ways.
  return *crates_.get(spec.manifest + '\0' + spec.root, [&] {
    if (!spec.is_loose) {
      run_.describe(fmt::format("Rust crate: {} ({})", spec.name, run_.shown(spec.manifest)));
      parse_ahead(spec);
    }
    return std::make_unique<Crate>(
        spec, [this](const std::string& path, SourceUse use) { return source(path, use); },
        [this](const Dependency& dependency) { return library_in(dependency.directory); });
  });
}

const Crate* Workspace::library_in(const std::string& directory) {
  return libraries_.get(directory, [&]() -> const Crate* {
    // A crate outside the checkout would make the answer differ between machines.
    const std::string path = join_path(directory, manifest_name);
    if (!run_.tree().is_file(path) || !run_.may_quote(path)) {
      return nullptr;
    }
    const std::vector<CrateSpec>& crates = manifest(directory).crates;
    return crates.empty() || crates.front().documents_private_items ? nullptr
                                                                    : &crate(crates.front());
  });
}

const Crate& Workspace::loose_crate(const std::string& root) {
  CrateSpec spec{.root = root,
                 .documents_private_items = true,
                 .is_loose = true,
                 .settings = &run_.settings()};
  const std::string package = package_around(root);
  if (!package.empty() && !manifest(package).crates.empty()) {
    const CrateSpec& neighbour = manifest(package).crates.front();
    spec.lints = crate(neighbour).root_lints();
    // A file among a crate's sources may be a module that a macro or the build script declares.
    spec.documents_private_items =
        neighbour.documents_private_items || !is_within(root, parent_of(neighbour.root));
  }
  return crate(spec);
}

void Workspace::add_users(UsersByFile& users, const std::string& package) {
  for (const CrateSpec& spec : manifest(package).crates) {
    const Crate& user = crate(spec);
    for (const std::string& path : user.files()) {
      users[path].push_back(&user);
    }
  }
}

Crates Workspace::users_in_package(const std::string& package, const std::string& path) {
  return users_of(path, package_users_.get(package, [&] {
    UsersByFile users;
    add_users(users, package);
    return users;
  }));
}

Crates Workspace::users_among_members(const std::string& workspace, const std::string& path) {
  return users_of(path, member_users_.get(workspace, [&] {
    UsersByFile users;
    for (const std::string& member : manifest(workspace).members) {
      add_users(users, member);
    }
    return users;
  }));
}

Crates Workspace::crates_using(const std::string& path) {
  Crates users;
  const std::string nearest = package_around(path);
  for (std::string package = nearest; !package.empty() && users.empty();
       package = package_around(package)) {
    users = users_in_package(package, path);
  }
  // Members share files that lie at the top of their workspace, such as its README.
  return users.empty() && !nearest.empty() ? users_among_members(nearest, path) : users;
}

Crates Workspace::crates_of_code(const std::string& path) {
  if (Crates users = crates_using(path); !users.empty()) {
    return users;
  }
  const std::string package = package_around(path);
  if (!package.empty() && is_within_any(path, manifest(package).undocumented)) {
    return {};
  }
  return {&loose_crate(path)};
}

Crates Workspace::crates_including(const std::string& path) {
  if (const std::string target = behind_symlink(run_.files(), path); target != path) {
    const std::string package = package_around(path);
    return package.empty() ? Crates{} : users_in_package(package, target);
  }
  if (!package_around(path).empty()) {
    return crates_using(path);
  }
  Crates users;
  for (const std::string_view usual_root : {"lib.rs", "main.rs", "src/lib.rs", "src/main.rs"}) {
    const std::string root = join_path(parent_of(path), usual_root);
    if (run_.tree().is_file(root) && package_around(root).empty() &&
        loose_crate(root).files().contains(path)) {
      users.push_back(&loose_crate(root));
    }
  }
  return users;
}

} // namespace doclint::rust
