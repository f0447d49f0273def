#include "run.h"

#include "doclint/core/own_report.h"
#include "doclint/core/published_site.h"
#include "doclint/fs/cores.h"
#include "doclint/syntax/formats/formats.h"
#include "judging.h"
#include "notebook_file.h"

#include <algorithm>
#include <future>
#include <utility>

namespace doclint {
namespace {

constexpr unsigned most_threads = 256;
constexpr std::size_t least_nested_count = 64;
thread_local bool is_worker = false;

/// Returns an exception that `work` threw, after which no more work is begun.
std::exception_ptr work_in_team(unsigned threads, std::size_t count,
                                const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  std::mutex failing;
  std::exception_ptr failure;
  const auto take_work = [&] {
    const bool was_worker = std::exchange(is_worker, true);
    try {
      for (std::size_t index = next++; index < count; index = next++) {
        work(index);
      }
    } catch (...) {
      const std::lock_guard lock(failing);
      failure = std::current_exception();
      next = count;
    }
    is_worker = was_worker;
  };
  std::vector<std::future<void>> others(std::min<std::size_t>(threads, count) - 1);
  std::ranges::generate(others, [&] { return std::async(std::launch::async, take_work); });
  take_work();
  std::ranges::for_each(others, &std::future<void>::wait);
  return failure;
}

} // namespace

Checkout checkout_of(const Settings& settings, const FileTree& tree) {
  std::vector<std::string> inputs = settings.paths;
  if (inputs.empty()) {
    inputs.push_back(settings.working_directory);
  }
  inputs.insert(inputs.end(), settings.sources.begin(), settings.sources.end());
  return {tree, settings.checkout, settings.named_paths, inputs};
}

Run::Run(const Settings& settings, const FileTree& tree, Progress& progress, FileObserver observer)
    : settings_(settings), tree_(tree), progress_(progress), observer_(std::move(observer)),
      checkout_(checkout_of(settings, tree)), policy_(*this),
      threads_(std::clamp(settings.jobs != 0 ? settings.jobs : usable_cores(), 1U, most_threads)),
      renderers_(make_renderers(*this)) {}

bool Run::wants(Extra extra) const {
  if (extra == Extra::prose) {
    return policy_.may_report("bare-url", Reach::strict) ||
           policy_.may_report("unescaped-brackets", Reach::strict);
  }
  if (extra == Extra::duplicate_ids) {
    return policy_.may_report("duplicate-anchor", Reach::selected);
  }
  if (extra == Extra::orphans) {
    return policy_.may_report("orphan-file", Reach::always);
  }
  if (extra == Extra::unjudged) {
    return observer_ != nullptr || policy_.may_report("unjudged-link", Reach::always);
  }
  return observer_ != nullptr;
}

void Run::for_each(std::size_t count, const std::function<void(std::size_t)>& work) const {
  // A large nested call builds an index, for which the other workers wait. Only one at a time gets
  // a team, so that threads do not multiply.
  const bool gets_nested_team =
      is_worker && count >= least_nested_count && !has_nested_team_.exchange(true);
  const bool works_alone = count <= 1 || (is_worker && !gets_nested_team);
  if (works_alone) {
    for (std::size_t index = 0; index < count; ++index) {
      work(index);
    }
    return;
  }
  const std::exception_ptr failure = work_in_team(threads(), count, work);
  if (gets_nested_team) {
    has_nested_team_ = false;
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

bool Run::may_quote(const std::string& path) const {
  const Standing standing = checkout_.standing_of(path);
  if (standing != Standing::inside) {
    skipped_.add(path, why_skipped(standing));
  }
  return standing == Standing::inside;
}

bool Run::accept(std::string_view text) const {
  progress_.advance();
  const bool is_report = is_own_report(text.substr(0, 512));
  if (is_report) {
    ++own_reports_;
  }
  return !is_report;
}

std::optional<std::string> Run::read(const Input& input) const {
  try {
    std::string text = files().read_text(input.path());
    return accept(may_be_report(input.format) ? text : std::string_view())
               ? std::optional(std::move(text))
               : std::nullopt;
  } catch (const FileError& error) {
    report_unreadable(input.path(), error.what());
    return std::nullopt;
  }
}

std::string Run::text_of(const std::string& path, Format format) const {
  const auto decode = format_syntax(format).decode;
  return decode != nullptr ? decode(files().read_bytes(path), path) : files().read_text(path);
}

const PageAnchors* Run::anchors_of(const std::string& path, Host host) const {
  const auto ask_renderers = [&]() -> std::optional<PageAnchors> {
    try {
      for (const std::unique_ptr<Renderer>& renderer : renderers_) {
        if (std::optional<PageAnchors> anchors = renderer->anchors_of(path, host)) {
          return anchors;
        }
      }
      return std::nullopt;
    } catch (const FileError&) {
      return PageAnchors{.file = path, .doubt = Doubt{Reason::unread_text, {path}}};
    }
  };
  const auto& anchors = anchors_.get(static_cast<char>(host) + path, ask_renderers);
  return anchors ? &*anchors : nullptr;
}

std::vector<PublishedSite> Run::sites_in(const Entry& directory) const {
  std::vector<PublishedSite> sites;
  for (const std::unique_ptr<Renderer>& renderer : renderers_) {
    renderer->sites_in(directory, sites);
  }
  return sites;
}

const Entry* Run::sources_of(const Entry& output) const {
  for (const std::unique_ptr<Renderer>& renderer : renderers_) {
    if (const Entry* sources = renderer->sources_of(output)) {
      return sources;
    }
  }
  return nullptr;
}

std::uint32_t Run::line_in_file(const std::string& path, std::uint32_t line) const {
  if (!is_notebook(path)) {
    return line;
  }
  const std::vector<std::uint32_t>& numbers =
      notebook_lines_.get(path, [&] { return NotebookFile(files(), path).line_numbers(); });
  return numbers[std::min<std::size_t>(line, numbers.size()) - 1];
}

std::string Run::shown_place(const Place& place) const {
  const auto find_starts = [&] {
    std::string text = files().try_read_text(place.path).value_or("");
    if (is_notebook(place.path)) {
      text = std::string(read_notebook(text).text.text());
    }
    std::vector<std::uint32_t> starts{0};
    for (std::size_t end = text.find('\n'); end != npos; end = text.find('\n', end + 1)) {
      starts.push_back(static_cast<std::uint32_t>(end + 1));
    }
    return starts;
  };
  std::ptrdiff_t line = std::max(place.line, 1U);
  if (place.line == 0 && place.offset > 0) {
    const std::vector<std::uint32_t>& starts = line_starts_.get(place.path, find_starts);
    const auto in_text = std::ranges::upper_bound(starts, place.offset) - starts.begin();
    line = line_in_file(place.path, static_cast<std::uint32_t>(in_text));
  }
  return shown(place.path) + ':' + std::to_string(line);
}

void Run::describe(std::string line) const {
  if (settings_.verbose) {
    ledger_.describe(std::move(line));
  }
}

void Run::report(const CheckedFile& file) const {
  if (observer_) {
    observer_(file);
  }
  if (judge_) {
    judge_(file);
  } else {
    judge_file(*this, file);
  }
}

} // namespace doclint
