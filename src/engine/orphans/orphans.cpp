#include "../orphans.h"

#include "../claims.h"
#include "../judging.h"
#include "doclint/base/paths.h"
#include "doclint/core/own_report.h"
#include "doclint/fs/walk.h"
#include "doclint/syntax/formats/formats.h"
#include "searches.h"

#include <algorithm>

namespace doclint {
namespace {

/// How much of a file that is no document is searched for names.
constexpr std::size_t largest_searched_file = std::size_t{8} << 20U;

bool covers_path(const Settings& settings, const std::string& path) {
  const auto holds_it = [&](const std::string& named) { return is_within(path, named); };
  return settings.paths.empty() ? holds_it(settings.working_directory)
                                : std::ranges::any_of(settings.paths, holds_it);
}

/// Empty for a file that is no text, and for one of doclint's own reports.
std::string searched_text(const Run& run, const std::string& path, const LinkGraph::Node* node) {
  try {
    if (node != nullptr) {
      return run.text_of(path, node->format);
    }
    if (const std::string start = run.files().read_bytes(path, 512);
        contains(start, '\0') || is_own_report(start)) {
      return {};
    }
    std::string text = run.files().read_bytes(path, largest_searched_file);
    normalize_text(text);
    return text;
  } catch (const FileError&) {
    return {};
  }
}

/// The checked text of a notebook leaves out its code and metadata, which name pictures too.
void for_each_mention_beyond(const Run& run, const std::string& path, std::string_view checked,
                             const std::function<void(const Mention&)>& visit) {
  StringSet known;
  for_each_mention(checked, [&](const Mention& mention) { known.emplace(mention.text); });
  for_each_mention(run.files().try_read_text(path).value_or(""), [&](const Mention& mention) {
    if (is_picture(mention.text) && !known.contains(mention.text)) {
      visit(mention);
    }
  });
}

void report_orphan(const Run& run, const std::string& path, Format format, std::string_view text,
                   std::string kind) {
  CheckedFile file{path, text, format};
  file.add_markup({.kind = LinkKind::orphan,
                   .target = std::string(file_name_of(path)),
                   .advice = std::move(kind)});
  judge_file(run, file);
}

} // namespace

bool is_machinery(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return is_one_of(extension_of(name),
                   ".astro .cjs .ejs .hbs .htm .html .in .j2 .jinja .jinja2 .js "
                   ".json .jsx .mjs .mts .njk .py .svelte .toml .ts .tsx .vue "
                   ".yaml .yml") &&
         !name.starts_with("search") && !contains(name, "lock.") && !contains(name, ".min.");
}

std::vector<std::string> files_at(const Run& run, const std::string& path) {
  const Entry* top = run.tree().find(path);
  if (top == nullptr || !run.checkout().holds(path)) {
    return {};
  }
  if (top->is_file()) {
    return {path};
  }
  std::vector<std::string> files;
  const auto add = [&](const Entry& file) {
    if (std::string found = file.path(); file.is_file() && !contains(found, "/node_modules/")) {
      files.push_back(std::move(found));
    }
  };
  walk(run.tree(), *top, IgnoredFiles::skip, add);
  if (files.empty() && run.checkout().is_ignored_whole(*top)) {
    walk(run.tree(), *top, IgnoredFiles::visit, add);
  }
  return files;
}

void for_each_mention_in(const Run& run, const std::string& path,
                         const std::function<void(const Mention&)>& visit) {
  const LinkGraph::Node* node = run.ledger().link_graph->find(path);
  std::string text = searched_text(run, path, node);
  if (node != nullptr) {
    if (!is_built(node->format) && format_syntax(node->format).decode != nullptr) {
      for_each_mention_beyond(run, path, text, visit);
    }
    for (const Span span : node->spans) {
      if (span.end <= text.size()) {
        std::fill_n(text.begin() + span.begin, span.size(), '\n');
      }
    }
    for (const std::string& target : node->open_links) {
      visit(mention_of_link(target));
      // A template tag may hold the name, as in `{{ url("a.png") }}`.
      if (contains(target, '{')) {
        for_each_mention(target, visit);
      }
    }
  }
  for_each_mention(text, visit);
}

void watch_for_orphans(const Run& run) {
  if (run.wants(Extra::orphans)) {
    run.ledger().link_graph.emplace();
  }
}

bool report_orphans(const Run& run, std::span<const Input> inputs) {
  Ledger& ledger = run.ledger();
  if (!ledger.link_graph) {
    return false;
  }
  std::vector<Outline> outlines = Claims(run, inputs).outlines();
  std::erase_if(outlines, [&](const Outline& outline) {
    const auto missed = std::ranges::find_if_not(
        outline.extent, [&](const std::string& path) { return covers_path(run.settings(), path); });
    if (missed == outline.extent.end()) {
      std::ranges::copy(outline.extent, std::back_inserter(ledger.searched_for_orphans));
      return false;
    }
    run.describe("not searched for orphans, as the run does not cover it: " + run.shown(*missed));
    return true;
  });
  const std::set<std::string> pages = lost_pages(run, outlines);
  const std::map<std::string, Format> pictures = unused_pictures(run, outlines);
  for (const std::string& page : pages) {
    const LinkGraph::Node* node = ledger.link_graph->find(page);
    report_orphan(run, page, node->format, searched_text(run, page, node), "page");
  }
  for (const auto& [picture, format] : pictures) {
    report_orphan(run, picture, format, "", "picture");
  }
  return !pages.empty() || !pictures.empty();
}

bool is_judged_as_orphan(const Run& run, std::string_view path) {
  return std::ranges::any_of(run.ledger().searched_for_orphans,
                             [&](const std::string& top) { return is_within(path, top); });
}

} // namespace doclint
