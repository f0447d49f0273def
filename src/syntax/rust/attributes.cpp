#include "attributes.h"

#include "doclint/base/strings.h"

namespace doclint::rust {
namespace {

// The compiler's own attributes and tools, and popular macros that add no item.
constexpr std::string_view inert_attributes =
    "inline repr must_use non_exhaustive ignore should_panic cold track_caller link "
    "link_name link_section link_ordinal no_mangle export_name used target_feature unsafe "
    "automatically_derived global_allocator panic_handler no_link naked instruction_set "
    "collapse_debuginfo debugger_visualizer thread_local stable unstable fundamental lang "
    "allow_internal_unstable rustfmt rustfmt_skip clippy diagnostic coverage "
    "async_trait instrument tracing tokio rustversion no_panic project project_ref project_replace";

constexpr std::string_view builtin_derives =
    "Clone Copy Debug Default Eq PartialEq Ord PartialOrd Hash";

// Popular derives that only implement a trait.
constexpr std::string_view inert_derives =
    "Serialize Deserialize Serialize_repr Deserialize_repr Error Fail Display Arbitrary Pod "
    "Zeroable Zeroize JsonSchema FromPrimitive ToPrimitive TryFromPrimitive IntoPrimitive "
    "EnumString From Into AsRef Deref DerefMut Args Subcommand ValueEnum StructOpt AsBytes "
    "FromBytes IntoBytes Unaligned Pread Pwrite IOread IOwrite SizeWith";

// Popular macros that copy doc comments into a help text, an error message, a schema, or the
// documentation of another language.
constexpr std::string_view reprinting_derives =
    "Parser Args Subcommand ValueEnum StructOpt FromArgs Options Bpaf Display JsonSchema ToSchema "
    "IntoParams SimpleObject InputObject GraphQLObject Documented DocumentedFields EnumMessage";
constexpr std::string_view reprinting_attributes =
    "pyfunction pyclass pymethods pymodule wasm_bindgen napi uniffi utoipa";

std::string_view last_of(const Path& path) { return path.empty() ? "" : path.back(); }

DocSyntax syntax_of(const Token& token) {
  if (token.is_doc()) {
    return token.text[1] == '/' ? DocSyntax::line_comment : DocSyntax::block_comment;
  }
  return token.kind == TokenKind::string ? DocSyntax::string : DocSyntax::raw_string;
}

} // namespace

template <class Read> void AttributeReader::for_each_argument(const Read& read) {
  cursor_.in_group([&] {
    while (!cursor_.at_end()) {
      read();
      cursor_.skip_past(",");
    }
  });
}

std::uint32_t AttributeReader::add_condition(Condition condition) {
  outline_.conditions.push_back(std::move(condition));
  return static_cast<std::uint32_t>(outline_.conditions.size() - 1);
}

std::uint32_t AttributeReader::negation_of(std::uint32_t condition) {
  return add_condition({Condition::Kind::none, {}, {}, {condition}});
}

void AttributeReader::add(AttributeKind kind, std::uint32_t condition, std::string_view text) {
  outline_.attributes.push_back(
      {.kind = kind, .inner = inner_, .condition = condition, .text = text, .offset = offset_});
}

void AttributeReader::read_all(bool only_inner) {
  follows_derive_ = false;
  while (cursor_.token().is_doc() || cursor_.at("#")) {
    const Token first = cursor_.token();
    inner_ = first.is_doc() ? first.kind == TokenKind::inner_doc : cursor_.peek().text == "!";
    if (only_inner && !inner_) {
      return;
    }
    offset_ = cursor_.offset();
    cursor_.advance();
    if (first.is_doc()) {
      add(AttributeKind::doc, unconditional, first.content);
      outline_.attributes.back().syntax = syntax_of(first);
    } else {
      cursor_.accept("!");
      cursor_.in_group([&] { read_meta(unconditional); });
    }
  }
}

void AttributeReader::read_branch(std::uint32_t& untaken) {
  Condition chosen{Condition::Kind::all, {}, {}, {untaken}};
  offset_ = cursor_.offset();
  if (cursor_.accept("#")) {
    cursor_.in_group([&] {
      cursor_.accept("cfg");
      for_each_argument([&] { chosen.operands.push_back(read_condition()); });
    });
  }
  const std::uint32_t taken = add_condition(std::move(chosen));
  inner_ = false;
  add(AttributeKind::cfg, taken);
  untaken = add_condition({Condition::Kind::all, {}, {}, {untaken, negation_of(taken)}});
}

void AttributeReader::read_meta(std::uint32_t condition) {
  offset_ = cursor_.offset();
  const std::string_view name = cursor_.take_name();
  if (is_one_of(name, reprinting_attributes)) {
    add(AttributeKind::reprints_docs, condition);
  }
  if (name == "doc") {
    read_doc(condition);
  } else if (name == "cfg") {
    cursor_.in_group([&] {
      const std::uint32_t unless = negation_of(condition);
      const std::uint32_t predicate = read_condition();
      add(AttributeKind::cfg, add_condition({Condition::Kind::any, {}, {}, {unless, predicate}}));
    });
  } else if (name == "test" || name == "bench") {
    add(AttributeKind::cfg, negation_of(condition));
  } else if (name == "cfg_attr") {
    read_conditional(condition);
  } else if (name == "derive") {
    read_derives(condition);
  } else if (name == "allow" || name == "expect") {
    read_lints(AttributeKind::allow, condition);
  } else if (name == "warn") {
    read_lints(AttributeKind::warn, condition);
  } else if (name == "deny" || name == "forbid") {
    read_lints(AttributeKind::deny, condition);
  } else if (name == "deprecated") {
    read_deprecation(condition);
  } else if (name == "path" && cursor_.accept("=")) {
    add(AttributeKind::path, condition, cursor_.token().content);
  } else if (name == "macro_use" && cursor_.at("(")) {
    for_each_argument([&] { add(AttributeKind::macro_use, condition, cursor_.take_name()); });
  } else if (name == "macro_use" || name == "macro_escape") {
    add(AttributeKind::macro_use, condition);
  } else if (name == "macro_export") {
    add(AttributeKind::macro_export, condition);
  } else if (name == "no_std") {
    add(AttributeKind::no_std, condition);
  } else if (name == "proc_macro" || name == "proc_macro_attribute") {
    add(AttributeKind::proc_macro, condition);
  } else if (name == "proc_macro_derive") {
    cursor_.in_group([&] { add(AttributeKind::proc_macro, condition, cursor_.take_name()); });
  } else if (!inner_ && !follows_derive_ && !is_one_of(name, inert_attributes)) {
    // After a foreign derive, an unknown attribute is its helper, as in `#[serde(default)]`.
    add(AttributeKind::foreign_macro, condition, name);
  }
}

void AttributeReader::read_conditional(std::uint32_t outer) {
  std::optional<std::uint32_t> condition;
  for_each_argument([&] {
    if (condition) {
      read_meta(*condition);
    } else {
      condition = add_condition({Condition::Kind::all, {}, {}, {outer, read_condition()}});
    }
  });
}

std::uint32_t AttributeReader::read_leading_condition() {
  std::uint32_t condition = unconditional;
  if (cursor_.at("#") && cursor_.peek().text == "!") {
    cursor_.advance();
    cursor_.advance();
    cursor_.in_group([&] { condition = read_condition(); });
  }
  return condition;
}

std::uint32_t AttributeReader::read_condition() {
  if (cursor_.at("$")) {
    return unconditional; // the call of the macro supplies it
  }
  Condition condition{Condition::Kind::option, cursor_.take_name()};
  if (cursor_.accept("=")) {
    condition.value = cursor_.token().content;
  } else if (cursor_.at("(") && is_one_of(condition.name, "all any not")) {
    condition.kind = condition.name == "all"   ? Condition::Kind::all
                     : condition.name == "any" ? Condition::Kind::any
                                               : Condition::Kind::none;
    for_each_argument([&] { condition.operands.push_back(read_condition()); });
  }
  return add_condition(std::move(condition));
}

void AttributeReader::read_doc(std::uint32_t condition) {
  if (cursor_.accept("=")) {
    Attribute piece{.inner = inner_, .condition = condition, .offset = offset_};
    read_doc_value(piece);
    return;
  }
  for_each_argument([&] {
    if (cursor_.at("hidden")) {
      add(AttributeKind::hidden, condition);
    } else if (cursor_.at("inline") || cursor_.at("no_inline")) {
      add(AttributeKind::inlining, condition, cursor_.token().text);
    }
  });
}

void AttributeReader::read_doc_value(Attribute& piece) {
  if (cursor_.token().is_string()) {
    piece.syntax = syntax_of(cursor_.token());
    piece.text = cursor_.advance().content;
  } else {
    const std::string_view macro = last_of(cursor_.take_path());
    const bool is_call = cursor_.accept("!");
    if (is_call && macro == "concat") {
      for_each_argument([&] { read_doc_value(piece); });
      return;
    }
    piece.text = is_call && macro == "include_str" ? read_include_path() : "";
    piece.syntax = piece.text.empty() ? DocSyntax::opaque : DocSyntax::include;
    if (is_call && macro == "env" && piece.continues) {
      cursor_.in_group([&] {
        const std::string_view variable = cursor_.token().content;
        piece.is_word =
            variable.starts_with("CARGO_PKG_VERSION") ||
            is_one_of(variable, "CARGO_PKG_NAME CARGO_CRATE_NAME CARGO_PKG_RUST_VERSION");
      });
    }
  }
  outline_.attributes.push_back(piece);
  piece.is_word = false;
  piece.continues = true;
}

std::string_view AttributeReader::read_include_path() {
  std::string path;
  std::string_view literal;
  bool is_known = false;
  cursor_.in_group([&] {
    literal = cursor_.token().is_string() ? cursor_.token().content : "";
    is_known = read_path_part(path);
  });
  if (contains(path, '\\')) {
    return {}; // an escape, or a path for Windows alone
  }
  if (!literal.empty()) {
    return literal;
  }
  return is_known ? std::string_view(outline_.paths.emplace_back(std::move(path))) : "";
}

bool AttributeReader::read_path_part(std::string& path) {
  if (cursor_.token().is_string()) {
    path += cursor_.advance().content;
    return true;
  }
  const std::string_view macro = last_of(cursor_.take_path());
  bool is_known = cursor_.accept("!") && is_one_of(macro, "concat env");
  if (is_known && macro == "env") {
    cursor_.in_group([&] { path += "${" + std::string(cursor_.token().content) + "}"; });
  } else if (is_known) {
    for_each_argument([&] { is_known = read_path_part(path) && is_known; });
  }
  return is_known;
}

void AttributeReader::read_deprecation(std::uint32_t condition) {
  const auto read_note = [&] {
    if (cursor_.accept("=") && cursor_.token().is_string()) {
      add(AttributeKind::deprecation_note, condition, cursor_.token().content);
      outline_.attributes.back().syntax = syntax_of(cursor_.token());
    }
  };
  read_note();
  for_each_argument([&] {
    if (cursor_.accept("note")) {
      read_note();
    }
  });
}

void AttributeReader::read_lints(AttributeKind level, std::uint32_t condition) {
  for_each_argument([&] {
    const Path lint = cursor_.take_path();
    const bool is_rustdocs = lint.size() == 2 && lint.front() == "rustdoc";
    if (is_rustdocs || (lint.size() == 1 && lint.front() != "all")) {
      add(level, condition, lint.back());
    }
  });
}

void AttributeReader::read_derives(std::uint32_t condition) {
  for_each_argument([&] {
    offset_ = cursor_.offset();
    const std::string_view derive = last_of(cursor_.take_path());
    add(AttributeKind::derive, condition, derive);
    if (is_one_of(derive, builtin_derives)) {
      return;
    }
    follows_derive_ = true;
    if (is_one_of(derive, reprinting_derives)) {
      add(AttributeKind::reprints_docs, condition);
    }
    if (!is_one_of(derive, inert_derives)) {
      add(AttributeKind::foreign_macro, condition, derive);
    }
  });
}

} // namespace doclint::rust
