#pragma once

#include "page.h"

namespace doclint::sphinx {

/// Reports the links that a page takes from one of its files, which `file` indexes.
void check_file_of_page(const Page& page, std::uint32_t file);

} // namespace doclint::sphinx
