#include "doclint/core/renderer.h"
#include "doclint/trace/sources_near.h"
#include "tracer.h"

#include "changelog_entries.h"
#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/links/notebooks.h"
#include "included_files.h"
#include "outline.h"
#include "own_site.h"
#include "page_check.h"
#include "project_finder.h"
#include "python/python.h"

#include <set>

namespace doclint::sphinx {
namespace {

bool is_changelog(const Entry& file) {
  return is_one_of(ascii_lower(without_extension(file.name())), "changelog changes history news");
}

bool is_readme(const Entry& file) { return starts_ignoring_case(file.name(), "readme."); }

/// A page beside a Doxyfile within the project is Doxygen's, unless a toctree lists it.
bool is_for_doxygen(const ProjectIndex& index, const Input& input) {
  const Entry& directory = *input.entry->parent();
  return directory.child("Doxyfile") != nullptr && directory.path() != index.project().root() &&
         directory.path() != index.config().directory &&
         !index.is_in_toctree(index.project().stem_of(input.path()));
}

bool is_document_or_twin(const ProjectIndex& index, const Input& input) {
  return index.project().is_document(input.path()) ||
         is_twin_of_document(index.project(), input.path());
}

/// Whether anything in a document can be right or wrong because of another one.
bool depends_on_others(const rst::Document& document) {
  const auto is_local = [](const rst::DocumentLink& link) {
    return link.lookup != rst::Lookup::none && !is_http_url(link.target);
  };
  return std::ranges::any_of(document.links, is_local) ||
         std::ranges::count(document.definitions, rst::Defines::label, &rst::Definition::kind) > 0;
}

/// Where `host` includes the file, or its start if it does so through another file.
Place place_of_include(const Source& host, std::string_view path) {
  for (const rst::DocumentLink& link : host.document.links) {
    if (link.lookup == rst::Lookup::file && file_name_of(link.target) == file_name_of(path)) {
      return host.document.place_of(link.file, link.span);
    }
  }
  return {host.path()};
}

/// An input, once it is parsed.
struct Parsed {
  const Source* source = nullptr;
  std::unique_ptr<Source> owned{}; ///< unless it is a document of `index`
  const ProjectIndex* index = nullptr;
  /// The projects whose documents may include it.
  std::vector<const ProjectIndex*> includers{};
};

class SphinxRenderer final : public Renderer {
public:
  explicit SphinxRenderer(const Context& run) : run_(run), finder_(run) {}

  Claim claim(const Input& input) override {
    switch (input.format) {
    case Format::rst:
      return Claim::sole;
    case Format::c_family:
      return Claim::shared;
    case Format::python:
      return project_of_docstrings(input) != nullptr ? Claim::sole : Claim::none;
    case Format::markdown:
      return is_myst(input) ? Claim::sole : Claim::none;
    case Format::notebook:
      return claim_notebook(input);
    default:
      return Claim::none;
    }
  }

  void check(std::span<const Input> inputs) override {
    std::vector<Parsed> parsed(inputs.size());
    run_.for_each(inputs.size(), [&](std::size_t at) { parsed[at] = parse(inputs[at]); });
    std::set<const ProjectIndex*> projects;
    for (const Parsed& one : parsed) {
      projects.insert(one.includers.begin(), one.includers.end());
    }
    for (const ProjectIndex* index : projects) {
      index->prepare();
      report_inventories(*index);
    }
    for (const Parsed& one : parsed) {
      if (one.source != nullptr && projects.contains(one.index)) {
        one.index->prepare_titles_for(one.source->document);
      }
    }
    run_.for_each(inputs.size(), [&](std::size_t at) {
      if (parsed[at].source != nullptr) {
        check_input(inputs[at], parsed[at]);
      } else {
        check_in_hosts(inputs[at].path(), parsed[at], run_.root_for(inputs[at]));
      }
    });
    included_.report(run_);
  }

  std::optional<PageAnchors> anchors_of(const std::string& path, Host host) const override {
    if (host != Host::github || format_of(path) != Format::rst) {
      return std::nullopt;
    }
    return page_anchors(read_document(run_, path, run_.files().read_text(path), nullptr)->document,
                        host);
  }

  void sites_in(const Entry& directory, std::vector<PublishedSite>& sites) override {
    const bool is_marked = directory.child("conf.py") != nullptr ||
                           directory.child("conf.py.in") != nullptr ||
                           directory.child("_toc.yml") != nullptr;
    const ProjectIndex* index = is_marked ? finder_.configured(directory) : nullptr;
    if (index != nullptr && index->config().directory == directory.path()) {
      sites.push_back(published_site(*index));
    }
  }

