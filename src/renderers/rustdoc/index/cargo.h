#pragma once

#include "doclint/base/strings.h"
#include "doclint/fs/file_tree.h"
#include "doclint/syntax/rust/items.h"

namespace doclint::rust {

/// In which builds of the documentation something appears.
enum class Presence : std::uint8_t {
  never,
  sometimes, ///< with other features, on another platform, or if a macro keeps it
  usually,   ///< in a plain `cargo doc` on x86-64 Linux
};

/// The levels of rustdoc's two lints at one place.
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
  std::string directory{}; ///< holds its Cargo.toml
  std::string readme{};
  int edition = 2024;
  Presence presence = Presence::usually;
  bool documents_private_items = false;
  /// `root` belongs to no known crate, so it is read alone and any name may be in scope.
  bool is_loose = false;
  StringSet default_features{};
  StringSet dependencies{}; ///< as source code names them
  LintLevels lints{};
};

/// One Cargo.toml. Paths are absolute.
struct Manifest {
  std::vector<CrateSpec> crates; ///< the library first
  /// Files and directories that `cargo doc` passes over: tests, examples, the build script.
  std::vector<std::string> undocumented;
  std::vector<std::string> members; ///< the directories of a workspace's packages
  std::string error;                ///< why the file could not be read
  bool is_past_limit = false;       ///< Cargo may read it, and only doclint cannot
};

inline constexpr std::string_view manifest_name = "Cargo.toml";

Manifest read_manifest(const FileTree& tree, const std::string& directory);

} // namespace doclint::rust
