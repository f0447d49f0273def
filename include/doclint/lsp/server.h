#pragma once

#include "doclint/core/settings.h"
#include "doclint/fs/file_tree.h"

#include <chrono>

namespace doclint::lsp {

/// The bytes to and from the editor.
struct Channel {
  /// As `poll_standard_input`.
  std::function<std::optional<std::string>(std::chrono::milliseconds wait)> read;
  std::function<void(std::string_view)> write;
};

/// The settings of a run that starts in `folder`. They may refer to the tree. Throws UsageError.
using SettingsReader = std::function<Settings(const FileTree& tree, const std::string& folder)>;

/// Serves one editor until it leaves. Returns whether it asked for a shutdown first.
bool serve(const Channel& channel, const FileSystem& saved, const SettingsReader& settings_in,
           std::string_view version);

} // namespace doclint::lsp
