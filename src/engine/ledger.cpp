#include "ledger.h"

#include "doclint/baseline/baseline.h"
#include "passwords.h"

#include <algorithm>

namespace doclint {

Observation Observation::of_link(Span span, const Resolution& resolution) {
  const bool is_there =
      resolution.holds() || (resolution.is_dead() && resolution.has(Fault::missing_anchor));
  return {span, is_there ? Kind::decided : Kind::undecided};
}

void Ledger::add(FileRecord record) {
  const std::lock_guard lock(mutex_);
  if (WatchedFile* file = watched(record.path)) {
    file->was_judged = true;
    file->was_unreadable = file->was_unreadable || record.is_unreadable;
  }
  links.add(record.links);
  // Findings are sorted later, so the longer list stays where it is.
  if (findings.size() < record.findings.size()) {
    findings.swap(record.findings);
  }
  std::ranges::move(record.findings, std::back_inserter(findings));
  if (!record.withheld.empty()) {
    std::ranges::copy(record.withheld, std::back_inserter(withheld[record.path]));
  }
  if (record.mentions_doclint) {
    files_mentioning_doclint.insert(std::move(record.path));
  }
}

void Ledger::add(CitingFile file) {
  file.links.shrink_to_fit();
  const std::lock_guard lock(mutex_);
  citing_files.push_back(std::move(file));
}

const std::string* Ledger::keep_external_url(std::string url) {
  const std::lock_guard lock(mutex_);
  return &*external_urls.insert(std::move(url)).first;
}

void Ledger::observe(WatchedFile& file, const std::string& target, Observation observation) {
  const auto known = file.observations.find(storable(without_passwords(target)));
  if (known != file.observations.end()) {
    const std::lock_guard lock(mutex_);
    known->second.push_back(observation);
  }
}

WatchedFile* Ledger::watched(std::string_view path) {
  if (watched_files.empty()) {
    return nullptr;
  }
  const auto file = watched_files.find(storable(std::string(path)));
  return file == watched_files.end() ? nullptr : &file->second;
}

void Ledger::count(const LinkCounts& counts) {
  const std::lock_guard lock(mutex_);
  links.add(counts);
}

void Ledger::describe(std::string line) {
  const std::lock_guard lock(mutex_);
  details.insert(std::move(line));
}

void Ledger::remark(std::string sentence) {
  const std::lock_guard lock(mutex_);
  remarks.insert(std::move(sentence));
}

} // namespace doclint
