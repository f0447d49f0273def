#pragma once

#include "cause.h"
#include "dependencies.h"

#include "doclint/base/strings.h"
#include "doclint/fs/projects.h"
#include "doclint/syntax/rust/items.h"

#include <exception>

namespace doclint::rust {

/// In which builds of the documentation something appears.
enum class Presence : std::uint8_t {
  never,
  sometimes, ///< with other features, on another platform, or if a macro keeps it
  usually,   ///< in a plain `cargo doc` on x86-64 Linux
};

/// The levels of rustdoc's `broken_intra_doc_links` and `bare_urls` lints at one place.
class LintLevels {
public:
  /// `level` is allow, warn or deny. `lint` has no `rustdoc::`; other lints are ignored.
  void set(AttributeKind level, std::string_view lint);
  bool reports_links() const { return reports(links_); }
  bool reports_urls() const { return reports(urls_); }

private:
  bool reports(AttributeKind level) const {
    return (level == AttributeKind::warn ? warnings_ : level) != AttributeKind::allow;
  }

  AttributeKind links_ = AttributeKind::warn;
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
  int edition = 2024;
  Presence presence = Presence::usually;
  bool documents_private_items = false;
  /// `root` belongs to no known crate, so it is read alone and any name may be in scope.
  bool is_loose = false;
  // All binaries of a package share these two.
  std::shared_ptr<const StringSet> default_features = std::make_shared<StringSet>();
  std::shared_ptr<const Dependencies> dependencies = std::make_shared<Dependencies>();
  LintLevels lints{};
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
  std::exception_ptr error{}; ///< why that file could not be read
};
/// Lets a workspace's Cargo.toml be parsed once for all its members.
using WorkspaceCache = NearestAbove<std::shared_ptr<const WorkspaceDefaults>>;

Manifest read_manifest(const FileTree& tree, const std::string& directory,
                       const WorkspaceCache& workspaces);

} // namespace doclint::rust
