#include "doclint/syntax/c/outline.h"
#include "doclint/base/strings.h"
#include "tokens.h"

#include <algorithm>
#include <span>

namespace doclint {
namespace {

using Tokens = std::span<const std::string_view>;

/// Stands in a statement for the parameters of a function.
constexpr std::string_view parameters = "()";

bool is_identifier(std::string_view token) { return is_word(token.front()); }

bool looks_like_macro(std::string_view token) {
  return is_identifier(token) && token.size() > 2 && std::ranges::none_of(token, is_lower);
}

bool is_class_key(std::string_view token) {
  return token == "class" || token == "struct" || token == "union" || token == "enum";
}

bool has_token(Tokens tokens, std::string_view token) {
  return std::ranges::find(tokens, token) != tokens.end();
}

void add_identifiers(Tokens tokens, std::vector<std::string>& to) {
  for (const std::string_view token : tokens) {
    if (is_identifier(token)) {
      to.emplace_back(token);
    }
  }
}

/// The words outside `<>` that are neither keywords nor the scope of another word.
std::vector<std::string_view> type_names(Tokens tokens) {
  std::vector<std::string_view> names;
  int depth = 0;
  for (const std::string_view token : tokens) {
    depth += token == "<" ? 1 : (token == ">" ? -1 : 0);
    if (depth <= 0 && token == "::" && !names.empty()) {
      names.pop_back();
    } else if (depth <= 0 && is_identifier(token) &&
               !is_one_of(token, "public protected private virtual final")) {
      names.emplace_back(token);
    }
  }
  return names;
}

class Outliner {
public:
  Outliner(std::string_view source, Tokens tokens) : source_(source), tokens_(tokens) {}

  COutline run() {
    for (; at_ < tokens_.size(); ++at_) {
      step(tokens_[at_]);
    }
    end_statement();
    if (state_.body_depth > 0 || state_.parentheses > 0 || state_.block != 0 || lost_) {
      // The brackets do not balance, as when a macro hides one. Scopes are then unreliable, so the
      // whole file counts as the body of a nameless macro.
      outline_.macros.emplace_back();
      add_identifiers(tokens_, outline_.macros.back().words);
    }
    return std::move(outline_);
  }

private:
  /// A pair of braces that may hold declarations.
  struct Block {
    std::size_t parent = 0;
    std::size_t type = npos;       ///< whose members they are
    std::size_t outer_type = npos; ///< an enum's values are that type's members too
  };
  struct State {
    std::size_t block = 0;
    std::size_t body_depth = 0;
    std::size_t parentheses = 0;
  };

  std::string_view peek() const { return at_ + 1 < tokens_.size() ? tokens_[at_ + 1] : ";"; }

  std::uint32_t offset_of(std::string_view token) const {
    return span_within(source_, token).begin;
  }

  void step(std::string_view token) {
    if (token == "#") {
      directive();
    } else if (state_.body_depth > 0) {
      state_.body_depth += token == "{" ? 1 : 0;
      state_.body_depth -= token == "}" ? 1 : 0;
      if (peek() == "(" && is_identifier(token)) {
        outline_.calls.emplace_back(token);
      }
    } else if (token == "(" || state_.parentheses > 0) {
      group_.push_back(token);
      state_.parentheses += token == "(" ? 1 : 0;
      if (token == ")" && --state_.parentheses == 0) {
        end_group();
      }
    } else if (token == "{") {
      open_brace();
    } else if (token == ";") {
      end_statement();
    } else if (token == "}") {
      end_statement();
      lost_ = lost_ || state_.block == 0;
      if (const std::size_t type = blocks_[state_.block].type; type != npos) {
        outline_.types[type].body.end = span_within(source_, token).end;
      }
      state_.block = blocks_[state_.block].parent;
    } else {
      statement_.push_back(token);
    }
  }

