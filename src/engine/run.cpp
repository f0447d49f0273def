#include "doclint/core/context.h"

#include "anchor_cache.h"
#include "doclint/base/paths.h"
#include "doclint/core/draft.h"
#include "doclint/core/own_report.h"
#include "doclint/engine/ledger.h"
#include "doclint/engine/policy.h"
#include "doclint/engine/progress.h"
#include "doclint/fs/checkout.h"
#include "doclint/fs/file_system.h"
#include "skipped_files.h"

#include <sched.h>

#include <algorithm>

namespace doclint {
namespace {

constexpr unsigned most_threads = 256;
thread_local bool is_worker = false;

/// A container may be given fewer cores than its machine has.
unsigned usable_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0
             ? static_cast<unsigned>(CPU_COUNT(&cores))
             : std::thread::hardware_concurrency();
}

std::vector<std::string> inputs_and_sources(const Settings& settings) {
  std::vector<std::string> paths = settings.paths;
  if (paths.empty()) {
    paths.push_back(settings.working_directory);
  }
  paths.insert(paths.end(), settings.sources.begin(), settings.sources.end());
  return paths;
}

} // namespace

struct Run::Parts {
  Run& run;
  const Settings& settings;
  Progress& progress;
  FileTree tree{};
  Checkout checkout{tree, settings.checkout, settings.named_paths, inputs_and_sources(settings)};
  SkippedFiles skipped{};
  std::atomic<std::size_t> reports = 0;
  AnchorCache anchors{run};
  LinkResolver links{settings, tree, anchors};
  Policy policy{settings};
  Ledger ledger{};
  unsigned threads =
      std::clamp(settings.jobs != 0 ? settings.jobs : usable_cores(), 1U, most_threads);
};

Run::Run(const Settings& settings, Progress& progress)
    : parts_(new Parts{*this, settings, progress}) {}
Run::~Run() = default;

const Settings& Run::settings() const { return parts_->settings; }
const FileTree& Run::tree() const { return parts_->tree; }
const Checkout& Run::checkout() const { return parts_->checkout; }
SkippedFiles& Run::skipped() const { return parts_->skipped; }
const LinkResolver& Run::links() const { return parts_->links; }
AnchorSource& Run::anchors() const { return parts_->anchors; }
const Policy& Run::policy() const { return parts_->policy; }
Ledger& Run::ledger() const { return parts_->ledger; }
Progress& Run::progress() const { return parts_->progress; }
unsigned Run::threads() const { return parts_->threads; }

void Run::for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
  if (is_worker || count <= 1) {
    for (std::size_t index = 0; index < count; ++index) {
      work(index);
    }
    return;
  }
  std::atomic<std::size_t> next = 0;
  std::mutex failing;
  std::exception_ptr failure;
  const auto take_work = [&] {
    is_worker = true;
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        work(index);
      }
    } catch (...) {
      const std::lock_guard lock(failing);
      failure = std::current_exception();
      next = count;
    }
    is_worker = false;
  };
  {
    std::vector<std::jthread> others(std::min<std::size_t>(threads(), count) - 1);
    std::ranges::generate(others, [&] { return std::jthread(take_work); });
    take_work();
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

void Run::for_each_text(std::span<const Input> inputs,
                        const std::function<void(const Input&, const std::string&)>& work) {
  for_each(inputs.size(), [&](std::size_t index) {
    if (const std::optional<std::string> text = read(inputs[index])) {
      work(inputs[index], *text);
    }
  });
}

bool Run::may_quote(const std::string& path) const {
  const Standing standing = checkout().standing_of(path);
  if (standing != Standing::inside) {
    skipped().add(path, why_skipped(standing));
  }
  return standing == Standing::inside;
}

bool Run::passes_over_report(std::string_view text) {
  const bool is_report = is_own_report(text.substr(0, 512));
  parts_->reports += is_report ? 1 : 0;
  return is_report;
}

std::size_t Run::reports_passed_over() const { return parts_->reports; }

std::optional<std::string> Run::read(const Input& input) {
  progress().advance();
  try {
    std::string text = read_text(input.path());
    if (input.format == Format::markdown && passes_over_report(text)) {
      return std::nullopt;
    }
    return text;
  } catch (const FileError& error) {
    report_unreadable(input.path(), input.format, error.what());
    return std::nullopt;
  }
}

void Run::report_unreadable(const std::string& path, Format format, std::string reason) {
  FileJudge(*this, path, "", format).unreadable({}, "cannot be read: " + std::move(reason));
}

void Run::remark(std::string sentence) { ledger().remark(std::move(sentence)); }

std::string Run::root_for(const Input& input) const {
  if (!settings().root.empty()) {
    return settings().root;
  }
  const std::string directory = input.entry->parent()->path();
  if (!is_built(input.format)) {
    if (std::string top = tree().git_root(directory); !top.empty()) {
      return top;
    }
  }
  if (input.named_directory != nullptr) {
    return input.named_directory->path();
  }
  const std::string& working = settings().working_directory;
  return is_within(directory, working) ? working : directory;
}

std::string Run::shown(std::string_view path) const {
  return relative_path(path, settings().working_directory);
}

} // namespace doclint
