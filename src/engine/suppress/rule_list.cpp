#include "suppression.h"

#include "doclint/base/nearest.h"
#include "doclint/base/strings.h"
#include "doclint/rules/rule.h"

#include <algorithm>

// The rules that a suppression names. One that is overlooked would leave it covering every rule.
namespace doclint::suppress {
namespace {

std::string letters_of(std::string_view word) {
  std::string letters = ascii_lower(word);
  std::erase_if(letters, [](char c) { return !is_alnum(c); });
  return letters;
}

/// The rule that `bare_url`, `Bare-URL` or `BareUrl` means; empty if there is none.
std::string_view rule_spelled(std::string_view word) {
  const std::string letters = letters_of(word);
  for (const Rule* rule : all_rules()) {
    if (letters_of(rule->name) == letters) {
      return rule->name;
    }
  }
  return {};
}

/// The rule that `bare-ulr` or `no-bare-urls` is close to; empty if there is none.
std::string rule_near(std::string_view word) {
  const std::string letters = letters_of(word);
  std::vector<std::string_view> names;
  for (const Rule* rule : all_rules()) {
    if (contains(letters, letters_of(rule->name))) {
      return std::string(rule->name);
    }
    names.push_back(rule->name);
  }
  return nearest_name(replace_all(ascii_lower(word), "_", "-"), names);
}

/// `written` is a view into `text`.
void add_rule(std::string_view text, std::string_view written, Suppression& suppression) {
  const std::string_view rule = rule_spelled(written);
  suppression.rules.push_back(rule.empty() ? written : rule);
  suppression.span.end = span_within(text, written).end;
  if (rule.empty()) {
    suppression.mistake = unknown_word(written, "rule", rule_near(written));
  }
}

std::string_view take_any_word(std::string_view& rest) {
  rest.remove_prefix(static_cast<std::size_t>(std::ranges::find_if(rest, is_word) - rest.begin()));
  return take_word(rest, {});
}

/// After other punctuation a reason may follow, as in `ignore (made by the release)`, so only
/// words that look like the names of rules count.
void read_rules_among_words(std::string_view text, std::string_view rest,
                            Suppression& suppression) {
  const std::string_view all = rest;
  for (auto word = take_any_word(rest); !word.empty(); word = take_any_word(rest)) {
    const bool is_compound = word.find_first_of("-_") != npos;
    if (!rule_spelled(word).empty() || (is_compound && !rule_near(word).empty())) {
      add_rule(text, word, suppression);
    }
  }
  if (suppression.rules.empty() && !rule_spelled(all).empty()) {
    suppression.rules.push_back(rule_spelled(all)); // `ignore: bare url`
  }
}

} // namespace

void read_rules(std::string_view text, std::string_view rest, Suppression& suppression) {
  std::string_view list = rest;
  for (std::string_view rule = take_word(list, " \t[="); !rule.empty();
       rule = trim_left(list).starts_with(',') ? take_word(list, " \t,") : "") {
    add_rule(text, rule, suppression);
  }
  if (suppression.rules.empty()) {
    read_rules_among_words(text, rest, suppression);
  }
}

} // namespace doclint::suppress
