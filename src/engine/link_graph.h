#pragma once

#include "doclint/base/strings.h"
#include "doclint/core/checked_file.h"

#include <mutex>

namespace doclint {

/// Where the links of each checked file lead. Any thread may add; it is read once all are done.
class LinkGraph {
public:
  struct Node {
    Format format;
    /// The files that its links lead to. The views last as long as the graph.
    std::vector<std::string_view> targets{};
    /// As written, the links whose file is not known: unjudged ones, and those with a dead anchor.
    std::vector<std::string> open_links{};
    /// Of its links, so that a search for names in its text can pass over them.
    std::vector<Span> spans{};
  };

  void add(const CheckedFile& file);
  /// Null for a file that was not checked.
  const Node* find(std::string_view path) const;
  const StringMap<Node>& nodes() const { return nodes_; }
  /// Every file that some link leads to.
  const StringSet& targets() const { return targets_; }

private:
  std::mutex mutex_;
  StringMap<Node> nodes_;
  StringSet targets_;
};

} // namespace doclint