  void outline(std::span<const Input> inputs, std::vector<Outline>& outlines) override {
    std::set<const ProjectIndex*> seen{nullptr};
    for (const Input& input : inputs) {
      const ProjectIndex* index =
          is_code(input.format) ? nullptr : finder_.configured(*input.entry->parent());
      if (auto found = seen.insert(index).second ? outline_of(*index) : std::nullopt) {
        outlines.push_back(std::move(*found));
      }
    }
  }

  std::vector<Origin> trace(const BuiltFile& file) const override {
    return trace_built_page(run_, file);
  }

  const Entry* sources_of(const Entry& output) const override {
    constexpr std::string_view settings =
        "conf.py source/conf.py docs/conf.py doc/conf.py docs/source/conf.py";
    const Entry* top = trace::sources_near(output, "objects.inv .buildinfo", settings);
    return top != nullptr ? trace::first_of(*top, settings)->parent() : nullptr;
  }

private:
  bool is_myst(const Input& input) {
    const Entry& directory = *input.entry->parent();
    if (const ProjectIndex* index = finder_.configured(directory)) {
      return (index->config().reads_myst ||
              markup_of(&index->project(), input.path()) == Markup::nbsphinx) &&
             !is_for_doxygen(*index, input) && is_document_or_twin(*index, input);
    }
    if (run_.settings().renderer_of(input.path()) != nullptr) {
      return false;
    }
    // A changelog that the manual includes is written for the manual more than for GitHub.
    return is_changelog(*input.entry) &&
           std::ranges::any_of(finder_.beside(directory), [&](const ProjectIndex* index) {
             return index->config().reads_myst && !index->hosts_of(input.path()).empty();
           });
  }

  /// A notebook that an `.nblink` brings in is also read where it lies.
  Claim claim_notebook(const Input& input) {
    const ProjectIndex* around = finder_.configured(*input.entry->parent());
    if (around != nullptr && around->config().notebook_reader != NotebookReader::none &&
        is_document_or_twin(*around, input)) {
      return Claim::sole;
    }
    return projects_linking(input).empty() ? Claim::none : Claim::shared;
  }

  std::vector<const ProjectIndex*> projects_linking(const Input& notebook) {
    std::vector<const ProjectIndex*> near = finder_.beside(*notebook.entry->parent());
    const ProjectIndex* around = finder_.configured(*notebook.entry->parent());
    if (around != nullptr && std::ranges::count(near, around) == 0) {
      near.push_back(around);
    }
    std::erase_if(near, [&](const ProjectIndex* index) {
      return !index->config().extensions.has("nbsphinx_link") ||
             index->hosts_of(notebook.path()).empty();
    });
    return near;
  }

  Parsed parse_notebook(const Input& input) {
    if (claim_notebook(input) == Claim::shared) {
      return {.includers = projects_linking(input)};
    }
    const std::optional<std::string> json = run_.read(input);
    std::optional<Notebook> notebook =
        json ? read_input_notebook(run_, input, *json) : std::nullopt;
    if (!notebook) {
      return {};
    }
    const ProjectIndex* index = finder_.configured(*input.entry->parent());
    return {.source = index->source(input.path(), std::move(*notebook)),
            .index = index,
            .includers = {index}};
  }

  /// The project that shows the comments of a directory: one that uses Breathe, if there is one.
  const ProjectIndex* project_of_comments(const Entry& directory) {
    const std::vector<const ProjectIndex*>& near = finder_.beside(directory);
    if (near.empty()) {
      return finder_.holding(directory);
    }
    const auto uses_breathe = [](const ProjectIndex* index) {
      return index->config().uses_breathe.has_value();
    };
    if (near.size() > 1 && std::ranges::count_if(near, uses_breathe) != 1) {
      return nullptr;
    }
    return near.size() == 1 ? near.front() : *std::ranges::find_if(near, uses_breathe);
  }

  /// The first project near a Python file that shows any of its docstrings.
  const ProjectIndex* project_of_docstrings(const Input& input) {
    std::vector<const ProjectIndex*> near = finder_.beside(*input.entry->parent());
    if (near.empty()) {
      near.push_back(finder_.configured(*input.entry->parent()));
    }
    const auto showing = std::ranges::find_if(near, [&](const ProjectIndex* index) {
      return index != nullptr && shows_docstrings_of(*index, input.path());
    });
    return showing != near.end() ? *showing : nullptr;
  }

  Parsed parse_comments(const Input& input, std::string code) {
    Parsed parsed;
    if (const std::vector<EmbeddedRst> blocks = rst_blocks_of(code); !blocks.empty()) {
      parsed.index = project_of_comments(*input.entry->parent());
      parsed.owned = read_blocks(run_, input.path(), std::move(code), blocks,
                                 parsed.index != nullptr ? &parsed.index->includes() : nullptr);
      parsed.source = parsed.owned.get();
    }
    return parsed;
  }

