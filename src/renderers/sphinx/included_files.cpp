#include "included_files.h"

#include "page_check.h"

namespace doclint::sphinx {
namespace {

IncludedFiles::Weight weight_of(const Page& page, const ResolvedLink& resolved) {
  using enum IncludedFiles::Weight;
  const std::optional<Resolution>& resolution = resolved.resolution;
  if (resolution && resolution->is_dead()) {
    return broken;
  }
  // A fragment is not shown alone, so that check counts only for a part that no page includes.
  if (page.fragment) {
    return out_of_context;
  }
  if (!resolution || resolution->problem() != nullptr) {
    return suspected;
  }
  return resolution->holds() ? held : undecided;
}

} // namespace

void IncludedFiles::check(const Page& page, std::uint32_t file) {
  CheckedFile checked = check_file_of_page(page, file);
  // A baseline forgets a file's findings only if the file is reported, even without links.
  if (file != 0 && checked.links.empty() && !page.source.included_markup.contains(file)) {
    return;
  }
  Outcomes outcomes;
  for (ResolvedLink& resolved : checked.links) {
    Outcome& outcome = outcomes[{resolved.link.span, resolved.link.kind}];
    outcome.weight = std::max(outcome.weight, weight_of(page, resolved));
    outcome.page = page.source.path();
    outcome.links.push_back(std::move(resolved));
  }
  checked.links.clear();
  const std::lock_guard lock(mutex_);
  Outcomes& kept = files_.try_emplace(checked.path, File{checked}).first->second.outcomes;
  for (auto& [place, outcome] : outcomes) {
    Outcome& worst = kept[place];
    if (worst.links.empty() || outcome.weight > worst.weight ||
        (outcome.weight == worst.weight && outcome.page < worst.page)) {
      worst = std::move(outcome);
    }
  }
}

void IncludedFiles::report(const Context& run) {
  std::vector<File*> files;
  files.reserve(files_.size());
  for (auto& [path, file] : files_) {
    files.push_back(&file);
  }
  run.for_each(files.size(), [&](std::size_t at) {
    File& file = *files[at];
    for (auto& [place, outcome] : file.outcomes) {
      std::ranges::move(outcome.links, std::back_inserter(file.checked.links));
    }
    run.report(file.checked);
  });
  files_.clear();
}

} // namespace doclint::sphinx
