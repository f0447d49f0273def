#include "operations.h"

#include "doclint/core/limits.h"

#include <algorithm>

namespace doclint::javascript {
namespace {

/// Works out the values of expressions. Each function reads from `at`, and leaves it after what
/// it has read.
class Evaluator {
public:
  Evaluator(std::string_view text, std::uint32_t number, const JsImporter& importer,
            std::string_view directory)
      : script_(text), number_(number), importer_(importer), directory_(directory) {
    for (const JsImport& name : script_.imports) {
      imports_.emplace(name.local, &name);
    }
  }

  JsValue exports() {
    JsValue all = make(Kind::object, 0);
    for (auto [name, at] : script_.exports) {
      all.items.push_back(name == "default" ? expression(at) : variable(script_[at].text, at));
      all.items.back().key = name;
    }
    return all;
  }

private:
  JsValue make(Kind kind, std::size_t at) const {
    return {.kind = kind, .script = number_, .span = script_.span_of(at)};
  }

  /// Counts work. False once there has been too much.
  bool spend(std::size_t amount) {
    spent_ += amount;
    return spent_ <= max_js_values;
  }

  JsValue copy_of(const JsValue& value, std::size_t at) {
    return spend(0) && spend(weight_of(value)) ? value : make(Kind::unknown, at);
  }

  /// A line that starts with a word or a literal starts a new statement.
  bool ends_expression(std::size_t at) const {
    const JsToken& token = script_[at];
    return token.kind == JsToken::Kind::end || token.closes() || is_one_of(token.text, ", ; :") ||
           (token.starts_line && token.kind != JsToken::Kind::sign);
  }

  void skip_expression(std::size_t& at) {
    while (!ends_expression(at) && spend(1)) {
      at = script_.after(at);
    }
  }

  JsValue expression(std::size_t& at) {
    const std::size_t begin = at;
    if (depth_ >= max_nesting / 2 || !spend(1)) {
      // All of it is passed over, or the caller would nest what follows without end.
      at = script_.after(at);
      skip_expression(at);
      return make(Kind::unknown, begin);
    }
    ++depth_;
    JsValue value = operand(at);
    while (!ends_expression(at) && spend(1)) {
      value = operation(std::move(value), at);
    }
    --depth_;
    return ends_expression(at) ? std::move(value) : make(Kind::unknown, begin);
  }

  JsValue operation(JsValue left, std::size_t& at) {
    const std::size_t sign = at;
    at = script_.after(at);
    const JsToken& token = script_[sign];
    if (token.is("as") || token.is("satisfies")) {
      skip_expression(at);
      return left;
    }
    if (token.is("+")) {
      const JsValue right = operand(at);
      if (!left.is_string() || !right.is_string()) {
        return make(Kind::unknown, sign);
      }
      left.text += right.text;
      return left;
    }
    if (!is_one_of(token.text, "? && || ??")) {
      operand(at);
      return make(Kind::unknown, sign);
    }
    JsValue choice = make(Kind::choice, sign);
    if (token.is("?")) {
      choice.items.push_back(expression(at));
      at += script_[at].is(":") ? 1 : 0;
    } else {
      choice.items.push_back(token.is("&&") ? make(Kind::absent, sign) : std::move(left));
    }
    choice.items.push_back(expression(at));
    return choice;
  }

  JsValue operand(std::size_t& at) {
    while ((script_[at].is("await") || script_[at].is("async")) && spend(1)) {
      ++at;
    }
    JsValue value = primary(at);
    while (spend(1)) {
      if (script_[at].is(".") || script_[at].is("?.")) {
        value = member(std::move(value), at + 1);
        at += 2;
      } else if (script_[at].is("(")) {
        value = called(std::move(value), at);
        at = script_.after(at);
      } else if (script_[at].is("<") && script_[at + 2].is(">")) { // a type argument
        at += 3;
      } else {
        break;
      }
    }
    return value;
  }

  JsValue member(JsValue owner, std::size_t name) {
    if (owner.is(Kind::imported) || (owner.is(Kind::array) && script_[name].is("filter"))) {
      return owner; // `plugins.filter(Boolean)` holds no more than `plugins`
    }
    const JsValue& found = owner[script_[name].text];
    if (owner.is(Kind::object) && !found.is_absent()) {
      return found;
    }
    return owner.is(Kind::object) && script_[name].is("default") ? std::move(owner)
                                                                 : make(Kind::unknown, name);
  }

  JsValue called(JsValue callee, std::size_t open) {
    if (callee.is(Kind::function)) {
      return std::move(callee.items.front());
    }
    if (callee.is(Kind::array)) {
      return callee;
    }
    JsValue call = list(open);
    call.kind = Kind::call;
    call.text = callee.is(Kind::imported) ? callee.text : "";
    return is_one_of(call.text, "node:path path") ? joined_path(std::move(call)) : std::move(call);
  }

