#pragma once

#include "workspace.h"

namespace doclint::lsp {

// Each takes the parameters of its request, whose document is a file, and gives the result. They
// throw RequestError, UsageError, FileError and Json::exception.

Json code_actions(const Workspace& workspace, const Json& params);
Json definition(const Workspace& workspace, const Json& params);
Json references(const Workspace& workspace, const Json& params);
Json completion(const Workspace& workspace, const Json& params);
Json prepare_rename(const Workspace& workspace, const Json& params);
Json rename_name(const Workspace& workspace, const Json& params);
Json will_rename_files(const Workspace& workspace, const Json& params);

inline constexpr std::string_view quick_fix_kind = "quickfix";
inline constexpr std::string_view fix_all_kind = "source.fixAll.doclint";

} // namespace doclint::lsp
