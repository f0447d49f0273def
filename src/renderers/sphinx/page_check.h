#pragma once

#include "page.h"

namespace doclint::sphinx {

/// Judges what a page takes from one of its files, which `file` indexes.
void check_file_of_page(const Context& run, const Page& page, std::uint32_t file);

} // namespace doclint::sphinx
