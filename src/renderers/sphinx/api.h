#pragma once

#include "page.h"

// The names of an API: the roles of Sphinx's domains, and the targets of autodoc and Breathe.
//
// The parser makes each a link whose lookup is `object` or `api_target`, and whose `role` is
// spelled as in the text. `resolve_api_name` hands it to the code of its domain, which can ask:
//
// - `page.source.document.records` for the directives of the link's own document, through its
//   `enclosing` and `records_before`;
// - `ProjectIndex::sources_with_records` for those of all documents;
// - `Config::settings` for whatever conf.py assigns, and `ProjectIndex::inventories` for the
//   objects of other projects;
// - `ProjectIndex::shared` for an index of its own, which is made once for each project.
//
// `suppress_warnings` is applied to the answer; `nitpick_ignore` is left to the domain.
namespace doclint::sphinx {

/// The domain of a role or an API directive's target: "py", "c", "cpp", "std", "math", "any" for
/// `:any:`, and so on. autodoc's is "py" and Breathe's "cpp". Empty if it is not known.
std::string_view domain_of(const Config& config, const rst::Document& document,
                           const rst::DocumentLink& link);
std::string_view domain_of(const Config& config, const rst::Record& record);
/// "func" for both "func" and "py:func".
std::string_view without_domain(std::string_view name);

Resolution resolve_api_name(const Page& page, const rst::DocumentLink& link);

} // namespace doclint::sphinx
