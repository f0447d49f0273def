#pragma once

#include "doclint/base/suggestion.h"
#include "doclint/core/reasons.h"

#include <memory>
#include <optional>
#include <string>
#include <variant>

namespace doclint {

/// What a link leads to. A key costs little, and compares between two versions of a file.
struct Target {
  std::string file;  ///< a path or a URL; empty for what the renderer itself defines
  std::string key{}; ///< an id, label or qualified name; empty for the whole file
};

enum class Fault : std::uint8_t {
  missing_file,
  missing_anchor,
  missing_name,
  ambiguous_name,
  private_name, ///< it exists, but gets no page
  duplicate,    ///< a definition whose name is also defined elsewhere
  gone,         ///< an http(s) link that is dead
  unverified,   ///< an http(s) link whose server gave no usable answer
  moved,        ///< an http(s) link that works through a permanent redirect
};

/// What is wrong with a link.
struct Problem {
  Fault fault;
  /// Names the thing, with no capital and no full stop: `setup.html has no anchor "instal"`.
  std::string message;
  /// What to write in place of the target. It is shown as a did-you-mean.
  Suggestion suggestion{};
  /// The way out, where a suggestion does not say it.
  std::string help{};
  /// Findings in built output that share a rule and a group are one entry in the text report.
  /// Left empty, the group is the target.
  std::string group{};
  /// The file that is missing, if that is what is wrong. A submodule or a build may yet supply it.
  std::string path{};
  /// Only some of the readers meet it, so it is a warning at most.
  bool is_mild = false;
};

/// Where the cause of a doubt stands.
struct Place {
  std::string path;         ///< empty for `the_link_itself`
  std::uint32_t offset = 0; ///< in the text as `read_text` gives it
  std::uint32_t line = 0;   ///< used in place of the offset, where a library gives only this
};
/// The cause of a doubt that the link's own spelling raises, as `{{ version }}` does.
inline const Place the_link_itself{};

/// The evidence for leaving a link unjudged.
struct Doubt {
  Doubt(Reason why, Place where, std::string who = {})
      : reason(why), cause(std::move(where)), supplier(std::move(who)) {}

  Reason reason;
  Place cause;
  /// The extension, plugin, hook or macro, as `adds-no-names` would list it; else empty.
  std::string supplier;
};

/// What looking up a link gave: it holds, is dead, or is unjudged. Only the functions below make
/// one, and nothing changes it, so there is no doubt without a reason and a cause.
class Resolution {
public:
  /// Null unless it holds.
  const Target* target() const { return std::get_if<Target>(&answer_); }
  /// Null unless it is unjudged.
  const Doubt* doubt() const { return std::get_if<Doubt>(&answer_); }
  /// That of a dead link, what an unjudged one is suspected of, or the flaw of one that holds.
  const Problem* problem() const { return problem_.get(); }

  bool holds() const { return target() != nullptr; }
  bool is_dead() const { return std::holds_alternative<std::monostate>(answer_); }
  bool is_unjudged() const { return doubt() != nullptr; }
  /// Whether that is its problem, be it certain or suspected.
  bool has(Fault fault) const { return problem_ && problem_->fault == fault; }

private:
  using Answer = std::variant<std::monostate, Target, Doubt>;
  Resolution(Answer answer, std::optional<Problem> problem);

  friend Resolution holds(Target target, std::optional<Problem> flaw);
  friend Resolution dead(Problem problem);
  friend Resolution unjudged(Doubt doubt, std::optional<Problem> suspected);

  Answer answer_;
  std::shared_ptr<const Problem> problem_;
};

Resolution holds(Target target, std::optional<Problem> flaw = {});
Resolution dead(Problem problem);
/// A suspected problem is reported as a note. Without one, the link is only counted.
Resolution unjudged(Doubt doubt, std::optional<Problem> suspected = {});

/// Dead, or a note if there is a doubt.
Resolution dead_unless(const std::optional<Doubt>& doubt, Problem problem);
/// The same, but a typo of a real name is dead whatever else might supply names.
/// `written` is what the problem's suggestion would replace.
Resolution dead_unless_supplied(const std::optional<Doubt>& doubt, Problem problem,
                                std::string_view written);
/// The same answer, with its problem worded anew.
Resolution with_problem(const Resolution& resolution, Problem problem);
/// Makes a note of a dead link if there is a doubt, and leaves any other as it is.
Resolution softened(const std::optional<Doubt>& doubt, Resolution resolution);

} // namespace doclint
