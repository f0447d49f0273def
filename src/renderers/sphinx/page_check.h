#pragma once

#include "page.h"

namespace doclint::sphinx {

/// Resolves the links that a page takes from one of its files, which `file` indexes.
CheckedFile check_file_of_page(const Page& page, std::uint32_t file);

} // namespace doclint::sphinx
