#include "project_index.h"

#include "comments.h"
#include "setting_paths.h"
#include "xml_output.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/core/limits.h"
#include "doclint/fs/file_system.h"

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
  DocumentedSymbols::OfFile documented;
  std::string unparsed;
};

InputContents read_input(const std::string& path, const Project& project, const cpp::Index& index) {
  InputContents input{.path = std::string(path.ends_with(".in") ? without_extension(path) : path)};
  std::string text = project.setup.tree().files().try_read_text(path).value_or("");
  if (is_other_language(input.path)) {
    input.unparsed = std::move(text);
    return input;
  }
  Coverage coverage;
  input.comments = read_comments(input.path, text, project, &coverage);
  for (Comment& comment : input.comments) {
    comment.links = {};
    comment.hidden_links = {};
  }
  if (!project.setup.is_markdown(input.path)) {
    input.documented =
        DocumentedSymbols::read(index, path, text, input.comments, std::move(coverage));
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

/// Set if Doxygen may read text that we do not.
std::optional<Doubt> doubt_about_inputs(const Context& run, const Setup& setup,
                                        std::span<const std::string> inputs) {
  if (!setup.has_doxyfile()) {
    return std::nullopt; // all the sources are then taken as inputs
  }
  std::optional<Doubt> doubt = doubt_about_paths(run, setup, "INPUT");
  for (auto input = inputs.begin(); !doubt && input != inputs.end(); ++input) {
    std::optional<Doubt> filter = setup.filter_of(*input);
    if (filter && !run.settings().adds_no_names.contains(filter->supplier)) {
      doubt = std::move(filter);
    }
  }
  return doubt;
}

/// The lines between the two that hold `[marker]`; all the text if there is no marker.
std::string_view block_of(std::string_view text, const std::string& marker) {
  const std::string bracketed = "[" + marker + "]";
  const std::size_t first = marker.empty() ? npos : text.find(bracketed);
  if (first == npos) {
    return text;
  }
  text.remove_prefix(first + bracketed.size());
  return text.substr(0, text.find(bracketed));
}

} // namespace

ProjectIndex::ProjectIndex(const Context& run, const Project& project)
    : project_(project), names_(run, project), site_(run, project.setup, names_),
      attachments_(run, project.setup, site_) {
  const Setup& setup = project.setup;
  const std::vector<std::string> inputs = setup.input_files();
  read_inputs(run, inputs);
  read_tag_files(run.shared<SharedFiles>());
  const std::string xml = setup.output_directory("XML");
  if (!xml.empty() && setup.config().is_on("GENERATE_XML") &&
      is_up_to_date(run.files(), xml + "/index.xml", inputs)) {
    xml_ = read_xml_site(run, setup, xml);
  }
  names_.unseen_inputs = doubt_about_inputs(run, setup, inputs);
  name_resolver_.emplace(setup, names_, xml_ && xml_->has_index() ? xml_.get() : nullptr);
}

void ProjectIndex::read_inputs(const Context& run, std::span<const std::string> paths) {
  std::vector<InputContents> inputs(paths.size());
  run.for_each(paths.size(), [&](std::size_t at) {
    inputs[at] = read_input(paths[at], project_, names_.code.index());
  });
  for (std::size_t at = 0; at < inputs.size(); ++at) {
    InputContents& input = inputs[at];
    const std::string& path = paths[at];
    names_.labels.add_file(input.path);
    names_.documented.add(path, std::move(input.documented));
    names_.code.add_words(input.unparsed, {Reason::unread_text, {path}});
    if (project_.setup.is_markdown(input.path)) {
      names_.labels.add_markdown(input.path, project_.setup);
      site_.add_markdown(input.path);
    }
    for (const Comment& comment : input.comments) {
      names_.code.add(comment, path);
      const PageFinder pages(input.path, comment);
      for (const Declaration& declaration : comment.declarations) {
        names_.labels.add(declaration, path);
        site_.add(declaration, pages.at(declaration.span), path);
        if (declaration.kind == DeclarationKind::insertion) {
          std::vector<std::string> open;
          insert(declaration, pages.at(declaration.span), path, {}, open);
        } else if (declaration.kind == DeclarationKind::raw_html) {
          const std::string file = attachments_.find(declaration.name, "EXAMPLE_PATH");
          site_.add_raw_html(file.empty() ? nullptr : run.anchors_of(file, Host::web_server),
                             pages.at(declaration.span), {path, declaration.span.begin});
        }
      }
    }
    input = {};
  }
}

void ProjectIndex::insert(const Declaration& insertion, const std::string& page,
                          const std::string& path, const std::string& prefix,
                          std::vector<std::string>& open) {
  constexpr std::size_t most_insertions = 100'000;
  const std::string file =
      insertion.name == "this" ? path : attachments_.find(insertion.name, "EXAMPLE_PATH");
  const std::string own_prefix = prefix + insertion.prefix;
  if (open.size() >= max_include_depth || std::ranges::count(open, file) > 0 ||
      inserted_.size() >= most_insertions ||
      !inserted_.insert(file + '\n' + insertion.block + '\n' + own_prefix + '\n' + page).second) {
    return;
  }
  const std::string text = project_.setup.tree().files().try_read_text(file).value_or("");
  Syntax syntax = project_.syntax;
  // In a source file the margin of a comment would pass for Markdown.
  syntax.markdown = syntax.markdown && format_of(file) != Format::c_family;
  open.push_back(file);
  for (Declaration& declaration : declarations_in(block_of(text, insertion.block), syntax)) {
    declaration.span = insertion.span;
    if (declaration.kind == DeclarationKind::insertion) {
      insert(declaration, page, path, own_prefix, open);
      continue;
    }
    if (declaration.kind == DeclarationKind::label) {
      declaration.name.insert(0, own_prefix);
    }
    names_.labels.add(declaration, path);
    site_.add(declaration, declaration.kind == DeclarationKind::page ? declaration.name : page,
              path);
  }
  open.pop_back();
}

void ProjectIndex::read_tag_files(const SharedFiles& shared) {
  const Setup& setup = project_.setup;
  names_.tags.doubt = setup.has_doxyfile() ? setup.config().doubt : std::nullopt;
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
      names_.tags.files.push_back({place, &*names});
    } else if (!names_.tags.doubt) {
      names_.tags.doubt.emplace(path ? Reason::remote_inventory : Reason::computed_setting, place);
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
    return link.role == "include" && link.target == "this" ? holds({place.path})
                                                           : attachments_.resolve(link);
  }
  if (link.kind == LinkKind::link) {
    return link.role == "page" ? resolve_page_link(link.target, place.path)
                               : site_.resolve(link.target, place.page);
  }
  if (link.role == "snippet") {
    return place.previous == nullptr
               ? unjudged({Reason::unread_text, the_link_itself})
               : attachments_.resolve_snippet(place.previous->target, link.target, place.path);
  }
  return name_resolver_->resolve(link, place.scope, place.condition);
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
