#include "stream.h"

#include "../tokens.h"
#include "doclint/base/byte_search.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace doclint::c {
namespace {

using Line = std::span<const std::string_view>;

constexpr std::size_t deepest_argument = 32;
constexpr std::size_t expansion_factor = 64;
constexpr std::size_t least_expansion_budget = 20'000;
constexpr std::size_t longest_pasted_word = 256;
constexpr std::size_t most_rivals = 8;

/// From the directive's name up to its line break.
Line line_after(Line tokens, std::size_t hash) {
  const Line rest = tokens.subspan(hash + 1);
  return {rest.begin(), std::ranges::find(rest, std::string_view("\n"))};
}

/// Whether the `#if` line is followed by a `#define` of a word in it, as in an include guard.
bool is_guard(Line tokens, std::size_t hash, Line line) {
  const Line next = tokens.subspan(std::min(tokens.size(), hash + line.size() + 2));
  return next.size() > 2 && next[0] == "#" && next[1] == "define" &&
         std::ranges::find(line, next[2]) != line.end();
}

/// Leaves out `#if 0`, and the later branches of an `#if` whose first leaves a bracket open.
/// `conditional` gets the outermost `#if` groups that are no include guards.
std::vector<std::string_view>
chosen_branches(std::string_view source, std::vector<Span>& conditional, std::size_t until = npos) {
  struct Group {
    std::ptrdiff_t depth;
    bool was_on;
    bool is_outermost;
  };
  std::vector<std::string_view> tokens = c_tokens(source, CLiterals::keep, until);
  const std::size_t count = tokens.size();
  tokens.emplace_back("\n"); // for a directive that ends with the file
  std::size_t kept = 0;      // the tokens that stay move to the front
  std::vector<Group> groups;
  std::ptrdiff_t depth = 0;
  bool is_on = true;
  for (std::size_t at = 0; at < count; ++at) {
    if (const char c = tokens[at].front(); tokens[at] != "#") {
      if (is_on) {
        depth += c == '{' || c == '(' ? 1 : (c == '}' || c == ')' ? -1 : 0);
        tokens[kept++] = tokens[at];
      }
      continue;
    }
    const Line line = line_after(tokens, at);
    const std::string_view name = line.empty() ? "" : line.front();
    if (name.starts_with("if")) {
      const bool is_inner = !conditional.empty() && conditional.back().end == source.size();
      groups.push_back({depth, is_on, !is_inner && !is_guard(tokens, at, line)});
      if (groups.back().is_outermost) {
        conditional.emplace_back(span_within(source, name).begin, source.size());
      }
      is_on = is_on && (name != "if" || line.size() != 2 || line[1] != "0");
    } else if (name.starts_with("el") && !groups.empty()) {
      is_on = groups.back().was_on && depth == groups.back().depth;
    } else if (name == "endif" && !groups.empty()) {
      is_on = groups.back().was_on;
      if (groups.back().is_outermost) {
        conditional.back().end = span_within(source, name).begin;
      }
      groups.pop_back();
    } else if (is_on && line.size() > 1) {
      for (const std::string_view token : Line(tokens).subspan(at, line.size() + 2)) {
        tokens[kept++] = token;
      }
    }
    at += line.size() + 1;
  }
  tokens.resize(kept);
  return tokens;
}

/// Where the word `define` last stands, which in most headers is in the include guard.
std::size_t last_define(std::string_view source) {
  constexpr std::string_view word = "define";
  std::size_t last = npos;
  for (std::size_t at = 0; (at = find_rare(source, word, at)) != npos; at += word.size()) {
    last = is_word(char_at(source, at + word.size())) ? last : at;
  }
  return last;
}

CDefine parse_define(std::string_view source, Line line) {
  CDefine define{.name = std::string(line[1]), .offset = span_within(source, line[1]).begin};
  std::size_t at = 2;
  define.takes_arguments = char_at(source, define.offset + define.name.size()) == '(';
  if (define.takes_arguments) {
    for (++at; at < line.size() && line[at] != ")"; ++at) {
      if (is_name(line[at])) {
        define.parameters.emplace_back(line[at]);
      } else if (line[at] == "." && !std::exchange(define.is_variadic, true) &&
                 !is_name(line[at - 1])) {
        define.parameters.emplace_back("__VA_ARGS__");
      }
    }
    at = std::min(at + 1, line.size());
  }
  const Line body = line.subspan(at);
  define.body.assign(body.begin(), body.end());
  return define;
}

} // namespace

