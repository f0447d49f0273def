#include "project_index.h"

#include "comments.h"
#include "xml_output.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/file_system.h"
#include "doclint/syntax/c/outline.h"

#include <algorithm>
#include <utility>

namespace doclint::doxygen {
namespace {

/// Doxygen reads a file with any other extension as C++.
bool is_other_language(std::string_view path) {
  return is_one_of(ascii_lower(extension_of(path)),
                   ".py .pyw .java .cs .d .php .php4 .php5 .phtml .m .mm .idl .ddl .odl .ice .js "
                   ".f .for .f90 .f95 .f03 .f08 .f18 .vhd .vhdl .ucf .qsf .tcl .l");
}

struct InputContents {
  std::string path; ///< without the `.in` of a template
  std::vector<Comment> comments;
  COutline outline;
  std::string unparsed;
};

InputContents read_input(const std::string& path, const Project& project) {
  InputContents input{.path = std::string(path.ends_with(".in") ? without_extension(path) : path)};
  std::string text = project.setup.tree().files().try_read_text(path).value_or("");
  if (is_other_language(input.path)) {
    input.unparsed = std::move(text);
    return input;
  }
  input.comments = read_comments(input.path, text, project);
  for (Comment& comment : input.comments) {
    comment.links = {};
  }
  if (!project.setup.is_markdown(input.path)) {
    input.outline = c_outline(text);
  }
  return input;
}

/// XML that is older than a source would deny the names that were added since.
bool is_up_to_date(const FileSystem& files, const std::string& index,
                   std::span<const std::string> sources) {
  const std::optional<std::int64_t> built = files.modified(index);
  return built && std::ranges::all_of(sources, [&](const std::string& source) {
           return files.modified(source) <= built;
         });
}

} // namespace

ProjectIndex::ProjectIndex(const Context& run, const Project& project)
    : project_(project), site_(run, project.setup, names_),
      attachments_(run.shared<SharedFiles>(), project.setup, site_) {
  const Setup& setup = project.setup;
  const std::vector<std::string> inputs = setup.input_files();
  read_inputs(run, inputs);
  read_tag_files(run.shared<SharedFiles>());
  const std::string xml = setup.output_directory("XML");
  if (!xml.empty() && setup.config().is_on("GENERATE_XML") &&
      is_up_to_date(run.files(), xml + "/index.xml", inputs)) {
    xml_ = read_xml_site(run, setup, xml);
  }
  name_resolver_.emplace(setup, names_, tags_, xml_ && xml_->has_index() ? xml_.get() : nullptr);
}

void ProjectIndex::read_inputs(const Context& run, std::span<const std::string> paths) {
  std::vector<InputContents> inputs(paths.size());
  run.for_each(paths.size(), [&](std::size_t at) { inputs[at] = read_input(paths[at], project_); });
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    InputContents& input = inputs[at];
    const std::string& path = paths[at];
    names_.add_file(input.path);
    names_.add(input.outline, path);
    names_.add_words(input.unparsed, {Reason::unread_text, {path}});
    if (project_.setup.is_markdown(input.path)) {
      site_.add_markdown(input.path);
    }
    for (const Comment& comment : input.comments) {
      const PageFinder pages(input.path, comment);
      for (const Declaration& declaration : comment.declarations) {
        names_.add(declaration, path);
        site_.add(declaration, pages.at(declaration.span), path);
        if (declaration.kind == DeclarationKind::insertion) {
          names_.add_words(run.files()
                               .try_read_text(attachments_.find(declaration.name, "EXAMPLE_PATH"))
                               .value_or(""),
                           {Reason::unread_text, {path, declaration.span.begin}});
        }
      }
    }
    input = {};
  }
  names_.finish();
}

void ProjectIndex::read_tag_files(const SharedFiles& shared) {
  const Setup& setup = project_.setup;
  tags_.doubt = setup.has_doxyfile() ? setup.config().doubt : std::nullopt;
  const auto entries = setup.config().list("TAGFILES");
  bool is_address = false;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    // The address may stand apart from the file, as in `a.tag = https://…`.
    const std::string_view entry = entries[index];
    const std::string_view file = trim(entry.substr(0, entry.find('=')));
    if (std::exchange(is_address, entry.ends_with('=')) || file.empty()) {
      continue;
    }
    const Place& place = setup.config().place_of("TAGFILES", index);
    const std::optional<std::string> path = setup.path_of(file);
    if (const std::optional<StringSet>& names = shared.tag_names(path.value_or(""))) {
      tags_.files.push_back({place, &*names});
    } else if (!tags_.doubt) {
      tags_.doubt.emplace(path ? Reason::remote_inventory : Reason::computed_setting, place);
    }
  }
}

bool ProjectIndex::decides(const Link& link) {
  if (link.kind == LinkKind::link || link.kind == LinkKind::resource) {
    return split_url(trim(link.target)).is_local();
  }
  return link.kind == LinkKind::name && link.role != "label";
}

Resolution ProjectIndex::resolve(const Link& link, const LinkPlace& place) const {
  if (link.kind == LinkKind::resource) {
    return attachments_.resolve(link);
  }
  if (link.kind == LinkKind::link) {
    return link.role == "page" ? resolve_page_link(link.target, place.path)
                               : site_.resolve(link.target, place.page);
  }
  if (link.role == "snippet") {
    return place.previous == nullptr
               ? unjudged({Reason::unread_text, the_link_itself})
               : attachments_.resolve_snippet(place.previous->target, link.target);
  }
  return name_resolver_->resolve(link, place.condition);
}

Resolution ProjectIndex::resolve_page_link(const std::string& target,
                                           const std::string& path) const {
  const std::size_t hash = target.find('#');
  Resolution page = name_resolver_->resolve_page(target.substr(0, hash), path);
  if (hash == npos || !page.holds()) {
    return page;
  }
  // Labels are known throughout the project, whichever page the link names.
  page = name_resolver_->resolve(
      {.target = target.substr(hash), .form = LinkForm::inline_link, .role = "ref"});
  if (page.problem() == nullptr || page.problem()->suggestion.empty()) {
    return page;
  }
  Problem missing = *page.problem();
  missing.suggestion.insert(0, target.substr(0, hash));
  return with_problem(page, std::move(missing));
}

} // namespace doclint::doxygen
