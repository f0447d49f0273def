#include "doclint/syntax/python/settings.h"

#include "calls.h"

#include <algorithm>

namespace doclint::python {
namespace {

constexpr std::string_view changing_methods =
    "add append clear extend insert pop remove setdefault update";
constexpr std::string_view namespace_openers = "exec execfile globals locals setattr vars";

bool is_name(const Token& token) { return token.kind == Token::Kind::name; }

class SettingsReader {
public:
  PythonSettings read(std::string_view source) {
    Statements statements = split_statements(source);
    for (const Statement& statement : statements.all) {
      is_nested_ = statement.is_nested;
      offset_ = statement.tokens.front().offset;
      note_words(statement.tokens);
      calls_.read(statement);
      if (!read_change(statement.tokens) && !read_assignment(statement.tokens)) {
        forget_what_may_change(statement.tokens);
      }
    }
    settings_.error = std::move(statements.error);
    if (!settings_.error.empty()) {
      open_up();
    }
    for (auto& [name, value] : settings_.values) {
      if (settings_.opened_at && !set_since_opening_.contains(name)) {
        value.offset = *settings_.opened_at;
        value.certainty = Certainty::partial;
      }
    }
    return std::move(settings_);
  }

private:
  void open_up() {
    settings_.opened_at = offset_;
    set_since_opening_ = StringSet();
  }

  void note_words(Tokens tokens) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (!is_name(tokens[at])) {
        continue;
      }
      settings_.words.try_emplace(tokens[at].text, tokens[at].offset);
      const std::string_view next =
          at + 1 < tokens.size() ? tokens[at + 1].text : std::string_view();
      // A function's `setattr` or `locals` is about something other than this file's names.
      const bool opens =
          is_one_of(tokens[at].text, is_nested_ ? "exec execfile globals" : namespace_openers);
      const bool only_reads = (at > 0 && tokens[at - 1].is("in")) ||
                              (at + 4 < tokens.size() && tokens[at + 4].is("get"));
      if ((opens && next == "(" && !only_reads) || (tokens[at].is("import") && next == "*")) {
        open_up();
      }
    }
  }

  /// Under a condition, a list or dict gains items that it may lack. Any other value becomes
  /// unknown.
  void change(const std::string& name, PythonValue more) {
    const bool is_collection =
        more.kind == PythonValue::Kind::list || more.kind == PythonValue::Kind::dict;
    if (is_nested_) {
      more.certainty =
          std::max(more.certainty, is_collection ? Certainty::at_most : Certainty::partial);
    }
    more.offset = offset_;
    add_to(settings_.values.try_emplace(name, PythonValue{.offset = offset_}).first->second,
           std::move(more));
  }

  void assign(const std::string& name, PythonValue value) {
    value.offset = offset_;
    if (!is_nested_) {
      settings_.values[name] = std::move(value);
      set_since_opening_.insert(name);
      return;
    }
    settings_.values.try_emplace(
        name, PythonValue{.kind = value.kind, .certainty = Certainty::exact, .offset = offset_});
    change(name, std::move(value));
  }

  /// `name += x`, or a call of `append`, `extend`, `insert` or `update`.
  bool read_change(Tokens tokens) {
    if (tokens.size() > 2 && is_name(tokens[0]) && tokens[1].is("+=")) {
      change(tokens[0].text, evaluator_.evaluate(tokens.subspan(2)));
      return true;
    }
    constexpr std::size_t before_arguments = 4;
    if (tokens.size() <= before_arguments + 1 || !is_name(tokens[0]) || !tokens[1].is(".") ||
        !is_one_of(tokens[2].text, "append extend insert update") || !tokens[3].is("(")) {
      return false;
    }
    const std::size_t after_arguments = tokens[tokens.size() - 2].is(",") ? 2 : 1;
    const Tokens arguments =
        tokens.subspan(before_arguments, tokens.size() - before_arguments - after_arguments);
    PythonValue more = evaluator_.evaluate(split_at(arguments, ",").back());
    if (is_one_of(tokens[2].text, "append insert")) {
      more = {PythonValue::Kind::list, Certainty::exact, {}, {std::move(more)}};
    }
    change(tokens[0].text, std::move(more));
    return true;
  }

  /// `a = b = x`, or `a: type = x`.
  bool read_assignment(Tokens tokens) {
    const std::vector<Tokens> parts = split_at(tokens, "=");
    const auto targets = std::span(parts).first(parts.size() - 1);
    const auto is_plain = [](Tokens target) {
      return !target.empty() && is_name(target[0]) && (target.size() == 1 || target[1].is(":")) &&
             !is_one_of(target[0].text, "else except finally try");
    };
    if (targets.empty() || !std::ranges::all_of(targets, is_plain)) {
      return false;
    }
    const PythonValue value = evaluator_.evaluate(parts.back());
    for (const Tokens target : targets) {
      assign(target[0].text, evaluator_.copy_of(value));
    }
    return true;
  }

  /// Covers `a, b = f()`, `config.a += x`, `config["a"] = x`, `a.remove(x)` and imports.
  void forget_what_may_change(Tokens tokens) {
    std::size_t targets_end = tokens[0].is("from") ? tokens.size() : 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (tokens[at].depth == 0 &&
          (tokens[at].is("=") || tokens[at].is("+=") || tokens[at].is("|="))) {
        targets_end = at;
      }
    }
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const bool is_changed = at + 2 < tokens.size() && tokens[at + 1].is(".") &&
                              is_one_of(tokens[at + 2].text, changing_methods);
      if (tokens[at].kind != Token::Kind::symbol && (at < targets_end || is_changed)) {
        PythonValue& value = settings_.values[tokens[at].text];
        value.certainty = Certainty::partial;
        value.offset = tokens[at].offset;
      }
    }
  }

  PythonSettings settings_;
  Evaluator evaluator_{settings_.values};
  CallReader calls_{settings_};
  StringSet set_since_opening_;
  std::uint32_t offset_ = 0; ///< of the statement being read
  bool is_nested_ = false;
};

} // namespace
} // namespace doclint::python

doclint::PythonSettings doclint::read_python_settings(std::string_view source) {
  return python::SettingsReader().read(source);
}
