#pragma once

#include "workspace.h"

namespace doclint::lsp {

Json diagnostic_of(const Finding& finding, const EditorText& text);

/// By path, for each open document: what `doclint PATH` finds in it. Where that command would
/// refuse to run, its message stands on the first line.
std::map<std::string, Json> diagnose(const Workspace& workspace);

} // namespace doclint::lsp