  JsValue primary(std::size_t& at) {
    const std::size_t begin = at;
    const JsToken& token = script_[at];
    if (token.closes() || token.is(",")) {
      return make(Kind::unknown, begin);
    }
    at = script_.after(at);
    if (token.is("function")) {
      const std::size_t parameters = script_[at].is("(") ? at : at + 1;
      at = after_return_type(script_.after(parameters), "{");
      return function(parameters, at);
    }
    const std::size_t arrow = token.is("(") ? after_return_type(at, "=>") : at;
    if (script_[arrow].is("=>")) {
      at = arrow + 1;
      return function(begin, at);
    }
    if (token.is("(")) {
      std::size_t inside = begin + 1;
      return expression(inside);
    }
    if (token.opens()) {
      return token.is("[") ? list(begin) : object(begin);
    }
    if (token.kind == JsToken::Kind::string || token.kind == JsToken::Kind::template_string) {
      return string(begin);
    }
    return token.kind == JsToken::Kind::word ? word(begin, at) : make(Kind::unknown, begin);
  }

  JsValue word(std::size_t begin, std::size_t& at) {
    const std::string_view name = script_[begin].text;
    if (is_digit(name.front()) || name == "true" || name == "false") {
      JsValue value = make(Kind::word, begin);
      value.text = name.substr(0, 64);
      return value;
    }
    if (name == "__dirname" && !directory_.empty() && spend(directory_.size() / 64)) {
      JsValue value = make(Kind::string, begin);
      value.text = directory_;
      return value;
    }
    const bool resolves = name == "require" && script_[at + 1].is("resolve");
    const std::size_t open = resolves ? at + 2 : at;
    if (is_one_of(name, "import require") && script_[open].is("(") &&
        script_[open + 1].kind == JsToken::Kind::string) {
      at = script_.after(open);
      return resolves ? string(open + 1) : imported(inside_quotes(script_[open + 1]), "", begin);
    }
    return is_one_of(name, "null undefined") ? make(Kind::absent, begin) : variable(name, begin);
  }

  /// Where `sign` stands, if a type such as `: Promise<Config>` leads from `at` to it.
  std::size_t after_return_type(std::size_t at, std::string_view sign) const {
    constexpr std::size_t longest_type = 16;
    for (std::size_t end = at + 1; script_[at].is(":") && end < at + longest_type; ++end) {
      if (script_[end].is(sign)) {
        return end;
      }
      if (script_[end].kind != JsToken::Kind::word &&
          !is_one_of(script_[end].text, ". < > [ ] |") && !script_[end - 1].is("[")) {
        break;
      }
    }
    return at;
  }

  JsValue function(std::size_t parameters, std::size_t& at) {
    const std::size_t end = script_.after(parameters);
    const auto shadow = [&](int step) {
      for (std::size_t name = parameters; name < end; ++name) {
        parameters_[std::string(script_[name].text)] += step;
      }
    };
    JsValue value = make(Kind::function, parameters);
    if (!spend(end - std::min(end, parameters))) {
      return make(Kind::unknown, parameters);
    }
    shadow(1);
    if (script_[at].is("{")) {
      value.items.push_back(returned(at));
      at = script_.after(at);
    } else {
      value.items.push_back(expression(at));
    }
    shadow(-1);
    return value;
  }

  /// The value of a body's `return`, unless a branch may return before it.
  JsValue returned(std::size_t body) {
    bool has_branch = false;
    for (std::size_t at = body + 1; at < script_.after(body) && spend(1);) {
      has_branch = has_branch || is_one_of(script_[at].text, "if switch try");
      if (script_[at].is("return") && !script_[at - 1].is(")")) {
        return expression(++at);
      }
      if (script_[at].is("return")) {
        break;
      }
      if (has_branch && script_[at].is("{") && holds_return(at)) {
        break;
      }
      at = script_.after(at);
    }
    return make(Kind::unknown, body);
  }

  bool holds_return(std::size_t block) {
    std::size_t at = block;
    while (at < script_.after(block) && !script_[at].is("return") && spend(1)) {
      ++at;
    }
    return at < script_.after(block);
  }

