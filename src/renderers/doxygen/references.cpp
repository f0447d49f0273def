#include "references.h"
#include "doclint/links/draft_links.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

bool is_filtered(const Config& config) {
  return !config.list("INPUT_FILTER").empty() || !config.list("FILTER_PATTERNS").empty();
}

/// `getSize`, `max_size` and `Size`, but not a word of prose.
bool looks_like_code(std::string_view name) {
  return contains(name, '_') || std::ranges::any_of(name, is_upper);
}

} // namespace

References::References(const Setup& setup, const Names& names, const TagNames& tags,
                       const XmlSite* xml)
    : setup_(setup), names_(names), tags_(tags), xml_(xml),
      knows_all_inputs_(!setup.has_doxyfile() ||
                        (setup.input().is_certain() && !is_filtered(setup.config()))) {}

Draft References::resolve(const Link& name, bool is_conditional) const {
  const bool is_fragment = name.form != LinkForm::other && name.target.starts_with('#');
  const std::string_view written = std::string_view(name.target).substr(is_fragment ? 1 : 0);
  const std::vector<std::string> parts = name_parts(written);
  if (written.empty() || written.find_first_of("$@") != npos || tags_.names.contains(written) ||
      tags_.names.contains(parts.back())) {
    return {};
  }
  const Standing standing = names_.standing(written);
  if (standing == Standing::label) {
    return found();
  }
  if (standing == Standing::foreign) {
    return {};
  }
  if (standing == Standing::declared || standing == Standing::generated) {
    return is_conditional ? Draft{} : ask_xml(name, parts.back());
  }
  if (xml_ != nullptr && standing == Standing::absent && !format_of(written) &&
      xml_->resolve_name(parts.back()).outcome == Outcome::found) {
    return found();
  }
  const std::string near = names_.suggestion(written);
  const bool is_certain = standing == Standing::no_member || !near.empty();
  if (!is_meant_as_link(name, standing, !near.empty()) || (!tags_.is_complete && !is_certain)) {
    return {};
  }
  Draft missing{.outcome = Outcome::missing_name,
                .problem = "nothing defines \"" + std::string(written) + '"',
                .suggestion = near.empty() || !is_fragment ? near : "#" + near};
  if (standing == Standing::no_member) {
    missing.problem = parts[parts.size() - 2] + " has no member \"" + parts.back() + '"';
  } else if (is_fragment && names_.is_heading(written)) {
    missing.suggestion = {};
    missing.help =
        "give the heading {#" + std::string(written) + "}, or set MARKDOWN_ID_STYLE = GITHUB";
    missing.doubtful = !setup_.has_doxyfile();
  } else if (near.empty() && format_of(written)) {
    missing.problem = std::string(written) + " is not among Doxygen's inputs";
  }
  if (standing != Standing::no_member) {
    missing.doubtful |=
        !tags_.is_complete || (!knows_all_inputs_ && xml_ == nullptr && !is_certain);
  }
  return missing;
}

/// `\sa` takes any text, and `\copydoc` needs no page to link to.
Draft References::ask_xml(const Link& name, const std::string& last) const {
  if (xml_ == nullptr || !tags_.is_complete || is_one_of(name.role, "sa copydoc") ||
      contains(name.target, "operator")) {
    return {};
  }
  return xml_->resolve_name(last);
}

bool References::is_meant_as_link(const Link& name, Standing standing, bool is_near_miss) const {
  if (!is_one_of(name.role, "sa #") || standing == Standing::no_member) {
    return true;
  }
  const std::vector<std::string> parts = name_parts(name.target);
  if (parts.size() > 1) {
    return setup_.has_doxyfile();
  }
  const std::string& word = parts.front();
  const bool is_code = looks_like_code(word) || name.target.ends_with(')');
  // Other tools give `#` meanings of their own, and `#items` is "the number of items".
  if (name.role == "#") {
    return setup_.has_doxyfile() && (is_code || !word.ends_with('s'));
  }
  // "See also" often names a function of the system, which the code then tends to call. The
  // system's names are in one letter case, and only C code is likely to mention them in passing.
  const bool is_in_own_style =
      (std::ranges::any_of(word, is_upper) && std::ranges::any_of(word, is_lower)) ||
      (name.target.ends_with(')') && names_.has_namespaces());
  return setup_.has_doxyfile() && is_code && !names_.is_called(word) &&
         (is_in_own_style || is_near_miss || names_.shares_prefix(word));
}

Draft References::resolve_page(const std::string& written, const std::string& path) const {
  if (has_template_syntax(written) || written.starts_with('/')) {
    return {};
  }
  const auto inputs = names_.files().named(file_name_of(written));
  bool exists = false;
  for (const std::string_view from :
       {parent_of(path), std::string_view(setup_.working_directory())}) {
    const std::string page = join_path(from, written);
    if (std::ranges::find(inputs, page) != inputs.end()) {
      return found();
    }
    exists = exists || setup_.tree().is_file(page);
  }
  // Doxygen's working directory is a guess where a build fills in the paths.
  const bool is_guess = !setup_.has_doxyfile() || setup_.is_unknown("INPUT");
  if (tags_.names.contains(written) || (is_guess && names_.files().find(written) != nullptr) ||
      (exists && !setup_.input().is_complete)) {
    return {};
  }
  Draft missing{.outcome = Outcome::missing_file,
                .problem = written + (exists ? " is not among Doxygen's inputs" : " is not found"),
                .help = exists ? "add it to INPUT, or link to its address on the web" : "",
                .doubtful = !exists && inputs.empty() && !knows_all_inputs_};
  const auto near = inputs.empty() ? names_.files().named(names_.files().nearest(written)) : inputs;
  if (!exists && near.size() == 1) {
    missing.suggestion = relative_path(near.front(), parent_of(path));
  }
  return missing;
}

} // namespace doclint::doxygen
