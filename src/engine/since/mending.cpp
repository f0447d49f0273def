#include "mending.h"

#include "../notebook_file.h"
#include "doclint/fix/retarget.h"
#include "doclint/fs/overlay.h"
#include "doclint/history/respellings.h"
#include "side_run.h"

#include <algorithm>

namespace doclint {
namespace {

/// Each costs a run of the renderers that have a link left to mend.
constexpr std::size_t most_trials = 6;

std::vector<std::string> respellings_of(const WaitingLink& waiting, const WaitingFile& file,
                                        const Changes& changes) {
  const Target& old = *waiting.old_target;
  const std::string& written = waiting.resolved.link.target;
  const Move page{file.old_path, file.path};
  const Move target{old.file, changes.new_path_of(old.file)};
  if (target.to.empty()) {
    return {};
  }
  std::vector<std::string> paths;
  if (page.from != page.to || target.from != target.to) {
    paths = respellings_after(written, page, target);
  }
  const std::optional<Renaming> renaming = changes.renaming_of(old, written);
  if (!renaming) {
    return paths;
  }
  paths.push_back(written);
  std::vector<std::string> renamed;
  for (const std::string& path : paths) {
    std::ranges::move(respellings_after(path, *renaming), std::back_inserter(renamed));
  }
  return renamed;
}

/// One respelling, laid into its file.
struct Attempt {
  Edit edit;
  std::string respelling;
  std::string wanted_file;
  /// A link waits once for each renderer that finds fault with it.
  std::vector<WaitingLink*> links{};
  bool holds = false;
  bool is_dead = false;
};

/// By where the link starts.
using Attempts = std::map<std::size_t, Attempt>;

/// Returns the edited text, and moves the attempts to where their links start in it.
std::string lay_into(std::string_view text, Attempts& attempts) {
  std::string edited;
  std::size_t copied = 0;
  Attempts moved;
  for (auto& [start, attempt] : attempts) {
    if (start >= copied) {
      const std::size_t new_start = edited.size() + start - copied;
      edited.append(text.substr(copied, attempt.edit.span.begin - copied))
          .append(attempt.edit.text);
      copied = attempt.edit.span.end;
      moved.emplace(new_start, std::move(attempt));
    }
  }
  attempts = std::move(moved);
  return edited.append(text.substr(copied));
}

class Trial {
public:
  Trial(const Run& run, const Changes& changes) : run_(run), changes_(changes) {}

  void add(WaitingFile& file, std::size_t round) {
    for (WaitingLink& waiting : file.links) {
      if (!waiting.mended.empty() || round >= waiting.respellings.size()) {
        continue;
      }
      const Link& link = waiting.resolved.link;
      const std::string& respelling = waiting.respellings[round];
      if (std::optional<Edit> edit = retargeting(link, file.text, respelling)) {
        Attempt attempt{*edit, respelling, changes_.new_path_of(waiting.old_target->file)};
        attempts_[file.path]
            .emplace(link.span.begin, attempt)
            .first->second.links.push_back(&waiting);
        texts_[file.path] = file.text;
        renderers_.insert(file.renderer);
      }
    }
  }

  void run(std::span<const Input> inputs) {
    if (attempts_.empty()) {
      return;
    }
    Overlay edited(&run_.files());
    for (auto& [path, attempts] : attempts_) {
      std::string text = lay_into(texts_[path], attempts);
      if (is_notebook(path)) {
        std::vector<Edit> edits;
        for (const auto& [start, attempt] : attempts) {
          edits.push_back(attempt.edit);
        }
        text = NotebookFile(run_.files(), path).edited(edits);
      }
      edited.put(path, std::move(text));
    }
    SideRun(run_, edited).check(inputs, renderers_, std::identity{}, [&](const CheckedFile& file) {
      observe(file);
    });
    for (const auto& [path, attempts] : attempts_) {
      for (const auto& [start, attempt] : attempts) {
        for (WaitingLink* waiting : attempt.links) {
          waiting->mended = attempt.holds && !attempt.is_dead ? attempt.respelling : "";
        }
      }
    }
  }

private:
  void observe(const CheckedFile& file) {
    const auto attempts = attempts_.find(file.path);
    if (attempts == attempts_.end()) {
      return;
    }
    const std::lock_guard lock(observing_);
    for (const ResolvedLink& resolved : file.links) {
      const auto found = attempts->second.find(resolved.link.span.begin);
      if (found != attempts->second.end() && resolved.resolution) {
        Attempt& attempt = found->second;
        const Target* target = resolved.resolution->target();
        attempt.holds = attempt.holds || (target != nullptr && target->file == attempt.wanted_file);
        attempt.is_dead = attempt.is_dead || resolved.resolution->is_dead();
      }
    }
  }

  const Run& run_;
  const Changes& changes_;
  StringMap<Attempts> attempts_;
  StringMap<std::string_view> texts_;
  std::set<std::size_t> renderers_;
  std::mutex observing_;
};

} // namespace

void find_mends(const Run& run, std::span<const Input> inputs, const Changes& changes,
                std::span<WaitingFile> files) {
  for (WaitingFile& file : files) {
    for (WaitingLink& waiting : file.links) {
      if (waiting.old_target) {
        waiting.respellings = respellings_of(waiting, file, changes);
      }
    }
  }
  for (std::size_t round = 0; round < most_trials; ++round) {
    Trial trial(run, changes);
    for (WaitingFile& file : files) {
      trial.add(file, round);
    }
    trial.run(inputs);
  }
}

} // namespace doclint
