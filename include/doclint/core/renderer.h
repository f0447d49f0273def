#pragma once

#include "doclint/core/context.h"

namespace doclint {

enum class Claim : std::uint8_t {
  none,
  shared, ///< checks it, and later renderers are asked too
  sole,   ///< checks it, and no later renderer is asked
};

/// A built file with findings.
struct BuiltFile {
  std::string path;
  Format format;
  std::string_view text;             ///< what the findings' spans index
  std::span<const Finding> findings; ///< sorted by position
};

/// Where the link of a finding in built output was written.
struct Origin {
  std::optional<Location> place{};
  /// Where there is no place: why not, or the candidates.
  std::string help{};
  /// The target as its author wrote it, where the output has lost it.
  std::string lost_target{};
};

struct Outline;

/// Knows how one program turns files into pages. It lives for one run.
class Renderer {
public:
  Renderer() = default;
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  virtual ~Renderer() = default;

  /// Asked on one thread, for each input, before any checking. The answer must not depend on
  /// which other files are inputs.
  virtual Claim claim(const Input& input) = 0;
  /// Resolves the links of the claimed inputs, and gives them to `Context::report`. Called once,
  /// with the inputs sorted by path, unless there are none.
  virtual void check(std::span<const Input> inputs) = 0;

  /// The anchors of the page that it makes of a file on this host; nothing if it makes none.
  /// Any thread may call it. Throws FileError.
  virtual std::optional<PageAnchors> anchors_of(const std::string& /*path*/, Host /*host*/) const {
    return std::nullopt;
  }
  /// Adds the sites that are configured in this very directory, whichever files are inputs.
  /// Any thread may call it.
  virtual void sites_in(const Entry& /*directory*/, std::vector<PublishedSite>& /*sites*/) {}
  /// Adds an outline of each project that these inputs belong to. Called after `check`, with the
  /// same inputs, and only if the run looks for orphans.
  virtual void outline(std::span<const Input> /*inputs*/, std::vector<Outline>& /*outlines*/) {}
  /// An origin for each finding of a file that it built; none for another renderer's file.
  /// Any thread may call it.
  virtual std::vector<Origin> trace(const BuiltFile& /*file*/) const { return {}; }
  /// What to give `--source` for a directory that it built; else null.
  virtual const Entry* sources_of(const Entry& /*output*/) const { return nullptr; }
};

} // namespace doclint
