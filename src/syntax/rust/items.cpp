#include "attributes.h"
#include "headers.h"
#include "wrappers.h"

#include "doclint/base/strings.h"
#include "doclint/core/limits.h"
#include "doclint/syntax/rust/outline.h"

#include <algorithm>

namespace doclint::rust {
namespace {

/// Each macro call around a word records it once more, so only this many of them do.
constexpr std::size_t max_recorded_calls = 8;

/// Every `read_` function that takes an index fills in that item, and adds its descendants.
class ItemReader {
public:
  ItemReader(std::string_view source, Outline& outline)
      : outline_(outline), cursor_(source, outline), attributes_(cursor_, outline) {}

  void read_file() {
    outline_.items.emplace_back();
    read_inner_attributes(0);
    while (cursor_.token().kind != TokenKind::end) {
      read_items();
      cursor_.advance(); // a closing bracket that nothing opened
    }
    close(0);
  }

private:
  Item& item(std::size_t index) { return outline_.items[index]; }
  void close(std::size_t index) {
    item(index).end = static_cast<std::uint32_t>(outline_.items.size());
  }
  void add_leaf(Item leaf, std::uint32_t offset) {
    leaf.offset = offset;
    outline_.items.push_back(std::move(leaf));
    close(outline_.items.size() - 1);
  }

  /// Starts an item with the attributes and the visibility that stand here.
  std::size_t open(ItemKind kind) {
    const std::size_t first = outline_.attributes.size();
    attributes_.read_outer();
    outline_.items.push_back({.kind = kind,
                              .visibility = read_visibility(),
                              .attributes = {first, outline_.attributes.size()},
                              .offset = cursor_.offset()});
    return outline_.items.size() - 1;
  }

  Visibility read_visibility() {
    if (!cursor_.accept("pub")) {
      return Visibility::inherited;
    }
    if (cursor_.at("(") && is_one_of(cursor_.peek().text, "crate self super in")) {
      cursor_.skip();
      return Visibility::restricted;
    }
    return Visibility::everywhere;
  }

  void read_inner_attributes(std::size_t index) {
    attributes_.read_inner();
    item(index).attributes.end = static_cast<std::uint32_t>(outline_.attributes.size());
  }

  void read_items() {
    while (!cursor_.at_end()) {
      const std::size_t index = open(ItemKind::stray_docs);
      read_item(index);
      close(index);
      const Item& last = outline_.items.back();
      if (last.kind == ItemKind::stray_docs && last.attributes.empty() &&
          outline_.items.size() == index + 1) {
        outline_.items.pop_back();
      }
    }
  }

  void read_body(std::size_t index) {
    cursor_.in_group([&] {
      read_inner_attributes(index);
      read_items();
    });
  }

  void skip_qualifiers() {
    while (cursor_.token().kind == TokenKind::word) {
      const bool is_qualifier =
          cursor_.at("const") ? is_one_of(cursor_.peek().text, "fn unsafe async extern trait impl")
                              : is_one_of(cursor_.token().text, "unsafe async default safe auto") &&
                                    cursor_.peek().is_name();
      if (!is_qualifier) {
        return;
      }
      cursor_.advance();
    }
  }

