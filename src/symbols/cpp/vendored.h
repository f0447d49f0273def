#pragma once

#include "doclint/fs/file_tree.h"

namespace doclint::doxygen {

/// Whether a file is a copy from another project than the one in `top`. A folder such as
/// `third_party` must hold it, and a licence file there or its own copyright notice must confirm
/// it.
bool is_vendored(const FileTree& tree, const std::string& path, const std::string& top);

} // namespace doclint::doxygen
