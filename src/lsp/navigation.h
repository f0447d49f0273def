#pragma once

#include "snapshot.h"

namespace doclint::lsp {

/// The link whose target or text is at the offset, if it leads to a file.
std::optional<SeenLink> link_at(const Snapshot& snapshot, const std::string& path,
                                const EditorText& text, std::size_t offset);

} // namespace doclint::lsp
