#include "../link_graph.h"

#include "doclint/base/url.h"

#include <algorithm>

namespace doclint {
namespace {

bool may_lead_to_file(const Link& link, const Resolution& resolution) {
  if (link.target.starts_with('#')) {
    return false;
  }
  if (const Doubt* doubt = resolution.doubt()) {
    // A README often shows a picture by its full URL.
    return is_local(doubt->reason) || link.kind == LinkKind::resource;
  }
  return resolution.has(Fault::missing_anchor) ||
         (resolution.has(Fault::missing_file) && resolution.problem()->path.empty());
}

} // namespace

void LinkGraph::add(const CheckedFile& file) {
  StringSet files;
  std::vector<std::string> open_links;
  std::vector<Span> spans;
  for (const ResolvedLink& resolved : file.links) {
    if (!resolved.resolution || !needs_resolution(resolved.link.kind)) {
      continue;
    }
    spans.push_back(resolved.link.span);
    const Target* target = resolved.resolution->target();
    if (target != nullptr && target->file.starts_with('/') && target->file != file.path) {
      files.insert(target->file);
    }
    // `logo.*` stands for more files than the one that was found.
    if (target != nullptr ? resolved.link.target.ends_with(".*")
                          : may_lead_to_file(resolved.link, *resolved.resolution)) {
      open_links.push_back(resolved.link.target);
    }
  }
  const std::lock_guard lock(mutex_);
  Node& node = nodes_.try_emplace(file.path, Node{file.format}).first->second;
  for (const std::string& target : files) {
    node.targets.emplace_back(*targets_.insert(target).first);
  }
  std::ranges::move(open_links, std::back_inserter(node.open_links));
  std::ranges::copy(spans, std::back_inserter(node.spans));
}

const LinkGraph::Node* LinkGraph::find(std::string_view path) const {
  const auto node = nodes_.find(path);
  return node != nodes_.end() ? &node->second : nullptr;
}

} // namespace doclint