bool is_macro_like(std::string_view text) {
  return text.size() > 2 && is_name(text) && std::ranges::none_of(text, is_lower);
}

std::vector<Token> tokens_of(std::string_view text) {
  const std::vector<std::string_view> views = c_tokens(text, CLiterals::keep);
  std::vector<Token> tokens;
  tokens.reserve(views.size());
  for (const std::string_view view : views) {
    tokens.push_back({view, span_within(text, view).begin});
  }
  return tokens;
}

std::vector<std::string> words_of(Tokens tokens) {
  std::vector<std::string> words;
  for (const Token& token : tokens) {
    if (is_name(token.text)) {
      words.emplace_back(token.text);
    }
  }
  return words;
}

Stream::Stream(std::string_view source, const CMacroTable& macros)
    : source_(source), macros_(macros), tokens_(chosen_branches(source, conditional_)),
      budget_(least_expansion_budget + (tokens_.size() * expansion_factor)) {}

bool Stream::is_conditional(std::uint32_t offset) const {
  const auto span = std::ranges::upper_bound(conditional_, offset, {}, &Span::end);
  return span != conditional_.end() && span->begin <= offset;
}

Token Stream::next_raw() {
  while (!pending_.empty()) {
    const Pending first = pending_.back();
    pending_.pop_back();
    if (first.ends == nullptr) {
      return first.token;
    }
    active_.erase(first.ends);
  }
  while (at_ < tokens_.size()) {
    const Token token{tokens_[at_], span_within(source_, tokens_[at_]).begin};
    if (token.text != "#") {
      ++at_;
      return token;
    }
    const Line line = line_after(tokens_, at_);
    at_ += line.size() + 2;
    if (line.front() == "include") {
      return {include_token, token.offset};
    }
    if (line.front() == "define" && !macros_.fixed.contains(line[1]) &&
        (macros_.expands_all || macros_.defines.contains(line[1]))) {
      own_[std::string(line[1])] = &own_defines_.emplace_back(parse_define(source_, line));
    }
  }
  return {{}, static_cast<std::uint32_t>(source_.size())};
}

Token Stream::next() {
  Token token = next_raw();
  while (is_name(token.text) && expand(token)) {
    token = next_raw();
  }
  return token;
}

const CDefine* Stream::definition_of(std::string_view name) const {
  if (const auto own = own_.find(name); own != own_.end()) {
    return own->second;
  }
  // A macro in lower case is often a fallback for one compiler, and would rewrite real names in
  // files that never include it.
  const auto known = macros_.defines.find(name);
  if (known == macros_.defines.end() ||
      (std::ranges::none_of(name, is_upper) && !macros_.fixed.contains(name))) {
    return nullptr;
  }
  return &known->second.back();
}

bool Stream::expand(Token call) {
  const CDefine* define = definition_of(call.text);
  if (define == nullptr || active_.contains(define) || budget_ == 0) {
    return false;
  }
  Arguments arguments;
  if (define->takes_arguments) {
    if (const Token open = next_raw(); open.text != "(") {
      put_back(open);
      return false;
    }
    arguments = read_arguments(*define);
  }
  note_rivals(call, arguments);
  const std::vector<Token> result = substituted(*define, arguments, call);
  if (budget_ == 0 && depth_ == 0) {
    gaps_.push_back({.kind = CGap::Kind::unbalanced, .offset = call.offset});
  }
  active_.insert(define);
  pending_.push_back({.ends = define});
  for (const Token& token : std::views::reverse(result)) {
    put_back(token);
  }
  return true;
}