  void read_item(std::size_t index) {
    skip_qualifiers();
    if (cursor_.at("fn")) {
      read_function(index);
    } else if (cursor_.accept("use")) {
      item(index).kind = ItemKind::use;
      read_use_tree({});
      cursor_.skip_past(";");
    } else if (cursor_.at("const") || cursor_.at("static") || cursor_.at("type")) {
      read_name(index, cursor_.at("const")    ? ItemKind::constant
                       : cursor_.at("static") ? ItemKind::static_item
                                              : ItemKind::type_alias);
      if (item(index).kind == ItemKind::type_alias) {
        item(index).path = read_aliased_path(cursor_);
      }
      cursor_.skip_past(";");
    } else if (cursor_.accept("impl")) {
      read_impl(index);
    } else if (cursor_.at("struct") || (cursor_.at("union") && cursor_.peek().is_name())) {
      read_structure(index);
    } else if (cursor_.at("enum")) {
      read_enumeration(index);
    } else if (cursor_.at("mod") || cursor_.at("trait")) {
      read_name(index, cursor_.at("mod") ? ItemKind::module : ItemKind::trait);
      item(index).is_inline = skip_to_body(cursor_);
      if (item(index).is_inline) {
        read_body(index);
      }
    } else if (cursor_.accept("extern")) {
      read_extern(index);
    } else if (cursor_.at("macro") && cursor_.peek().is_name()) {
      read_name(index, ItemKind::macro);
      if (skip_to_body(cursor_)) {
        cursor_.skip();
      }
    } else if (cursor_.token().is_name() || cursor_.at("::")) {
      read_macro(index);
    } else if (cursor_.at("{") && macro_depth_ > 0) {
      item(index).kind = ItemKind::group;
      cursor_.in_group([&] { read_items(); });
    } else if (!cursor_.at_end()) {
      cursor_.skip();
    }
  }

  /// Reads a keyword and the name after it.
  void read_name(std::size_t index, ItemKind kind) {
    cursor_.advance();
    cursor_.accept("mut");
    item(index).kind = kind;
    item(index).name = cursor_.take_name();
  }

  void read_function(std::size_t index) {
    read_name(index, ItemKind::function);
    item(index).is_inline = skip_to_body(cursor_);
    if (item(index).is_inline) {
      cursor_.in_group([&] { read_inner_attributes(index); });
    }
  }

  void read_fields() {
    cursor_.in_group([&] {
      while (!cursor_.at_end()) {
        const std::size_t field = open(ItemKind::field);
        if (macro_depth_ > 0 && cursor_.at("const")) {
          read_name(field, ItemKind::constant); // a flag of `bitflags!`
          item(field).visibility = Visibility::everywhere;
          cursor_.skip_past(";");
          close(field);
          continue;
        }
        const std::string_view name = cursor_.take_name();
        item(field).name = cursor_.at(":") ? name : "";
        while (!cursor_.at_end() && !cursor_.accept(",")) {
          cursor_.at("<") ? static_cast<void>(skip_generics(cursor_)) : cursor_.skip();
        }
        close(field);
      }
    });
  }

  void read_structure(std::size_t index) {
    read_name(index, cursor_.at("struct") ? ItemKind::structure : ItemKind::union_type);
    skip_generics(cursor_);
    if (cursor_.at("(")) {
      read_fields();
    }
    item(index).is_value = !skip_to_body(cursor_);
    if (!item(index).is_value) {
      read_fields();
    }
  }

  void read_enumeration(std::size_t index) {
    read_name(index, ItemKind::enumeration);
    if (!skip_to_body(cursor_)) {
      return;
    }
    cursor_.in_group([&] {
      while (!cursor_.at_end()) {
        const std::size_t variant = open(ItemKind::variant);
        item(variant).name = cursor_.take_name();
        read_fields();
        cursor_.skip_past(",");
        close(variant);
      }
    });
  }

  void read_impl(std::size_t index) {
    item(index).kind = ItemKind::impl;
    const bool implements_trait = read_impl_header(cursor_, outline_);
    item(index).implements_trait = implements_trait;
    if (skip_to_body(cursor_)) {
      read_body(index);
    }
  }

  void read_use_tree(Path path) {
    const std::uint32_t offset = cursor_.offset();
    const Path rest = cursor_.take_path();
    path.insert(path.end(), rest.begin(), rest.end());
    path.resize(std::min(path.size(), max_nesting));
    if (cursor_.at("{")) {
      cursor_.in_group([&] {
        while (!cursor_.at_end()) {
          read_use_tree(path);
          cursor_.skip_past(",");
        }
      });
    } else if (cursor_.accept("*")) {
      add_leaf({.kind = ItemKind::glob, .path = std::move(path)}, offset);
    } else if (!rest.empty()) {
      if (path.size() > 1 && path.back() == "self") {
        path.pop_back();
      }
      const std::string_view name = cursor_.accept("as") ? cursor_.take_name() : path.back();
      add_leaf({.kind = ItemKind::import, .name = name, .path = std::move(path)}, offset);
    }
  }

