#include "doclint/fs/ignore_rules.h"

#include "doclint/base/glob.h"
#include "doclint/base/paths.h"
#include "doclint/base/strings.h"

#include <re2/re2.h>
#include <re2/set.h>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace doclint {
namespace {

constexpr std::string_view glob_syntax = "*?[\\";

RE2::Options byte_options() {
  RE2::Options options(RE2::Latin1); // git compares bytes
  options.set_dot_nl(true);
  options.set_log_errors(false);
  options.set_max_mem(std::int64_t{256} << 20U);
  return options;
}

/// Null if the glob is not valid.
std::unique_ptr<RE2> compile_glob(std::string_view glob) {
  const std::optional<std::string> regex = regex_of_glob(glob, GlobSyntax::git);
  auto compiled = regex ? std::make_unique<RE2>(*regex, byte_options()) : nullptr;
  return compiled && compiled->ok() ? std::move(compiled) : nullptr;
}

std::string_view without_trailing_spaces(std::string_view line) {
  while (line.ends_with(' ') && !line.ends_with("\\ ")) {
    line.remove_suffix(1);
  }
  return line;
}

std::vector<std::string_view> patterns_in(std::string_view lines) {
  std::vector<std::string_view> patterns = split(lines, '\n');
  std::erase_if(patterns,
                [](std::string_view line) { return trim(line).empty() || line.starts_with('#'); });
  return patterns;
}

} // namespace

struct IgnoreRules::Pattern {
  struct Compiled {
    std::once_flag once;
    std::unique_ptr<RE2> regex;
  };

  explicit Pattern(std::string_view line)
      : negated(line.starts_with('!')), directories_only(line.ends_with('/')) {
    line.remove_prefix(negated ? 1 : 0);
    line.remove_suffix(directories_only ? 1 : 0);
    anchored = contains(line, '/');
    glob = line.substr(line.starts_with('/') ? 1 : 0);
    head = std::min(glob.find_first_of(glob_syntax), glob.size());
    tail = head == glob.size() ? 0 : glob.size() - 1 - glob.find_last_of("*?]\\/");
    tail = std::min(tail, glob.size() - head);
  }

  // The literal ends turn down nearly every path, so most patterns are never compiled.
  bool matches(std::string_view text) const {
    const std::string_view written = glob;
    if (head == written.size()) {
      return text == written;
    }
    if (!text.starts_with(written.substr(0, head)) ||
        !text.ends_with(written.substr(written.size() - tail))) {
      return false;
    }
    std::call_once(compiled->once, [&] { compiled->regex = compile_glob(glob); });
    return compiled->regex &&
           RE2::FullMatch(re2::StringPiece(text.data(), text.size()), *compiled->regex);
  }

  bool negated;
  bool directories_only;
  bool anchored;
  std::string glob;
  std::size_t head; ///< literal bytes at the start
  std::size_t tail; ///< literal bytes at the end
  std::unique_ptr<Compiled> compiled = std::make_unique<Compiled>();
};

/// Trying each pattern on each path grows with their product, and an automaton does not. Building
/// one takes about as long as a thousand such tries, so a hook's few questions go without.
struct IgnoreRules::Automata {
  /// Globs that are matched in one pass over a path.
  struct GlobAutomaton {
    RE2::Set set{byte_options(), RE2::ANCHOR_BOTH};
    std::vector<std::size_t> patterns; ///< by their number in `set`

    void add(std::string_view glob, std::size_t pattern) {
      const std::optional<std::string> regex = regex_of_glob(glob, GlobSyntax::git);
      if (regex && set.Add(*regex, nullptr) >= 0) {
        patterns.push_back(pattern);
      }
    }
    void match(std::string_view path, std::vector<std::size_t>& matching) const {
      std::vector<int> numbers;
      set.Match({path.data(), path.size()}, &numbers);
      for (const int number : numbers) {
        matching.push_back(patterns[static_cast<std::size_t>(number)]);
      }
    }
  };

  static constexpr std::size_t least_patterns = 64;
  static constexpr std::size_t least_questions = 1000;

  bool are_ready_for(const std::vector<Pattern>& patterns) {
    if (patterns.size() < least_patterns || ++questions < least_questions) {
      return false;
    }
    std::call_once(built, [&] {
      for (std::size_t at = 0; at < patterns.size(); ++at) {
        const std::string_view glob = patterns[at].glob;
        const bool has_any_start = glob.starts_with("**/");
        (patterns[at].anchored && !has_any_start ? from_top : from_any_depth)
            .add(glob.substr(has_any_start ? 3 : 0), at);
      }
      are_compiled = from_top.set.Compile() && from_any_depth.set.Compile();
    });
    return are_compiled;
  }

  std::vector<std::size_t> matching(std::string_view path) const {
    std::vector<std::size_t> found;
    from_top.match(path, found);
    for (std::size_t slash = 0; slash != npos; path.remove_prefix(slash + 1)) {
      from_any_depth.match(path, found);
      slash = path.find('/');
    }
    std::ranges::sort(found);
    return found;
  }

  std::atomic<std::size_t> questions = 0;
  std::once_flag built;
  bool are_compiled = false;
  GlobAutomaton from_top;
  /// With `**/` left out, RE2 can merge the starts that patterns share.
  GlobAutomaton from_any_depth;
};

IgnoreRules::IgnoreRules(std::string_view lines) : IgnoreRules(patterns_in(lines)) {
  for (const std::string_view pattern : patterns_in(lines)) {
    offsets_.push_back(static_cast<std::size_t>(pattern.data() - lines.data()));
  }
}

IgnoreRules::IgnoreRules(std::span<const std::string_view> patterns)
    : automata_(std::make_unique<Automata>()) {
  for (const std::string_view pattern : patterns) {
    patterns_.emplace_back(without_trailing_spaces(pattern));
  }
}
IgnoreRules::IgnoreRules(IgnoreRules&&) noexcept = default;
IgnoreRules& IgnoreRules::operator=(IgnoreRules&&) noexcept = default;
IgnoreRules::~IgnoreRules() = default;

std::vector<IgnoreRules::Match> IgnoreRules::matches(std::string_view path,
                                                     bool is_directory) const {
  std::vector<Match> found;
  const auto add = [&](std::size_t at) {
    if (is_directory || !patterns_[at].directories_only) {
      found.push_back({at, !patterns_[at].negated});
    }
  };
  if (automata_->are_ready_for(patterns_)) {
    std::ranges::for_each(automata_->matching(path), add);
    return found;
  }
  const std::string_view name = file_name_of(path);
  for (std::size_t at = 0; at < patterns_.size(); ++at) {
    if (patterns_[at].matches(patterns_[at].anchored ? path : name)) {
      add(at);
    }
  }
  return found;
}

std::optional<bool> IgnoreRules::verdict(std::string_view path, bool is_directory) const {
  const std::vector<Match> found = matches(path, is_directory);
  return found.empty() ? std::nullopt : std::optional(found.back().ignores);
}

bool IgnoreRules::covers(std::string_view path, bool is_directory) const {
  for (std::size_t slash = path.find('/'); slash != npos; slash = path.find('/', slash + 1)) {
    if (verdict(path.substr(0, slash), true).value_or(false)) {
      return true;
    }
  }
  return verdict(path, is_directory).value_or(false);
}

bool IgnoreRules::is_valid(std::string_view pattern) {
  return !trim(pattern).empty() && compile_glob(pattern) != nullptr;
}

} // namespace doclint
