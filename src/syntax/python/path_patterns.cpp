#include "path_patterns.h"

#include <algorithm>

namespace doclint::python {
namespace {

constexpr std::size_t most_patterns = 32;
constexpr std::size_t most_path_tokens = 64;
constexpr std::size_t longest_pattern = 256;

bool is_lone_name(Tokens tokens) {
  return tokens.size() == 1 && tokens[0].kind == Token::Kind::name;
}

/// `os.path.dirname(__file__)`, `Path(__file__).resolve().parent` and the like.
bool is_own_directory(Tokens tokens) {
  const auto count = [&](std::string_view words) {
    return std::ranges::count_if(tokens,
                                 [&](const Token& token) { return is_one_of(token.text, words); });
  };
  return count("__file__") == 1 && count("dirname parent") == 1 &&
         count("( ) . Path abspath absolute os path pathlib realpath resolve") + 2 ==
             std::ssize(tokens);
}

/// Puts `*` for each `{field}`, or with `%` as the sign for each `%s` and `%(field)s`.
std::string without_fields(std::string_view text, char sign) {
  std::string pattern;
  for (std::size_t at = text.find(sign); at != npos; at = text.find(sign)) {
    const std::size_t type = text.substr(at).starts_with("%(") ? text.find(')', at) : at;
    const std::size_t end = sign == '{' ? text.find('}', at) : text.find_first_of("sdfirx", type);
    pattern.append(text.substr(0, at)).append("*");
    text.remove_prefix(end == npos ? text.size() : end + 1);
  }
  return pattern.append(text);
}

/// The items of a tuple, list or dict that is written out; none for anything else.
std::vector<Tokens> written_items(Tokens tokens) {
  Tokens before;
  std::vector<Tokens> items = last_arguments(tokens, before);
  const auto is_spread = [](Tokens item) {
    return item.front().is("*") || split_at(item, "for").size() > 1;
  };
  return before.empty() && std::ranges::none_of(items, is_spread) ? items : std::vector<Tokens>();
}

} // namespace

std::vector<Tokens> last_arguments(Tokens tokens, Tokens& callee) {
  callee = tokens;
  if (tokens.size() < 2 || tokens.back().kind != Token::Kind::symbol ||
      !is_one_of(tokens.back().text, ") ] }")) {
    return {};
  }
  std::size_t open = tokens.size() - 2;
  while (open > 0 && tokens[open].depth > tokens.back().depth) {
    --open;
  }
  callee = tokens.first(open);
  std::vector<Tokens> arguments = split_at(tokens.subspan(open + 1, tokens.size() - open - 2), ",");
  std::erase_if(arguments, [](Tokens argument) { return argument.empty(); });
  return arguments;
}

std::vector<std::string> PathPatterns::of(Tokens expression) const {
  if (const auto known =
          is_lone_name(expression) ? patterns_.find(expression[0].text) : patterns_.end();
      known != patterns_.end()) {
    return known->second;
  }
  const std::string pattern = expression.size() > most_path_tokens ? "*" : pattern_of(expression);
  return {pattern.size() > longest_pattern ? "*" : pattern};
}

std::string PathPatterns::joined(std::span<const Tokens> parts, std::string_view separator) const {
  std::string pattern = pattern_of(parts.front());
  for (const Tokens part : parts.subspan(1)) {
    pattern.append(separator).append(pattern_of(part));
  }
  return pattern;
}

std::string PathPatterns::pattern_of(Tokens expression) const {
  const auto has = [&](std::string_view word) { return split_at(expression, word).size() > 1; };
  if (expression.empty() || has("if") || has("or") || has("and")) {
    return "*";
  }
  if (has("+") || has("/")) {
    return has("+") ? joined(split_at(expression, "+"), "")
                    : joined(split_at(expression, "/"), "/");
  }
  const Token& first = expression.front();
  if (is_lone_name(expression)) {
    const auto known = patterns_.find(first.text);
    return known != patterns_.end() && known->second.size() == 1 ? known->second.front() : "*";
  }
  if (expression.size() == 1) {
    return first.kind == Token::Kind::string ? first.text : without_fields(first.text, '{');
  }
  if (first.kind == Token::Kind::string && expression[1].is("%")) {
    return without_fields(first.text, '%');
  }
  if (is_own_directory(expression)) {
    return ".";
  }
  Tokens callee;
  const std::vector<Tokens> arguments = last_arguments(expression, callee);
  if (arguments.empty() || !expression.back().is(")")) {
    return "*";
  }
  if (callee.size() == 3 && first.kind == Token::Kind::string && callee[2].is("format")) {
    return without_fields(first.text, '{');
  }
  const bool joins =
      callee.empty() || is_one_of(callee.back().text, "Path abspath normpath str") ||
      (callee.size() > 2 && callee.back().is("join") && callee.last(3)[0].is("path"));
  return joins ? joined(arguments, "/") : "*";
}

void PathPatterns::add(const std::string& name, const std::vector<std::string>& patterns) {
  std::vector<std::string>& known = patterns_[name];
  for (const std::string& pattern : patterns) {
    if (std::ranges::count(known, pattern) == 0) {
      known.push_back(pattern);
    }
  }
  if (known.size() > most_patterns) {
    known = {"*"};
  }
}

void PathPatterns::forget(Tokens targets) {
  for (const Token& token : targets) {
    if (token.kind == Token::Kind::name) {
      patterns_[token.text] = {"*"};
      last_assigned_.erase(token.text);
    }
  }
}

void PathPatterns::bind(Tokens target, Tokens value) {
  if (is_lone_name(target)) {
    add(target[0].text, of(value));
    return;
  }
  const std::vector<Tokens> targets = written_items(target);
  const std::vector<Tokens> values = written_items(value);
  if (targets.empty() || targets.size() != values.size() || value.front().is("{")) {
    forget(target);
    return;
  }
  for (std::size_t at = 0; at < targets.size(); ++at) {
    bind(targets[at], values[at]);
  }
}

/// False unless the loop is over a list, or the `items()` of a dict, that is written out in full.
bool PathPatterns::bind_loop(Tokens target, Tokens source) {
  constexpr std::size_t tokens_of_items_call = 5;
  const bool takes_pairs = source.size() == tokens_of_items_call && source[2].is("items");
  std::size_t count = npos;
  if (takes_pairs || is_lone_name(source)) {
    const auto written = last_assigned_.find(source[0].text);
    const auto value = values_.find(source[0].text);
    if (written == last_assigned_.end() || value == values_.end() ||
        value->second.certainty != Certainty::exact) {
      return false;
    }
    source = written->second;
    count = value->second.items.size();
  }
  const std::vector<Tokens> items = source.size() > most_patterns * most_path_tokens
                                        ? std::vector<Tokens>()
                                        : written_items(source);
  const std::vector<Tokens> targets = split_at(target, ",");
  if (items.empty() || (count != npos && count != items.size()) ||
      takes_pairs != source.front().is("{") || targets.size() != (takes_pairs ? 2U : 1U)) {
    return false;
  }
  for (const Tokens item : items) {
    const std::vector<Tokens> values = split_at(item, ":");
    if (values.size() != targets.size()) {
      return false;
    }
    for (std::size_t at = 0; at < targets.size(); ++at) {
      bind(targets[at], values[at]);
    }
  }
  return true;
}

void PathPatterns::note(const Statement& statement, bool is_in_function) {
  const Tokens tokens = statement.tokens;
  const std::vector<Tokens> sides = split_at(tokens, "=");
  if (sides.size() == 2 && is_lone_name(sides[0])) {
    bind(sides[0], sides[1]);
    last_assigned_[tokens[0].text] = sides[1];
  } else if (const std::vector<Tokens> loop = split_at(tokens.subspan(1), "in");
             tokens[0].is("for") && loop.size() == 2 && tokens.back().is(":")) {
    // A function may run after its list has grown.
    if (is_in_function || !bind_loop(loop[0], loop[1].first(loop[1].size() - 1))) {
      forget(loop[0]);
    }
  } else if (tokens[0].is("def") || tokens[0].is("for")) {
    forget(tokens);
  } else if (sides.size() > 1) {
    forget(tokens.first(tokens.size() - sides.back().size()));
  }
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    if (tokens[at].is("as") || tokens[at].is("for") || tokens[at].is("lambda")) {
      forget(tokens.subspan(at + 1, 1));
    } else if (tokens[at].kind == Token::Kind::symbol &&
               is_one_of(tokens[at].text, "+= /= %= :=")) {
      forget(tokens.subspan(at - 1, 1));
    }
  }
}

} // namespace doclint::python
