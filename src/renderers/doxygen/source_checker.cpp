#include "comments.h"
#include "project_index.h"
#include "safe_edits.h"
#include "settings_report.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/links/links.h"
#include "doclint/syntax/c/outline.h"
#include "parts.h"

#include <algorithm>
#include <map>
#include <set>

namespace doclint::doxygen {
namespace {

/// Whether one of the space-separated commands stands in `text`, before an argument.
bool uses_command(std::string_view text, std::string_view commands) {
  for (std::size_t at = text.find_first_of("\\@"); at != npos;
       at = text.find_first_of("\\@", at + 1)) {
    const std::string_view word = text.substr(at + 1, 12);
    if (!is_word(char_at(text, at - 1)) &&
        is_one_of(word.substr(0, word.find_first_of(" \t\n[")), commands)) {
      return true;
    }
  }
  return false;
}

struct CommentedFile {
  const Input* input;
  Membership membership;
  std::string text{};
  std::vector<Comment> comments{};
};

/// In a file that Doxygen may not render, drops the markup that only Doxygen would get wrong.
void keep_what_is_rendered(CommentedFile& file) {
  const Rendering rendering = file.membership.rendering;
  if (rendering == Rendering::certain) {
    return;
  }
  std::optional<bool> is_doxygen; // kernel-doc and its kin write RST in `/** */`
  const auto is_moot = [&](const Link& link) {
    if (rendering == Rendering::none) {
      return link.kind == LinkKind::foreign_link || link.kind == LinkKind::accidental_link ||
             (link.kind == LinkKind::corrupt_url && link.role == "autolink");
    }
    if (link.kind == LinkKind::foreign_link && !is_doxygen) {
      is_doxygen = contains(file.text, "///") || contains(file.text, "//!") ||
                   uses_command(file.text, "brief param tparam return returns file rst");
    }
    return link.kind == LinkKind::foreign_link && !*is_doxygen;
  };
  for (Comment& comment : file.comments) {
    std::erase_if(comment.links, is_moot);
  }
}

/// Nearly every header has such a `\file`, and it needs no look at the other inputs.
bool names_own_file(const Link& link, const std::string& path) {
  return link.role == "file" && path.ends_with(join_path("/", link.target));
}

bool needs_index(const CommentedFile& file) {
  const std::string path = file.input->path();
  return file.membership.rendering != Rendering::none &&
         std::ranges::any_of(file.comments, [&](const Comment& comment) {
           return std::ranges::any_of(comment.links, [&](const Link& link) {
             return ProjectIndex::decides(link) && !names_own_file(link, path);
           });
         });
}

class SourceChecker {
public:
  explicit SourceChecker(const Context& run)
      : run_(run), projects_(run.shared<Projects>()), settings_(run) {}

  Claim claim(const Input& input) {
    if (input.format == Format::markdown) {
      return renders_markdown(input) ? Claim::sole : Claim::none;
    }
    return input.format == Format::c_family ? Claim::shared : Claim::none;
  }

  /// A project's other files are read only if some link needs them.
  void check(std::span<const Input> inputs) {
    std::vector<std::optional<CommentedFile>> waiting(inputs.size());
    run_.for_each(inputs.size(), [&](std::size_t at) { waiting[at] = start(inputs[at]); });
    std::map<const Project*, std::vector<const CommentedFile*>> by_project;
    for (const std::optional<CommentedFile>& file : waiting) {
      if (file) {
        by_project[file->membership.project].push_back(&*file);
      }
    }
    for (const auto& entry : by_project) {
      for (const CommentedFile* file : entry.second) {
        for (const Project* rival : file->membership.rivals) {
          rival_indexes_.try_emplace(rival, run_, *rival);
        }
      }
      const ProjectIndex index(run_, *entry.first);
      run_.for_each(entry.second.size(), [&](std::size_t at) { judge(*entry.second[at], &index); });
    }
    check_settings(inputs);
    settings_.report();
  }

private:
  /// A Doxyfile's paths are judged when a directory that holds it is checked.
  void check_settings(std::span<const Input> inputs) {
    std::set<const Project* const*> seen_lists;
    std::set<const Project*> seen;
    for (const Input& input : inputs) {
      const auto projects = projects_.nearest_to(*input.entry->parent());
      if (projects.empty() || !seen_lists.insert(projects.data()).second) {
        continue;
      }
      for (const Project* project : projects) {
        const Setup& setup = project->setup;
        if (!seen.insert(project).second) {
          continue;
        }
        run_.describe("Doxygen project: " + run_.shown(setup.top()) + " (" +
                      run_.shown(setup.config().path) + ")");
        if (is_checked(setup.config().path)) {
          settings_.add_paths(*project);
        }
      }
    }
  }

  bool is_checked(const std::string& path) const {
    const Settings& settings = run_.settings();
    return settings.paths.empty()
               ? is_within(path, settings.working_directory)
               : std::ranges::any_of(settings.paths, [&](const std::string& named) {
                   return is_within(path, named);
                 });
  }

  Membership membership_of(const Input& input) const {
    const std::string path = input.path();
    const std::string& working = run_.settings().working_directory;
    if (is_within(path, working) && working != "/") {
      return projects_.of(path, working);
    }
    const Entry* directory = input.named_directory;
    return projects_.of(path, (directory != nullptr ? directory : input.entry->parent())->path());
  }

