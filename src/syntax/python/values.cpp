#include "values.h"

#include "doclint/core/limits.h"

#include <algorithm>
#include <iterator>

namespace doclint::python {
namespace {

using Kind = PythonValue::Kind;

bool is_text(const Token& token) {
  return token.kind == Token::Kind::string || token.kind == Token::Kind::format_string;
}

/// Subtracts the size of `value`, and says whether that much was left.
bool spend(std::size_t& budget, const PythonValue& value, std::size_t depth) {
  budget -= std::min(budget, sizeof(value) + value.text.size() + value.key.size());
  return budget > 0 && depth < max_nesting &&
         std::ranges::all_of(
             value.items, [&](const PythonValue& item) { return spend(budget, item, depth + 1); });
}

/// Whether `% x` or `.format(x)` is all that follows a string.
bool fills_in_fields(Tokens rest) {
  const auto outer =
      std::ranges::count(rest, rest.front().depth, [](const Token& token) { return token.depth; });
  constexpr int tokens_of_call = 4;
  return rest.front().is("%") ? split_at(rest, "if").size() == 1
                              : outer == tokens_of_call && rest[1].is("format");
}

} // namespace

std::vector<Tokens> split_at(Tokens tokens, std::string_view separator) {
  std::vector<Tokens> parts;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].depth == tokens.front().depth && tokens[at].is(separator)) {
      parts.push_back(tokens.subspan(begin, at - begin));
      begin = at + 1;
    }
  }
  parts.push_back(tokens.subspan(begin));
  return parts;
}

void add_to(PythonValue& value, PythonValue more) {
  if (more.certainty > value.certainty) {
    value.offset = more.offset;
  }
  value.certainty = std::max(value.certainty, more.certainty);
  if (value.kind == Kind::computed) {
    value.kind = more.kind;
  }
  if (value.kind != more.kind || value.kind == Kind::constant) {
    value.certainty = Certainty::partial;
    return;
  }
  value.text += more.text;
  std::ranges::move(more.items, std::back_inserter(value.items));
}

PythonValue Evaluator::copy_of(const PythonValue& value) {
  return spend(budget_, value, 0) ? value : PythonValue{};
}

PythonValue Evaluator::evaluate(Tokens expression) {
  const std::vector<Tokens> terms = split_at(expression, "+");
  PythonValue sum = operand(terms.front());
  for (const Tokens term : std::span(terms).subspan(1)) {
    add_to(sum, operand(term));
  }
  return sum;
}

PythonValue Evaluator::operand(Tokens tokens) {
  if (tokens.empty()) {
    return {};
  }
  const Token& first = tokens.front();
  PythonValue value;
  std::size_t end = 1;
  if (is_text(first)) {
    value = {Kind::string, Certainty::exact};
    for (end = 0; end < tokens.size() && is_text(tokens[end]); ++end) {
      const bool is_plain = tokens[end].kind == Token::Kind::string;
      add_to(value,
             {Kind::string, is_plain ? Certainty::exact : Certainty::at_most, tokens[end].text});
    }
  } else if (first.is("(") || first.is("[") || first.is("{")) {
    while (end < tokens.size() && tokens[end].depth > first.depth) {
      ++end;
    }
    value = bracketed(first, tokens.subspan(1, end - 1));
    ++end;
  } else if (first.is("None")) {
    value = {Kind::none, Certainty::exact};
  } else if (first.kind == Token::Kind::number || first.is("True") || first.is("False")) {
    value = {Kind::constant, Certainty::exact, first.text};
  } else if (const auto known = variables_.find(first.text);
             known != variables_.end() && tokens.size() == 1) {
    value = copy_of(known->second);
  }
  value.offset = first.offset;
  // A call, `%` or `if` follows, so the literal is only a part of the value.
  if (end != tokens.size()) {
    const bool is_filled_in = is_text(first) && fills_in_fields(tokens.subspan(end));
    value.certainty = is_filled_in ? Certainty::at_most : Certainty::partial;
  }
  return value;
}

PythonValue Evaluator::bracketed(const Token& opener, Tokens inside) {
  const std::vector<Tokens> parts = split_at(inside, ",");
  if (opener.is("(") && parts.size() == 1 && !inside.empty()) {
    return evaluate(inside);
  }
  PythonValue collection{opener.is("{") ? Kind::dict : Kind::list, Certainty::exact};
  for (const Tokens part : parts) {
    if (part.empty()) {
      continue;
    }
    const std::vector<Tokens> halves = split_at(part, ":");
    if (halves.size() == 2) {
      PythonValue key = evaluate(halves[0]);
      if (key.certainty != Certainty::exact) {
        collection.certainty = Certainty::partial;
      }
      collection.items.push_back(evaluate(halves[1]));
      collection.items.back().key = std::move(key.text);
    } else if (part.front().is("*")) {
      add_to(collection, evaluate(part.subspan(1)));
    } else {
      collection.kind = Kind::list; // a set
      collection.items.push_back(evaluate(part));
    }
  }
  return collection;
}

} // namespace doclint::python
