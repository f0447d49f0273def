#pragma once

#include "doclint/core/checked_file.h"
#include "doclint/core/context.h"

// The mutable resolution of renderers that do not name their reasons yet.
namespace doclint {

enum class Outcome : std::uint8_t {
  missing_file,
  missing_anchor,
  missing_name,
  duplicate,
  unknown,
  found
};

struct Draft {
  Outcome outcome = Outcome::unknown;
  std::string problem{};
  std::string suggestion{};
  std::string help{};
  std::string cause{};
  bool doubtful = false;

  operator Resolution() const {
    const Doubt doubt{Reason::unknown_page, the_link_itself};
    if (outcome == Outcome::found) {
      return holds({});
    }
    if (outcome == Outcome::unknown) {
      return unjudged(doubt);
    }
    return dead_unless(doubtful ? std::optional(doubt) : std::nullopt,
                       {static_cast<Fault>(outcome), problem, suggestion, help, cause});
  }
};

inline Draft found() { return {.outcome = Outcome::found}; }
inline Draft draft(const Resolution& resolution) {
  const Problem* problem = resolution.problem();
  if (problem == nullptr) {
    return resolution.holds() ? found() : Draft{};
  }
  return {static_cast<Outcome>(problem->fault),
          problem->message,
          problem->suggestion,
          problem->help,
          problem->group,
          resolution.is_unjudged()};
}
inline Draft draft(Problem problem) { return draft(dead(std::move(problem))); }

class FileJudge {
public:
  FileJudge(const Context& run, std::string path, std::string_view text, Format format)
      : run_(run), file_{std::move(path), text, format} {}
  FileJudge(const FileJudge&) = delete;
  ~FileJudge() { run_.report(file_); }

  void judge(const Link& link, const Draft& resolution = {}) {
    file_.links.push_back({link, Resolution(resolution)});
    if (link.kind == LinkKind::brackets || link.kind == LinkKind::accidental_link) {
      file_.links.back().resolution.reset();
    }
    if (resolution.problem.empty() && !resolution.help.empty() && !needs_resolution(link.kind)) {
      file_.links.back().link.advice = resolution.help;
    }
    if (resolution.doubtful) {
      file_.links.back().markup_doubt = Doubt{Reason::unknown_page, the_link_itself};
    }
  }
  void unreadable(Span span, std::string reason) { file_.add_unreadable(span, std::move(reason)); }

private:
  const Context& run_;
  CheckedFile file_;
};

} // namespace doclint
