#pragma once

#include "doclint/engine/lint.h"
#include "doclint/fs/checkout.h"
#include "doclint/renderers/registry.h"
#include "ledger.h"
#include "policies.h"
#include "skipped_files.h"

namespace doclint {

/// One run: the context of its renderers, and what the engine's own steps share.
class Run final : public Context {
public:
  Run(const Settings& settings, const FileTree& tree, Progress& progress, FileObserver observer);

  const Settings& settings() const override { return settings_; }
  bool wants(Extra extra) const override;
  const FileTree& tree() const override { return tree_; }
  bool may_quote(const std::string& path) const override;
  std::optional<std::string> read(const Input& input) const override;
  bool accept(std::string_view text) const override;
  const PageAnchors* anchors_of(const std::string& path, Host host) const override;
  std::vector<PublishedSite> sites_in(const Entry& directory) const override;
  const Entry* sources_of(const Entry& output) const override;
  unsigned threads() const override { return threads_; }
  void for_each(std::size_t count, const std::function<void(std::size_t)>& work) const override;
  void report(const CheckedFile& file) const override;
  void count(const LinkCounts& counts) const override { ledger_.count(counts); }
  void remark(std::string sentence) const override { ledger_.remark(std::move(sentence)); }
  void describe(std::string line) const override;

  /// Has `report` hand files to `judge` in place of the rules, or with none, to the rules again.
  /// Not while a renderer checks.
  void judge_with(FileObserver judge) const { judge_ = std::move(judge); }

  const Renderers& renderers() const { return renderers_; }
  const Checkout& checkout() const { return checkout_; }
  const Policies& policy() const { return policy_; }
  Ledger& ledger() const { return ledger_; }
  SkippedFiles& skipped() const { return skipped_; }
  Progress& progress() const { return progress_; }
  /// The inputs that turned out to be doclint's own reports.
  std::size_t own_reports() const { return own_reports_; }
  /// The text that the spans of a file's findings index. Throws FileError.
  std::string text_of(const std::string& path, Format format) const;
  /// "docs/conf.py:12"
  std::string shown_place(const Place& place) const;
  /// The same number, but for a line in the text of a notebook's cells.
  std::uint32_t line_in_file(const std::string& path, std::uint32_t line) const;

private:
  const Settings& settings_;
  const FileTree& tree_;
  Progress& progress_;
  FileObserver observer_;
  mutable FileObserver judge_;
  Checkout checkout_;
  Policies policy_;
  unsigned threads_;
  mutable std::atomic<bool> has_nested_team_ = false;
  mutable Ledger ledger_;
  mutable SkippedFiles skipped_;
  mutable std::atomic<std::size_t> own_reports_ = 0;
  mutable OnceMap<std::optional<PageAnchors>> anchors_;
  /// Where each line starts, for the files that cause doubts.
  mutable OnceMap<std::vector<std::uint32_t>> line_starts_;
  mutable OnceMap<std::vector<std::uint32_t>> notebook_lines_;
  Renderers renderers_;
};

/// The boundary that the settings describe.
Checkout checkout_of(const Settings& settings, const FileTree& tree);

} // namespace doclint
