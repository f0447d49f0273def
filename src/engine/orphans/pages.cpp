#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "searches.h"

#include <algorithm>

namespace doclint {
namespace {

/// Follows links from the roots of one project.
class PageWalk {
public:
  PageWalk(const Run& run, const Outline& outline)
      : run_(run), graph_(*run.ledger().link_graph), outline_(outline) {
    for (const auto& [from, to] : outline.steps) {
      steps_.emplace(from, to);
    }
  }

  /// Adds the real paths of the files that it comes to.
  void read_all(StringSet& real_paths) {
    for (const std::string& root : outline_.roots) {
      reach(root);
    }
    // Which page shows a doc comment is not known.
    for (const auto& [path, node] : graph_.nodes()) {
      if (is_code(node.format)) {
        std::ranges::for_each(node.targets, [&](std::string_view target) { reach(target); });
      }
    }
    follow_links();
    if (!std::ranges::all_of(outline_.pages, [&](auto& page) { return seen_.contains(page); })) {
      follow_mentions();
    }
    for (const std::string_view path : reached_) {
      real_paths.insert(run_.tree().real_path(path));
    }
  }

private:
  void reach(std::string_view path) {
    if (const auto [kept, is_new] = seen_.emplace(path); is_new) {
      reached_.emplace_back(*kept);
    }
  }

  void follow_links() {
    for (; followed_ < reached_.size(); ++followed_) {
      const std::string_view path = reached_[followed_];
      if (const LinkGraph::Node* node = graph_.find(path)) {
        std::ranges::for_each(node->targets, [&](std::string_view target) { reach(target); });
      }
      const auto [first, last] = steps_.equal_range(path);
      std::for_each(first, last, [&](const auto& step) { reach(step.second); });
    }
  }

  void follow_mentions() {
    const StringSet pages(outline_.pages.begin(), outline_.pages.end());
    for (const std::string& place : outline_.machinery) {
      for (const std::string& file : files_at(run_, place)) {
        if (is_machinery(file) && !pages.contains(file)) {
          reach(file);
        }
      }
    }
    const NamedFiles named(outline_.pages);
    std::size_t searched = 0;
    for (follow_links(); searched < reached_.size(); follow_links()) {
      search(std::string(reached_[searched++]), named);
    }
  }

  void search(const std::string& path, const NamedFiles& named) {
    const bool is_document = format_of(path).has_value();
    if (!is_document && !is_machinery(path)) {
      return;
    }
    // A page that the run leaves out may hold links of any form.
    const bool is_unread = is_document && graph_.find(path) == nullptr;
    for_each_mention_in(run_, path, [&](const Mention& mention) {
      const bool names_page = is_document ? mention.is_value || is_unread
                                          : mention.is_quoted || contains(mention.text, '/') ||
                                                format_of(mention.text).has_value();
      if (!names_page || mention.text.starts_with("//") || is_web_url(mention.text) ||
          !mentioned_.insert(std::string(mention.text) + (mention.is_start ? "*" : "")).second) {
        return;
      }
      for (const std::string_view page : named.meant_by(mention)) {
        reach(page);
      }
    });
  }

  const Run& run_;
  const LinkGraph& graph_;
  const Outline& outline_;
  std::multimap<std::string_view, std::string_view> steps_;
  StringSet seen_;
  std::vector<std::string_view> reached_; ///< views of `seen_`, in the order of arrival
  std::size_t followed_ = 0;
  StringSet mentioned_;
};

} // namespace

std::set<std::string> lost_pages(const Run& run, std::span<const Outline> outlines) {
  StringSet reached;
  for (const Outline& outline : outlines) {
    PageWalk(run, outline).read_all(reached);
  }
  std::set<std::string> lost;
  for (const Outline& outline : outlines) {
    for (const std::string& page : outline.pages) {
      if (run.ledger().link_graph->find(page) != nullptr &&
          !reached.contains(run.tree().real_path(page))) {
        lost.insert(page);
      }
    }
  }
  return lost;
}

} // namespace doclint
