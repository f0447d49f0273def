#pragma once

#include "page.h"

// `:option:`, `:envvar:`, `:confval:`, `:eq:`, and the roles of the object types in conf.py.
namespace doclint::sphinx {

/// Whether conf.py or a local extension adds an object type with this role.
bool has_object_role(const Config& config, std::string_view role);
/// An object of any of these types, as `:any:` and MyST's links find it.
std::optional<Target> find_standard_object(const ProjectIndex& index, std::string_view name);
/// Nothing if the link has another role.
std::optional<Resolution> resolve_standard_object(const Page& page, const rst::DocumentLink& link);

} // namespace doclint::sphinx