  JsValue string(std::size_t at) {
    std::string_view rest = inside_quotes(script_[at]);
    JsValue value = make(Kind::string, at);
    if (script_[at].text.size() < 2 || !spend(rest.size() / 64)) {
      return make(Kind::unknown, at);
    }
    value.span = {value.span.begin + 1, value.span.end - 1};
    while (script_[at].kind == JsToken::Kind::template_string && contains(rest, "${")) {
      const std::size_t open = rest.find("${");
      const std::size_t close = rest.find('}', open);
      const JsValue part = variable(trim(rest.substr(open + 2, close - open - 2)), at);
      if (close == npos || !part.is_string()) {
        return make(Kind::unknown, at);
      }
      value.text += js_unescape(rest.substr(0, open)) + part.text;
      rest.remove_prefix(close + 1);
    }
    value.text += js_unescape(rest);
    return value;
  }

  /// Calls `read` with the start of each part between the commas of a bracket.
  template <class Read> void for_each_part(std::size_t open, JsValue& whole, const Read& read) {
    const std::size_t close = script_.after(open) - 1;
    for (std::size_t at = open + 1; at < close; ++at) {
      if (!spend(1)) {
        whole.is_open = true;
        return;
      }
      if (script_[at].is("...")) {
        spread(expression(++at), whole);
      } else if (!script_[at].is(",")) {
        read(at);
      }
      while (at < close && !script_[at].is(",") && spend(1)) {
        at = script_.after(at);
      }
    }
  }

  JsValue list(std::size_t open) {
    JsValue array = make(Kind::array, open);
    for_each_part(open, array, [&](std::size_t& at) { array.items.push_back(expression(at)); });
    return array;
  }

  JsValue object(std::size_t open) {
    JsValue entries = make(Kind::object, open);
    for_each_part(open, entries, [&](std::size_t& at) {
      at += script_[at].is("async") && script_[at + 1].kind == JsToken::Kind::word ? 1 : 0;
      const std::size_t name = at;
      const JsToken& key = script_[name];
      at = script_.after(at);
      if (key.is("[")) {
        entries.is_open = true;
        return;
      }
      if (script_[at].is(":")) {
        entries.items.push_back(expression(++at));
      } else if (script_[at].is("(")) {
        entries.items.push_back(make(Kind::unknown, name));
      } else {
        entries.items.push_back(variable(key.text, name));
      }
      spend(key.text.size() / 64);
      entries.items.back().key = key.kind == JsToken::Kind::string ? js_unescape(inside_quotes(key))
                                                                   : std::string(key.text);
    });
    return entries;
  }

  /// `name` is empty for what `require` gives.
  JsValue imported(std::string_view module, std::string_view name, std::size_t at) {
    const JsValue* all = importer_ ? importer_(std::string(module)) : nullptr;
    if (all == nullptr) {
      JsValue value = make(Kind::imported, at);
      value.text = module.substr(0, 256);
      return value;
    }
    if (!spend(all->items.size() / 16)) {
      return make(Kind::unknown, at);
    }
    const JsValue& main = (*all)["default"];
    spend(main.items.size() / 16);
    if (name == "*" || name.empty()) {
      return copy_of(name.empty() && !main.is_absent() ? main : *all, at);
    }
    const JsValue& found = (*all)[name].is_absent() ? main[name] : (*all)[name];
    return found.is_absent() ? make(Kind::unknown, at) : copy_of(found, at);
  }

  JsValue variable(std::string_view name, std::size_t use) {
    const auto parameter = parameters_.find(name);
    if (parameter != parameters_.end() && parameter->second > 0) {
      return make(Kind::unknown, use);
    }
    if (const auto known = imports_.find(name); known != imports_.end()) {
      return imported(known->second->module, known->second->exported, use);
    }
    const auto declared = script_.declarations.find(name);
    if (declared == script_.declarations.end() || declared->second == npos ||
        !evaluating_.emplace(name).second) {
      return make(Kind::unknown, use);
    }
    std::size_t at = declared->second;
    JsValue value = expression(at);
    evaluating_.erase(std::string(name));
    if (const auto changes = script_.changes.find(name); changes != script_.changes.end()) {
      for (const Change& change : changes->second) {
        if (!spend(1 + value.items.size())) {
          return make(Kind::unknown, use);
        }
        add_change(change, value, make(Kind::unknown, use));
      }
    }
    return value;
  }

  Script script_;
  std::uint32_t number_;
  const JsImporter& importer_;
  std::string_view directory_;
  StringMap<const JsImport*> imports_;
  /// How many of the functions around the expression have a parameter of each name.
  StringMap<int> parameters_;
  StringSet evaluating_;
  std::size_t depth_ = 0;
  std::size_t spent_ = 0;
};

} // namespace
} // namespace doclint::javascript

namespace doclint {

JsValue read_js_exports(std::string_view text, std::uint32_t script, const JsImporter& importer,
                        std::string_view directory) {
  return javascript::Evaluator(text, script, importer, directory).exports();
}

} // namespace doclint