  void read_extern(std::size_t index) {
    if (cursor_.accept("crate")) {
      const std::string_view name = cursor_.take_name();
      item(index).kind = ItemKind::extern_crate;
      item(index).path = {name};
      item(index).name = cursor_.accept("as") ? cursor_.take_name() : name;
      cursor_.skip_past(";");
      return;
    }
    if (cursor_.token().is_string()) {
      cursor_.advance();
    }
    if (cursor_.at("fn")) {
      read_function(index);
    } else if (cursor_.at("{")) {
      item(index).kind = ItemKind::group;
      read_body(index);
    }
  }

  /// `if #[cfg(a)] { … } else if #[cfg(b)] { … } else { … }`
  void read_branches() {
    std::uint32_t untaken = unconditional;
    do {
      cursor_.accept("if");
      const std::size_t first = outline_.attributes.size();
      attributes_.read_branch(untaken);
      const std::size_t branch = outline_.items.size();
      outline_.items.push_back(
          {.kind = ItemKind::group, .attributes = {first, outline_.attributes.size()}});
      cursor_.in_group([&] { read_items(); });
      close(branch);
    } while (cursor_.accept("else"));
  }

  /// Keeps the doc comments of a macro's body, whose other tokens are no items yet.
  void read_docs_in_tokens() {
    cursor_.in_group([&] {
      while (!cursor_.at_end()) {
        if (cursor_.token().is_doc()) {
          close(open(ItemKind::stray_docs));
        } else if (cursor_.token().kind == TokenKind::open) {
          read_docs_in_tokens();
        } else {
          cursor_.advance();
        }
      }
    });
  }

  void read_macro_rules(std::size_t index) {
    item(index).kind = ItemKind::macro_rules;
    item(index).name = cursor_.take_name();
    item(index).words = cursor_.record_words();
    // Each level reads its whole body again, so only the outermost macro is read as items.
    if (!in_fixed_macro_ && has_fixed_expansion(cursor_, outline_.words_of(item(index)))) {
      item(index).wrapper = Wrapper::fixed;
      in_fixed_macro_ = true;
      cursor_.in_group([&] {
        cursor_.skip();
        cursor_.accept("=>");
        cursor_.in_group([&] { read_items(); });
      });
      in_fixed_macro_ = false;
      return;
    }
    const Wrapper wrapper = read_wrapper(cursor_, outline_);
    item(index).wrapper = wrapper;
    read_docs_in_tokens();
  }

  void read_macro(std::size_t index) {
    const Path path = cursor_.take_path();
    if (path.empty() || !cursor_.accept("!")) {
      return;
    }
    if (path.back() == "macro_rules") {
      read_macro_rules(index);
    } else if (path.back() == "include") {
      item(index).kind = ItemKind::include;
      item(index).name = attributes_.read_include_path();
    } else if (path.back() == "cfg_if" && cursor_.peek().text == "if") {
      item(index).kind = ItemKind::group;
      cursor_.in_group([&] { read_branches(); });
    } else {
      item(index).kind = ItemKind::macro_call;
      item(index).name = path.back();
      item(index).words = macro_depth_ < max_recorded_calls ? cursor_.record_words() : Span();
      ++macro_depth_;
      cursor_.in_group([&] {
        item(index).condition = attributes_.read_leading_condition();
        read_items();
      });
      --macro_depth_;
    }
  }

  Outline& outline_;
  Cursor cursor_;
  AttributeReader attributes_;
  std::size_t macro_depth_ = 0;
  bool in_fixed_macro_ = false;
};

} // namespace

Outline parse_outline(std::string_view source) {
  Outline outline;
  ItemReader(source, outline).read_file();
  return outline;
}

} // namespace doclint::rust
