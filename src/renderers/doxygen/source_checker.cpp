#include "comments.h"
#include "project_index.h"
#include "safe_edits.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "doclint/links/links.h"
#include "doclint/syntax/c/outline.h"
#include "parts.h"

#include <algorithm>
#include <map>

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

/// In a file that Doxygen may not render, drops the links that only Doxygen would get wrong.
void keep_what_is_rendered(CommentedFile& file) {
  const Rendering rendering = file.membership.rendering;
  if (rendering == Rendering::certain) {
    return;
  }
  std::optional<bool> is_doxygen; // kernel-doc and its kin write RST in `/** */`
  const auto is_moot = [&](const Link& link) {
    if (rendering == Rendering::none) {
      return link.kind == LinkKind::name || link.kind == LinkKind::foreign_link ||
             link.kind == LinkKind::accidental_link ||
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

bool needs_index(const CommentedFile& file) {
  return file.membership.rendering != Rendering::none &&
         std::ranges::any_of(file.comments, [](const Comment& comment) {
           return std::ranges::any_of(comment.links, ProjectIndex::decides);
         });
}

class SourceChecker {
public:
  explicit SourceChecker(const Context& run) : run_(run), projects_(run.shared<Projects>()) {}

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
      const ProjectIndex index(run_, *entry.first);
      run_.for_each(entry.second.size(), [&](std::size_t at) { judge(*entry.second[at], &index); });
    }
  }

private:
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
    const auto [project, rendering] = membership_of(input);
    if (rendering != Rendering::possible || !project->setup.has_doxyfile()) {
      return rendering == Rendering::certain;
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
        needs_conditions ? c_conditional_spans(file.text) : std::vector<Span>();
    for (const Comment& comment : file.comments) {
      const PageFinder pages(path, comment);
      std::optional<Doubt> condition;
      if (const Span* branch = span_around(comment.span.begin, conditional)) {
        condition.emplace(Reason::conditional, Place{path, branch->begin});
      }
      const Link* previous = nullptr;
      for (const Link& link : comment.links) {
        if (!needs_resolution(link.kind) && link.kind != LinkKind::bare_url) {
          checked.add_markup(link);
        } else if (index != nullptr && ProjectIndex::decides(link)) {
          checked.add(link, index->resolve(link, {path, pages.at(link.span), previous, condition}));
        } else {
          checked.add(link, resolve_without_index(link, file.membership.project->setup));
        }
        previous = &link;
      }
    }
    run_.report(checked);
  }

  Resolution resolve_without_index(const Link& link, const Setup& setup) const {
    if (link.kind == LinkKind::name) {
      return dead(
          {.fault = Fault::missing_name,
           .message = "nothing defines the link label \"" + link.target + '"',
           .help = "Doxygen looks for [" + link.target + "]: URL in the same comment or file"});
    }
    if (ProjectIndex::decides(link)) { // a local URL in a file that Doxygen does not render
      return unjudged(setup.no_doxyfile().value_or(
          Doubt{Reason::unknown_page, setup.config().place_of("INPUT")}));
    }
    // Only `--map-url` can make any other URL local.
    return links_of(run_).resolve(link.target, {.document = "/"});
  }

  const Context& run_;
  const Projects& projects_;
};

} // namespace

Claim claim_source(const Context& run, const Input& input) {
  return SourceChecker(run).claim(input);
}

void check_sources(const Context& run, std::span<const Input> inputs) {
  SourceChecker(run).check(inputs);
}

} // namespace doclint::doxygen
