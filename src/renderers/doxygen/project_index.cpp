#include "project_index.h"

#include "comments.h"
#include "xml_output.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/file_system.h"
#include "doclint/syntax/c/outline.h"
#include "doclint/syntax/doxygen/xml.h"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace doclint::doxygen {
namespace {

/// Doxygen reads what it does not know as C++.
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
  std::string text = try_read_text(path).value_or("");
  if (is_other_language(input.path)) {
    input.unparsed = std::move(text);
    return input;
  }
  input.comments = read_comments(input.path, text, project);
  for (Comment& comment : input.comments) {
    comment.mentions = {};
  }
  if (!project.setup.is_markdown(input.path)) {
    input.outline = c_outline(text);
  }
  return input;
}

/// XML that is older than a source would deny the names that were added since.
bool is_up_to_date(const std::string& index, std::span<const std::string> sources) {
  std::error_code error;
  const auto built = std::filesystem::last_write_time(index, error);
  return !error && std::ranges::all_of(sources, [&](const std::string& source) {
    return std::filesystem::last_write_time(source, error) <= built;
  });
}

} // namespace

ProjectIndex::ProjectIndex(const Run& run, const Project& project)
    : project_(project), site_(project.setup, run.links(), names_),
      attachments_(project.setup, site_) {
  const Setup& setup = project.setup;
  const std::vector<std::string> inputs = setup.input_files();
  read_inputs(run, inputs);
  read_tag_files();
  const std::string xml = setup.output_directory("XML");
  if (!xml.empty() && setup.config().is_on("GENERATE_XML") &&
      is_up_to_date(xml + "/index.xml", inputs)) {
    xml_ = read_xml_site(run, setup, xml);
  }
  references_.emplace(setup, names_, tags_, xml_ && xml_->has_index() ? xml_.get() : nullptr);
}

void ProjectIndex::read_inputs(const Run& run, std::span<const std::string> paths) {
  std::vector<InputContents> inputs(paths.size());
  run.for_each(paths.size(), [&](std::size_t at) { inputs[at] = read_input(paths[at], project_); });
  for (InputContents& input : inputs) {
    names_.add_file(input.path);
    names_.add(input.outline);
    names_.add_words(input.unparsed);
    if (project_.setup.is_markdown(input.path)) {
      site_.add_markdown(input.path);
    }
    for (const Comment& comment : input.comments) {
      const PageFinder pages(input.path, comment);
      for (const Declaration& declaration : comment.declarations) {
        names_.add(declaration);
        site_.add(declaration, pages.at(declaration.span));
        if (declaration.kind == DeclarationKind::insertion) {
          names_.add_words(
              try_read_text(attachments_.find(declaration.name, "EXAMPLE_PATH")).value_or(""));
        }
      }
    }
    input = {};
  }
  names_.finish();
}

void ProjectIndex::read_tag_files() {
  const Setup& setup = project_.setup;
  tags_.is_complete = !setup.has_doxyfile() || setup.config().complete;
  bool is_address = false;
  for (const std::string& entry : setup.config().list("TAGFILES")) {
    // The address may stand apart from the file, as in `a.tag = https://…`.
    const std::string_view file = trim(std::string_view(entry).substr(0, entry.find('=')));
    if (std::exchange(is_address, entry.ends_with('=')) || file.empty()) {
      continue;
    }
    const std::optional<std::string> text = try_read_text(setup.path_of(file).value_or(""));
    const auto names = text ? read_tag_file(*text) : std::nullopt;
    tags_.is_complete = tags_.is_complete && names;
    for (const std::string& name : names.value_or(std::vector<std::string>())) {
      tags_.names.insert(name);
      tags_.names.insert(name_parts(name).back());
    }
  }
}

bool ProjectIndex::decides(const Mention& mention) {
  if (mention.kind == MentionKind::link || mention.kind == MentionKind::resource) {
    return split_url(trim(mention.target)).is_local();
  }
  return mention.kind == MentionKind::name && mention.role != "label";
}

Resolution ProjectIndex::resolve(const Mention& mention, const MentionPlace& place) const {
  if (mention.kind == MentionKind::resource) {
    return attachments_.resolve(mention);
  }
  if (mention.kind == MentionKind::link) {
    return mention.role == "page" ? resolve_page_link(mention.target, place.path)
                                  : site_.resolve(mention.target, place.page);
  }
  if (mention.role == "snippet") {
    return place.previous == nullptr
               ? Resolution{}
               : attachments_.resolve_snippet(place.previous->target, mention.target);
  }
  return references_->resolve(mention, place.is_conditional);
}

Resolution ProjectIndex::resolve_page_link(const std::string& target,
                                           const std::string& path) const {
  const std::size_t hash = target.find('#');
  Resolution page = references_->resolve_page(target.substr(0, hash), path);
  if (hash == npos || page.outcome != Outcome::found) {
    return page;
  }
  // Labels are known throughout the project, whichever page the link names.
  page = references_->resolve(
      {.target = target.substr(hash), .form = LinkForm::inline_link, .role = "ref"});
  page.suggestion.insert(0, page.suggestion.empty() ? "" : target.substr(0, hash));
  return page;
}

} // namespace doclint::doxygen