Stream::Arguments Stream::read_arguments(const CDefine& define) {
  Arguments arguments(1);
  std::size_t depth = 0;
  for (Token token = next_raw(); token.text != ")" || depth > 0; token = next_raw()) {
    if (token.text.empty()) {
      put_back(token);
      break;
    }
    depth += token.text == "(" ? 1 : 0;
    depth -= token.text == ")" ? 1 : 0;
    budget_ -= budget_ > 0 ? 1 : 0;
    // Surplus arguments go to the last parameter, as `...` takes them.
    if (token.text == "," && depth == 0 && arguments.size() < define.parameters.size()) {
      arguments.emplace_back();
    } else {
      arguments.back().push_back(token);
    }
  }
  arguments.resize(define.parameters.size());
  return arguments;
}

std::vector<Token> Stream::expanded(Tokens argument) {
  if (depth_ >= deepest_argument) {
    return {argument.begin(), argument.end()};
  }
  ++depth_;
  put_back({}); // ends the argument as the end of a file would
  for (const Token& token : std::views::reverse(argument)) {
    put_back(token);
  }
  std::vector<Token> result;
  for (Token token = next(); !token.text.empty(); token = next()) {
    result.push_back(token);
  }
  --depth_;
  return result;
}

std::vector<Token> Stream::substituted(const CDefine& define, const Arguments& arguments,
                                       Token call) {
  std::vector<Token> result;
  const std::vector<std::string>& body = define.body;
  bool has_left_side = false;
  for (std::size_t at = 0; at < body.size() && budget_ > 0; ++at) {
    if (body[at] == "##" || body[at] == "#") {
      continue;
    }
    const std::string_view before = at > 0 ? std::string_view(body[at - 1]) : "";
    const auto index = static_cast<std::size_t>(std::ranges::find(define.parameters, body[at]) -
                                                define.parameters.begin());
    std::vector<Token> piece{{before == "#" ? "\"\"" : std::string_view(body[at]), call.offset}};
    if (index < arguments.size() && before != "#") {
      const bool is_pasted = before == "##" || (at + 1 < body.size() && body[at + 1] == "##");
      piece = is_pasted ? arguments[index] : expanded(arguments[index]);
    }
    budget_ -= std::min(budget_, piece.size() + 1 + (define.parameters.size() / 8));
    const bool joins = before == "##" && has_left_side && !piece.empty() &&
                       is_word(piece.front().text.front()) &&
                       result.back().text.size() < longest_pasted_word;
    if (joins) {
      result.back().text = keep(std::string(result.back().text).append(piece.front().text));
    }
    result.insert(result.end(), piece.begin() + (joins ? 1 : 0), piece.end());
    if (!piece.empty() || before != "##") {
      has_left_side = !piece.empty() && is_word(result.back().text.front());
    }
  }
  return result;
}

void Stream::note_rivals(Token call, const Arguments& arguments) {
  const auto known = macros_.defines.find(call.text);
  if (known == macros_.defines.end() || known->second.size() < 2) {
    return;
  }
  CGap gap{.kind = CGap::Kind::macro_call, .offset = call.offset, .macro = std::string(call.text)};
  for (const CDefine& rival : known->second | std::views::take(most_rivals)) {
    budget_ -= std::min(budget_, rival.body.size() / most_rivals);
    if (rival.body != definition_of(call.text)->body &&
        std::ranges::any_of(rival.body, [](const auto& t) { return t == ";" || t == "{"; })) {
      std::ranges::copy_if(rival.body, std::back_inserter(gap.words), is_name);
    }
  }
  if (gap.words.empty()) {
    return;
  }
  for (const std::vector<Token>& argument : arguments) {
    std::ranges::move(words_of(argument), std::back_inserter(gap.words));
  }
  gaps_.push_back(std::move(gap));
}

} // namespace doclint::c

namespace doclint {

std::vector<CDefine> c_defines(std::string_view source) {
  std::vector<CDefine> defines;
  const std::size_t last = c::last_define(source);
  if (last == npos) {
    return defines;
  }
  std::vector<Span> conditional;
  const std::vector<std::string_view> tokens = c::chosen_branches(source, conditional, last);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at] == "#") {
      const c::Line line = c::line_after(tokens, at);
      if (line.front() == "define") {
        defines.push_back(c::parse_define(source, line));
      }
      at += line.size() + 1;
    }
  }
  return defines;
}

} // namespace doclint
