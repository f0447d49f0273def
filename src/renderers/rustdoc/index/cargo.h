#pragma once

#include "cause.h"
#include "dependencies.h"
#include "docs_build.h"

#include "doclint/base/strings.h"
#include "doclint/core/settings.h"
#include "doclint/fs/projects.h"
#include "doclint/syntax/rust/items.h"

#include <exception>

namespace doclint::rust {

/// In which builds of the documentation something appears.
enum class Presence : std::uint8_t {
  never,
  sometimes, ///< with other features, on another platform, or if a macro keeps it
  usually,   ///< as docs.rs builds it, on x86-64 Linux
};

/// The levels of rustdoc's lints for links and bare URLs at one place.
class LintLevels {
public:
  /// `level` is allow, warn or deny. `lint` has no `rustdoc::`; other lints are ignored.
  /// `file` is null for Cargo.toml.
  void set(AttributeKind level, std::string_view lint, const std::string* file = nullptr,
           std::uint32_t offset = 0);
  bool reports_links() const { return reports(links_); }
  bool reports_private_links() const { return reports(private_links_); }
  bool reports_urls() const { return reports(urls_); }
  /// The last attribute that turned the lint for links off; without a path if Cargo.toml did.
  Cause waiver() const { return {Reason::waived, {}, waiver_file_, waiver_offset_}; }

private:
  bool reports(AttributeKind level) const {
    return (level == AttributeKind::warn ? warnings_ : level) != AttributeKind::allow;
  }

  const std::string* waiver_file_ = nullptr;
  std::uint32_t waiver_offset_ = 0;
  AttributeKind links_ = AttributeKind::warn;
  AttributeKind private_links_ = AttributeKind::warn;
  AttributeKind urls_ = AttributeKind::warn;
  AttributeKind warnings_ = AttributeKind::warn;
};

/// What Cargo tells rustdoc about a library or a binary.
struct CrateSpec {
  std::string root; ///< its first source file
  std::string name{};
  std::string manifest{}; ///< the path of its Cargo.toml
  std::uint32_t line = 1; ///< of its `[[bin]]` table there, if it has one
  std::string readme{};
  std::string repository{}; ///< its URL, if Cargo.toml gives one
  bool is_published = false;
  int edition = 2024;
  Presence presence = Presence::usually;
  bool documents_private_items = false;
  /// `root` belongs to no known crate, so it is read alone and any name may be in scope.
  bool is_loose = false;
  // All binaries of a package share these two.
  std::shared_ptr<const DocsBuild> build = std::make_shared<DocsBuild>();
  std::shared_ptr<const Dependencies> dependencies = std::make_shared<Dependencies>();
  LintLevels lints{};
  std::uint32_t lints_line = 1; ///< of the `[lints]` table
  const Settings* settings = nullptr;

  bool adds_no_names(std::string_view macro) const {
    return settings->adds_no_names.contains(macro);
  }
};

/// One Cargo.toml. Paths are absolute.
struct Manifest {
  std::vector<CrateSpec> crates; ///< the library first
  /// Files and directories that `cargo doc` passes over: tests, examples, the build script.
  StringSet undocumented;
  std::vector<std::string> members; ///< the directories of a workspace's packages
  std::string error;                ///< why the file could not be read
  bool is_past_limit = false;       ///< it nests deeper than doclint reads, but may be valid
};

inline constexpr std::string_view manifest_name = "Cargo.toml";

/// What members may inherit from the `[workspace]` table of a Cargo.toml.
struct WorkspaceDefaults {
  /// If the workspace is not found, the latest edition is the one with the most names in scope.
  std::string edition = "2024";
  LintLevels lints{};
  std::string repository{};
  bool is_published = true;
  StringMap<std::string> directories{}; ///< of the dependencies that have a `path`
  StringMap<std::string> patches{};     ///< of the packages that replace those of crates.io
  std::exception_ptr error{};           ///< why that file could not be read
};
/// Lets a workspace's Cargo.toml be parsed once for all its members.
using WorkspaceCache = NearestAbove<std::shared_ptr<const WorkspaceDefaults>>;

Manifest read_manifest(const FileTree& tree, const std::string& directory,
                       const WorkspaceCache& workspaces, const Settings& settings);

} // namespace doclint::rust