  void directive() {
    const Tokens rest = tokens_.subspan(at_ + 1);
    const Tokens line(rest.begin(), std::ranges::find(rest, std::string_view("\n")));
    at_ += line.size() + 1;
    const std::string_view name = line.empty() ? "" : line.front();
    if (name == "define" && line.size() > 1) {
      outline_.macros.push_back({.name = std::string(line[1]),
                                 .offset = offset_of(line[1]),
                                 .pastes = has_token(line, "##")});
      add_identifiers(line.subspan(2), outline_.macros.back().words);
    } else if (name == "include" && blocks_[state_.block].type != npos) {
      outline_.types[blocks_[state_.block].type].include = offset_of(name);
    } else if (name.starts_with("if")) {
      branches_.push_back(state_);
    } else if (name.starts_with("el") && !branches_.empty()) {
      state_ = branches_.back(); // each branch may open the same brace
    } else if (name == "endif" && !branches_.empty()) {
      branches_.pop_back();
    }
  }

  void declare(Tokens tokens) {
    const Block& block = blocks_[state_.block];
    add_identifiers(tokens,
                    block.type == npos ? outline_.names : outline_.types[block.type].members);
    if (block.outer_type != npos) {
      add_identifiers(tokens, outline_.types[block.outer_type].members);
    }
  }

  void end_group() {
    const std::string_view before = statement_.empty() ? ";" : statement_.back();
    if (looks_like_macro(before)) {
      outline_.macro_uses.push_back({.name = std::string(before), .offset = offset_of(before)});
      add_identifiers(group_, outline_.macro_uses.back().words);
      declare(group_);
    } else if (peek() == "(" || peek() == "[") {
      declare(group_); // `void (*callback)(int)`
    } else if (!before.starts_with("__") && before != "alignas") {
      statement_.push_back(parameters);
    }
    group_.clear();
  }

  void end_statement() {
    const auto keyword = std::ranges::find(statement_, std::string_view("using"));
    if (statement_.end() - keyword > 2 && keyword[2] == "=") {
      outline_.aliases.emplace_back(keyword[1]);
    } else if (has_token(statement_, "typedef") && !std::ranges::any_of(statement_, is_class_key)) {
      outline_.aliases.emplace_back(statement_.back());
    }
    declare(statement_);
    statement_.clear();
  }

  void open_brace() {
    const Tokens statement = statement_;
    const auto key = std::find_if(statement.rbegin(), statement.rend(), is_class_key).base();
    const Tokens head(key, std::find(key, statement.end(), ":"));
    const auto space = std::ranges::find(statement, std::string_view("namespace"));
    Block block = blocks_[state_.block];
    block.parent = state_.block;
    if (space != statement.end()) {
      add_identifiers({space + 1, statement.end()}, outline_.namespaces);
    } else if (key != statement.begin() && !has_token(head, parameters) && !has_token(head, "=")) {
      if (const auto names = type_names(head); !names.empty()) {
        const bool is_enum = has_token(statement, "enum");
        block.outer_type = is_enum ? block.type : npos;
        block.type = outline_.types.size();
        CType& type = outline_.types.emplace_back();
        type.names.assign(names.begin(), names.end());
        type.body = span_within(source_, tokens_[at_]);
        for (const std::string_view base :
             type_names({is_enum ? statement.end() : head.end(), statement.end()})) {
          type.bases.emplace_back(base);
          type.base_offsets.push_back(offset_of(base));
        }
      }
    } else if (has_token(statement, parameters) || has_token(statement, "=")) {
      end_statement();
      state_.body_depth = 1;
      return;
    }
    end_statement();
    state_.block = blocks_.size();
    blocks_.push_back(block);
  }

  std::string_view source_;
  Tokens tokens_;
  std::size_t at_ = 0;
  COutline outline_;
  std::vector<Block> blocks_{Block{}};
  State state_;
  std::vector<State> branches_; ///< the state at each open `#if`
  std::vector<std::string_view> statement_;
  std::vector<std::string_view> group_;
  bool lost_ = false;
};

} // namespace

COutline c_outline(std::string_view source) { return Outliner(source, c_tokens(source)).run(); }

} // namespace doclint
