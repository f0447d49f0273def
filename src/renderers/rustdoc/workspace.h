#pragma once

#include "doclint/base/once_map.h"
#include "doclint/core/context.h"
#include "lookup/crate.h"

namespace doclint::rust {

using Crates = std::vector<const Crate*>;

/// The manifests, crates and source files of one run, each read when it is first needed.
/// Any thread may use it.
class Workspace {
public:
  explicit Workspace(const Context& run) : run_(run) {}

  /// Null if the file cannot be read.
  const LoadedFile* source(const std::string& path, SourceUse use);

  /// The crates that a `.rs` file is a part of. A file that no crate uses becomes its own crate,
  /// unless `cargo doc` passes over it.
  Crates crates_of_code(const std::string& path);
  /// The crates whose docs include a Markdown file.
  Crates crates_including(const std::string& path);

private:
  /// For each path, the crates that have it as a module or include it in their docs.
  using UsersByFile = StringMap<Crates>;

  /// The directory of the nearest Cargo.toml above a path; else empty.
  std::string package_around(std::string_view path) const;
  const Manifest& manifest(const std::string& directory);
  void parse_ahead(const CrateSpec& spec);
  const Crate& crate(const CrateSpec& spec);
  const Crate* library_in(const std::string& directory);
  const Crate& loose_crate(const std::string& root);
  Crates crates_using(const std::string& path);
  void add_users(UsersByFile& users, const std::string& package);
  Crates users_in_package(const std::string& package, const std::string& path);
  Crates users_among_members(const std::string& workspace, const std::string& path);

  const Context& run_;
  OnceMap<std::unique_ptr<LoadedFile>> code_;
  OnceMap<std::unique_ptr<LoadedFile>> docs_;
  NearestAbove<std::string> packages_;
  WorkspaceCache workspaces_;
  OnceMap<Manifest> manifests_;
  OnceMap<std::unique_ptr<Crate>> crates_;
  OnceMap<const Crate*> libraries_;
  OnceMap<UsersByFile> package_users_;
  OnceMap<UsersByFile> member_users_;
};

} // namespace doclint::rust
