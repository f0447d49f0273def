#pragma once

#include "page.h"

// `:option:`, `:envvar:`, `:confval:`, `:eq:`, and the roles of the object types in conf.py.
namespace doclint::sphinx {

/// Whether conf.py or an extension adds an object type with the link's role.
bool has_object_role(const ProjectIndex& index, const rst::DocumentLink& link);
/// An object of any of these types, as `:any:` and MyST's links find it.
std::optional<Target> find_standard_object(const ProjectIndex& index, std::string_view name);
/// Nothing if the link has another role.
std::optional<Resolution> resolve_standard_object(const Page& page, const rst::DocumentLink& link);

} // namespace doclint::sphinx
