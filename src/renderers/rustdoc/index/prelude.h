#pragma once

#include "link_syntax.h"

// Names that the language and its standard library put in every scope.
namespace doclint::rust {

/// The namespaces in which the prelude has `name`; none if it lacks it.
Namespaces prelude_namespaces(std::string_view name, int edition, bool has_std);

/// A primitive type, by any of the names that rustdoc has for it.
bool is_primitive(std::string_view name);

/// Whether a macro of the standard library, or a popular one, is known to define only names that
/// stand in its arguments.
bool defines_only_its_arguments(std::string_view macro);

/// Whether a popular macro passes on the items that it is given, with their docs.
bool keeps_its_items(std::string_view macro);

/// The space-separated macros that `#[macro_use]` brings in from a well-known crate.
std::optional<std::string_view> macros_of_crate(std::string_view crate);

/// The space-separated names that a glob import of a well-known part of the standard library gives.
std::optional<std::string_view> names_in_std(const Path& path);

} // namespace doclint::rust