  Parsed parse(const Input& input) {
    if (input.format == Format::notebook) {
      return parse_notebook(input);
    }
    std::optional<std::string> text = run_.read(input);
    if (!text) {
      return {};
    }
    if (input.format == Format::python) {
      const ProjectIndex* index = project_of_docstrings(input);
      return {.source = &read_docstrings(*index, input.path(), std::move(*text)), .index = index};
    }
    if (input.format == Format::c_family) {
      return parse_comments(input, std::move(*text));
    }
    const std::string path = input.path();
    const ProjectIndex* around = finder_.holding(*input.entry->parent());
    Parsed parsed;
    if (around != nullptr && is_document_or_twin(*around, input)) {
      parsed.index = around;
      parsed.source = around->source(path, std::move(*text));
    } else {
      parsed.owned = read_document(run_, path, std::move(*text), nullptr);
      parsed.source = parsed.owned.get();
    }
    if (parsed.source != nullptr && depends_on_others(parsed.source->document)) {
      parsed.includers =
          around != nullptr ? std::vector{around} : finder_.beside(*input.entry->parent());
    }
    return parsed;
  }

  void report_inventories(const ProjectIndex& index) {
    for (const auto& [path, cause] : index.inventories().unusable()) {
      run_.remark("The inventory " + run_.shown(path) + " was not used: " + cause + ".");
    }
  }

  /// An included file whose suffix makes it no input, such as `.inc`, is checked with its host.
  void check_page(const Page& page, bool is_included) {
    if (is_included) {
      included_.check(page, 0);
    } else {
      run_.report(check_file_of_page(page, 0));
    }
    const std::vector<std::string>& files = page.source.document.files;
    for (std::uint32_t file = 1; file < files.size(); ++file) {
      if (!files[file].empty() && !format_of(files[file])) {
        included_.check(page, file);
      }
    }
  }

  /// Gives an include of the input, if any document has one.
  std::optional<Place> check_in_hosts(const std::string& path, const Parsed& parsed,
                                      const std::string& root) {
    std::optional<Place> included_at;
    for (const ProjectIndex* index : parsed.includers) {
      for (const Source* host : index->hosts_of(path)) {
        const std::vector<std::string>& files = host->document.files;
        const auto file =
            static_cast<std::uint32_t>(std::ranges::find(files, path) - files.begin());
        included_.check({run_, *host, index, root}, file);
        included_at = included_at ? included_at : place_of_include(*host, path);
      }
    }
    return included_at;
  }

  /// Set if a file that is no document is written to become a part of one.
  std::optional<Doubt> fragment_doubt(const Input& input, const Source& source,
                                      const std::optional<Place>& included_at) {
    const bool is_shown_alone = is_readme(*input.entry);
    if (included_at && (!is_shown_alone || source.document.uses_sphinx_markup)) {
      return Doubt{Reason::page_template, *included_at};
    }
    if (is_shown_alone) {
      return std::nullopt;
    }
    // What a project leaves out is a template, a draft or text that an extension reads.
    const ProjectIndex* around = finder_.holding(*input.entry->parent());
    if (around != nullptr && around->project().is_excluded(input.path())) {
      return Doubt{Reason::page_template, around->config().excluded.place};
    }
    return changelog_entry_doubt(run_, *input.entry, source.document);
  }

  void check_input(const Input& input, const Parsed& parsed) {
    Page page{run_, *parsed.source, parsed.index, run_.root_for(input)};
    const std::optional<Place> included_at = check_in_hosts(input.path(), parsed, page.root);
    if (parsed.index == nullptr && !page.source.is_embedded) {
      page.fragment = fragment_doubt(input, page.source, included_at);
    }
    check_page(page, included_at.has_value());
    if (parsed.index != nullptr && !page.source.is_embedded) {
      check_external_toc(page);
    }
  }

  /// The navigation file is no input, so it is checked with its root document, or failing that with
  /// the project's first.
  void check_external_toc(const Page& page) {
    const Source* toc = page.index->external_toc();
    if (toc == nullptr || toc->document.links.empty()) {
      return;
    }
    const Project& project = page.index->project();
    std::string root =
        project.document_at(project.stem_from(toc->path(), toc->document.links.front().target));
    if (root.empty() && !project.documents().empty()) {
      root = project.documents().front();
    }
    if (root == page.source.path()) {
      run_.report(check_file_of_page({run_, *toc, page.index, page.root}, 1));
    }
  }

  const Context& run_;
  ProjectFinder finder_;
  IncludedFiles included_;
};

} // namespace
} // namespace doclint::sphinx

namespace doclint {

std::unique_ptr<Renderer> make_sphinx_renderer(const Context& run) {
  return std::make_unique<sphinx::SphinxRenderer>(run);
}

} // namespace doclint
