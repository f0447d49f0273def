#include "workspace.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/syntax/rust/outline.h"

#include <fmt/core.h>

#include <algorithm>

namespace doclint::rust {
namespace {

/// A package's README.md is often a symlink to the repository's, which is the file to report.
std::string behind_symlink(const FileSystem& files, const std::string& path) {
  const std::string target = files.link_target(path);
  return target.empty() ? path : join_path(parent_of(path), target);
}

} // namespace

const SourceFile* Workspace::source(const std::string& path, SourceUse use) {
  const std::string own_path = use == SourceUse::docs ? behind_symlink(run_.files(), path) : path;
  const auto read = [&]() -> std::unique_ptr<SourceFile> {
    // Code is also read for its names alone, which quotes nothing.
    const bool may_read =
        run_.tree().is_file(own_path) && (use == SourceUse::code || run_.may_quote(own_path));
    std::optional<std::string> text =
        may_read ? run_.files().try_read_text(own_path) : std::nullopt;
    if (!text) {
      return nullptr;
    }
    auto file = std::make_unique<SourceFile>(SourceFile{own_path, std::move(*text)});
    if (use == SourceUse::code) {
      file->outline = parse_outline(file->text);
    }
    return file;
  };
  return (use == SourceUse::code ? code_ : docs_).get(own_path, read).get();
}

std::string Workspace::package_around(std::string_view path) const {
  return path == "/" ? "" : run_.tree().directory_holding(manifest_name, parent_of(path));
}

const Manifest& Workspace::manifest(const std::string& directory) {
  return manifests_.get(directory, [&] {
    Manifest read = read_manifest(run_.tree(), directory);
    if (read.is_past_limit) {
      run_.report_unreadable(join_path(directory, manifest_name), read.error);
    } else if (!read.error.empty() && run_.may_quote(join_path(directory, manifest_name))) {
      run_.remark(fmt::format("Names in the crates of {} were not resolved: {}.",
                              run_.shown(join_path(directory, manifest_name)), read.error));
    }
    return read;
  });
}

const Crate& Workspace::crate(const CrateSpec& spec) {
  // Two packages may build one root file in different ways.
  return *crates_.get(spec.directory + '\0' + spec.root, [&] {
    return std::make_unique<Crate>(
        spec, [this](const std::string& path, SourceUse use) { return source(path, use); });
  });
}

const Crate& Workspace::loose_crate(const std::string& root) {
  CrateSpec spec{.root = root, .documents_private_items = true, .is_loose = true};
  const std::string package = package_around(root);
  if (!package.empty() && !manifest(package).crates.empty()) {
    const CrateSpec& neighbour = manifest(package).crates.front();
    spec.lints = crate(neighbour).root_lints();
    // Among a crate's sources it may be a module that a macro or the build script declares.
    spec.documents_private_items =
        neighbour.documents_private_items || !is_within(root, parent_of(neighbour.root));
  }
  return crate(spec);
}

void Workspace::add_users(Crates& users, const std::string& package, const std::string& path) {
  for (const CrateSpec& spec : manifest(package).crates) {
    if (const Crate& candidate = crate(spec); candidate.uses(path)) {
      users.push_back(&candidate);
    }
  }
}

Crates Workspace::crates_using(const std::string& path) {
  Crates users;
  const std::string nearest = package_around(path);
  for (std::string package = nearest; !package.empty() && users.empty();
       package = package_around(package)) {
    add_users(users, package, path);
  }
  // Members share files that lie at the top of their workspace, such as its README.
  if (users.empty() && !nearest.empty()) {
    for (const std::string& member : manifest(nearest).members) {
      add_users(users, member, path);
    }
  }
  return users;
}

Crates Workspace::crates_of_code(const std::string& path) {
  if (Crates users = crates_using(path); !users.empty()) {
    return users;
  }
  const std::string package = package_around(path);
  if (!package.empty() &&
      std::ranges::any_of(manifest(package).undocumented,
                          [&](const std::string& passed) { return is_within(path, passed); })) {
    return {};
  }
  return {&loose_crate(path)};
}

Crates Workspace::crates_including(const std::string& path) {
  if (const std::string target = behind_symlink(run_.files(), path); target != path) {
    Crates users;
    if (const std::string package = package_around(path); !package.empty()) {
      add_users(users, package, target);
    }
    return users;
  }
  if (!package_around(path).empty()) {
    return crates_using(path);
  }
  Crates users;
  for (const std::string_view usual_root : {"lib.rs", "main.rs", "src/lib.rs", "src/main.rs"}) {
    const std::string root = join_path(parent_of(path), usual_root);
    if (run_.tree().is_file(root) && package_around(root).empty() && loose_crate(root).uses(path)) {
      users.push_back(&loose_crate(root));
    }
  }
  return users;
}

} // namespace doclint::rust