  /// Where a build fills in `INPUT`, the commands in a page tell that it is meant for Doxygen.
  bool renders_markdown(const Input& input) const {
    if (const NamedRenderer* named = run_.settings().renderer_of(input.path())) {
      return named->name == "doxygen";
    }
    const Membership membership = membership_of(input);
    if (membership.rendering != Rendering::possible || !membership.project->setup.has_doxyfile()) {
      return membership.rendering == Rendering::certain;
    }
    const std::string text = run_.files().try_read_text(input.path()).value_or("");
    return contains(text.substr(0, text.find('\n')), "{#") ||
           uses_command(text, "ref subpage page mainpage tableofcontents");
  }

  /// Reads a file and judges it, or gives it back if a link needs its project's index.
  std::optional<CommentedFile> start(const Input& input) {
    std::optional<std::string> text = run_.read(input);
    if (!text) {
      return std::nullopt;
    }
    CommentedFile file{&input, membership_of(input), std::move(*text)};
    file.comments = read_comments(input.path(), file.text, *file.membership.project);
    keep_what_is_rendered(file);
    keep_safe_edits(input.path(), file.text, file.membership, file.comments);
    if (needs_index(file)) {
      return file;
    }
    judge(file, nullptr);
    return std::nullopt;
  }

  void judge(const CommentedFile& file, const ProjectIndex* index) {
    const std::string path = file.input->path();
    CheckedFile checked{path, file.text, file.input->format};
    const bool needs_conditions =
        index != nullptr && index->has_xml() && file.input->format == Format::c_family;
    const std::vector<Span> conditional =
        needs_conditions ? c_conditional_spans(file.text, file.membership.project->syntax.defined)
                         : std::vector<Span>();
    for (const Comment& comment : file.comments) {
      const PageFinder pages(path, comment);
      const CommentScope scope(path, comment);
      std::optional<Doubt> condition;
      if (const Span* branch = span_around(comment.span.begin, conditional)) {
        condition.emplace(Reason::conditional, Place{path, branch->begin});
      }
      const Link* previous = nullptr;
      for (const Link& link : comment.links) {
        ResolvedLink resolved{link};
        if (names_own_file(link, path)) {
          resolved.resolution = holds({path});
        } else if (index != nullptr && ProjectIndex::decides(link)) {
          resolved.resolution =
              resolve(link, {path, pages.at(link.span), scope, previous, condition}, file, *index);
        } else if (needs_resolution(link.kind) || link.kind == LinkKind::bare_url) {
          resolved.resolution = resolve_without_index(link, file.membership);
        }
        if (!settings_.take_from_alias(resolved, file.text, *file.membership.project)) {
          checked.links.push_back(std::move(resolved));
        }
        previous = &link;
      }
      for (const auto& [link, cause] : comment.hidden_links) {
        if (ProjectIndex::decides(link)) {
          checked.add(link, unjudged({Reason::conditional, {path, cause}}));
        }
      }
    }
    run_.report(checked);
  }

  /// Where Doxyfiles disagree about a link, we cannot tell which of them is in use.
  Resolution resolve(const Link& link, const LinkPlace& place, const CommentedFile& file,
                     const ProjectIndex& index) const {
    const Project& own = *file.membership.project;
    Resolution resolution = index.resolve(link, place);
    for (const Project* rival : file.membership.rivals) {
      const Resolution other = rival_indexes_.at(rival).resolve(link, place);
      if (other.is_dead() != resolution.is_dead()) {
        return other.is_dead() ? disputed(other, *rival, own) : disputed(resolution, own, *rival);
      }
    }
    const Project* dissenter = file.membership.dissenter;
    if (resolution.is_dead() && dissenter != nullptr && works_on_github(link, file)) {
      return disputed(resolution, own, *dissenter);
    }
    return resolution;
  }

  Resolution disputed(const Resolution& failure, const Project& strict,
                      const Project& other) const {
    Problem problem = *failure.problem();
    problem.message += " if " + run_.shown(strict.setup.config().path) + " is used, and not " +
                       run_.shown(other.setup.config().path);
    return unjudged({Reason::rival_settings, strict.setup.config().place_of("INPUT")},
                    std::move(problem));
  }

  /// GitHub shows the Markdown files that Doxygen does not take.
  bool works_on_github(const Link& link, const CommentedFile& file) const {
    const bool is_url = link.kind == LinkKind::name ? link.target.starts_with('#')
                                                    : is_one_of(link.role, "a markdown page img");
    return is_url && file.input->format == Format::markdown &&
           !links_of(run_)
                .resolve(link.target, {.host = Host::github,
                                       .document = file.input->path(),
                                       .root = run_.root_for(*file.input)})
                .is_dead();
  }

  Resolution resolve_without_index(const Link& link, const Membership& membership) const {
    const Setup& setup = membership.project->setup;
    if (link.kind == LinkKind::name && membership.rendering != Rendering::none) {
      return dead(
          {.fault = Fault::missing_name,
           .message = "nothing defines the link label \"" + link.target + '"',
           .help = "Doxygen looks for [" + link.target + "]: URL in the same comment or file"});
    }
    if (link.kind == LinkKind::name || ProjectIndex::decides(link)) { // Doxygen leaves the file out
      return unjudged(setup.no_doxyfile().value_or(
          Doubt{Reason::unpublished, setup.config().place_of("INPUT")}));
    }
    // Only the `UrlMap` can make any other URL local.
    return links_of(run_).resolve(link.target, {.document = "/"});
  }

  const Context& run_;
  const Projects& projects_;
  SettingsReport settings_;
  std::map<const Project*, ProjectIndex> rival_indexes_;
};

} // namespace

Claim claim_source(const Context& run, const Input& input) {
  return SourceChecker(run).claim(input);
}

void check_sources(const Context& run, std::span<const Input> inputs) {
  SourceChecker(run).check(inputs);
}

} // namespace doclint::doxygen
