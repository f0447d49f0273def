#pragma once

#include "notebook_file.h"
#include "run.h"

namespace doclint {

/// The one place that builds findings: it asks the rules about the links of one file, and applies
/// the settings to their complaints. One thread uses it.
class FindingBuilder {
public:
  /// `text`, which the links' spans index, is needed for fixes, and must outlive this object.
  FindingBuilder(const Run& run, const std::string& path, Format format, std::string_view text,
                 bool may_have_suppressions);

  /// Returns whether a finding came of it. `place` is asked only then.
  bool apply_rules(const ResolvedLink& resolved, const std::function<Location()>& place);
  /// Tells the baseline how a link that it may hold was resolved.
  void observe(const Link& link, const Resolution& resolution) const;
  /// Says that another run may report these space-separated rules at `span`, so that a
  /// suppression of them is not unused.
  void withhold(std::string_view rules, Span span);
  void count(const Resolution& resolution) { record_.links.add(resolution); }
  /// Hands what was built to the run's ledger.
  void finish() { run_.ledger().add(std::move(record_)); }

  const FilePolicy& policy() const { return policy_; }
  const LineIndex& lines() { return lines_ ? *lines_ : lines_.emplace(text_); }

private:
  void add(const Rule& rule, Complaint complaint, const ResolvedLink& resolved,
           const std::function<Location()>& place);
  void observe(const Link& link, Observation observation) const;
  void offer_suggestion(const Link& link, Trust trust, Finding& finding);
  std::optional<Fix> fix_of(std::vector<Edit> edits);
  const NotebookFile& notebook() {
    return notebook_ ? *notebook_ : notebook_.emplace(run_.files(), record_.path);
  }

  const Run& run_;
  Format format_;
  std::string_view text_;
  FilePolicy policy_;
  FileRecord record_;
  WatchedFile* watched_;
  std::optional<LineIndex> lines_;
  std::optional<std::uint64_t> text_hash_;
  std::optional<NotebookFile> notebook_;
};

} // namespace doclint
