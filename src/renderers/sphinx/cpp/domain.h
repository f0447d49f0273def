#pragma once

#include "../page.h"

// Breathe, and Sphinx's C and C++ domains. `page.index` must be set. No answer means that the link
// is of a kind that is not judged.
namespace doclint::sphinx {

/// The argument of `doxygenclass` or one of its kin, or a name in its `:members:`.
std::optional<Resolution> resolve_breathe_target(const Page& page, const rst::DocumentLink& link);
/// `domain` is "c" or "cpp".
std::optional<Resolution> resolve_c_role(const Page& page, const rst::DocumentLink& link,
                                         std::string_view domain);

} // namespace doclint::sphinx
