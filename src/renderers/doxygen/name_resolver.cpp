#include "name_resolver.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

std::optional<Doubt> doubt_about_inputs(const Setup& setup) {
  if (!setup.has_doxyfile()) {
    return std::nullopt; // all the sources are then taken as inputs
  }
  if (setup.input().doubt()) {
    return setup.input().doubt();
  }
  for (const char* key : {"INPUT_FILTER", "FILTER_PATTERNS"}) {
    if (!setup.config().list(key).empty()) {
      return Doubt{Reason::extension, setup.config().place_of(key)};
    }
  }
  return std::nullopt;
}

/// `getSize`, `max_size` and `Size`, but not a word of prose.
bool looks_like_code(std::string_view name) {
  return contains(name, '_') || std::ranges::any_of(name, is_upper);
}

} // namespace

std::optional<Doubt> TagFiles::supplying(std::string_view name) const {
  for (const Listed& file : files) {
    if (file.names->contains(name)) {
      return Doubt{Reason::api_name, file.place};
    }
  }
  return std::nullopt;
}

NameResolver::NameResolver(const Setup& setup, const Names& names, const TagFiles& tags,
                           const XmlSite* xml)
    : setup_(setup), names_(names), tags_(tags), xml_(xml),
      unseen_inputs_(doubt_about_inputs(setup)) {}

Resolution NameResolver::resolve(const Link& name, const std::optional<Doubt>& condition) const {
  const bool is_fragment = name.form != LinkForm::other && name.target.starts_with('#');
  const std::string_view written = std::string_view(name.target).substr(is_fragment ? 1 : 0);
  if (written.empty() || written.find_first_of("$@") != npos) {
    return unjudged({Reason::placeholder, the_link_itself});
  }
  const std::string last = name_parts(written).back();
  for (const std::string_view spelling : {written, std::string_view(last)}) {
    if (const std::optional<Doubt> tag_file = tags_.supplying(spelling)) {
      return unjudged(*tag_file);
    }
  }
  const NameLookup lookup = names_.find(written);
  if (lookup.standing == Standing::label || lookup.standing == Standing::foreign) {
    return lookup.doubt ? unjudged(*lookup.doubt) : holds({lookup.file, std::string(written)});
  }
  if (lookup.standing == Standing::declared || lookup.standing == Standing::generated) {
    return condition ? unjudged(*condition) : resolve_declared(name, lookup, last);
  }
  if (xml_ != nullptr && lookup.standing == Standing::absent && !format_of(written)) {
    if (Resolution extracted = xml_->resolve_name(last); extracted.holds()) {
      return extracted;
    }
  }
  return resolve_undeclared(name, written, lookup.standing);
}

/// Doxygen links only to what it extracted and is documented, which only its XML tells.
Resolution NameResolver::resolve_declared(const Link& name, const NameLookup& lookup,
                                          const std::string& last) const {
  // `\sa` takes any text, and `\copydoc` needs no page to link to.
  const bool needs_page = !is_one_of(name.role, "sa copydoc") && !contains(name.target, "operator");
  if (xml_ != nullptr && needs_page) {
    return tags_.doubt ? unjudged(*tags_.doubt) : xml_->resolve_name(last);
  }
  if (lookup.doubt) {
    return unjudged(*lookup.doubt);
  }
  return unjudged(setup_.no_doxyfile().value_or(Doubt{
      Reason::api_name, needs_page ? setup_.config().place_of("GENERATE_XML") : the_link_itself}));
}

Resolution NameResolver::resolve_undeclared(const Link& name, std::string_view written,
                                            Standing standing) const {
  const bool is_fragment = written.size() < name.target.size();
  const std::string near = names_.suggestion(written);
  if (!is_meant_as_link(name, standing, !near.empty())) {
    return unjudged(setup_.no_doxyfile().value_or(Doubt{Reason::api_name, the_link_itself}));
  }
  Problem missing{.fault = Fault::missing_name,
                  .message = "nothing defines \"" + std::string(written) + '"',
                  .suggestion = near.empty() || !is_fragment ? near : "#" + near};
  if (standing == Standing::no_member) {
    const std::vector<std::string> parts = name_parts(written);
    missing.message = parts[parts.size() - 2] + " has no member \"" + parts.back() + '"';
    return dead(std::move(missing));
  }
  if (tags_.doubt && near.empty()) {
    return unjudged(*tags_.doubt);
  }
  std::optional<Doubt> doubt = tags_.doubt;
  if (!doubt && xml_ == nullptr && near.empty()) {
    doubt = unseen_inputs_;
  }
  if (is_fragment && names_.is_heading(written)) {
    missing.suggestion = {};
    missing.help =
        "give the heading {#" + std::string(written) + "}, or set MARKDOWN_ID_STYLE = GITHUB";
    doubt = doubt ? doubt : setup_.no_doxyfile();
  } else if (near.empty() && format_of(written)) {
    missing.message = std::string(written) + " is not among Doxygen's inputs";
  }
  return dead_unless(doubt, std::move(missing));
}

bool NameResolver::is_meant_as_link(const Link& name, Standing standing, bool is_near_miss) const {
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
  // "See also" often names a system function such as `read()`. The code then tends to call it, its
  // name is in one letter case, and the project is C, which has no namespaces.
  const bool is_in_own_style =
      (std::ranges::any_of(word, is_upper) && std::ranges::any_of(word, is_lower)) ||
      (name.target.ends_with(')') && names_.has_namespaces());
  return setup_.has_doxyfile() && is_code && !names_.is_called(word) &&
         (is_in_own_style || is_near_miss || names_.shares_prefix(word));
}

Resolution NameResolver::resolve_page(const std::string& written, const std::string& path) const {
  if (has_template_syntax(written) || written.starts_with('/')) {
    return unjudged({has_template_syntax(written) ? Reason::placeholder : Reason::unknown_root,
                     the_link_itself});
  }
  const auto inputs = names_.files().named(file_name_of(written));
  bool exists = false;
  for (const std::string_view from :
       {parent_of(path), std::string_view(setup_.working_directory())}) {
    const std::string page = join_path(from, written);
    if (std::ranges::find(inputs, page) != inputs.end()) {
      return holds({page});
    }
    exists = exists || setup_.tree().is_file(page);
  }
  if (const std::optional<Doubt> tag_file = tags_.supplying(written)) {
    return unjudged(*tag_file);
  }
  // Doxygen's working directory is a guess where a build fills in the paths.
  if (const std::optional<Doubt> guess = setup_.doubt_about("INPUT");
      guess && names_.files().find(written) != nullptr) {
    return unjudged(*guess);
  }
  if (exists && setup_.input().unknown_path) {
    return unjudged(*setup_.input().unknown_path);
  }
  Problem missing{.fault = Fault::missing_file,
                  .message =
                      written + (exists ? " is not among Doxygen's inputs" : " is not found"),
                  .help = exists ? "add it to INPUT, or link to its address on the web" : ""};
  const auto near = inputs.empty() ? names_.files().named(names_.files().nearest(written)) : inputs;
  if (!exists && near.size() == 1) {
    missing.suggestion = relative_path(near.front(), parent_of(path));
  }
  return dead_unless(!exists && inputs.empty() ? unseen_inputs_ : std::nullopt, std::move(missing));
}

} // namespace doclint::doxygen
