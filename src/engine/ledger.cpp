#include "doclint/engine/ledger.h"

#include <algorithm>

namespace doclint {

void Ledger::add(FileRecord record) {
  const std::lock_guard lock(mutex_);
  links += record.links;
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

void Ledger::count_links(std::size_t count) {
  const std::lock_guard lock(mutex_);
  links += count;
}

void Ledger::remark(std::string sentence) {
  const std::lock_guard lock(mutex_);
  remarks.insert(std::move(sentence));
}

} // namespace doclint
