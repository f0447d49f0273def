#include "wrappers.h"

#include "attributes.h"

#include <algorithm>

namespace doclint::rust {
namespace {

bool leaves_item_as_it_is(const Attribute& attribute) {
  using enum AttributeKind;
  return attribute.kind == cfg || attribute.kind == hidden || attribute.kind == allow ||
         attribute.kind == warn || attribute.kind == deny || attribute.kind == deprecation_note;
}

class WrapperReader {
public:
  WrapperReader(Cursor& cursor, Outline& outline)
      : cursor_(cursor), outline_(outline), attributes_(cursor, outline) {}

  Wrapper read() {
    const std::size_t items_before = outline_.items.size();
    const std::size_t attributes_before = outline_.attributes.size();
    const bool is_wrapper =
        whole_group([&] { return read_only_rule(); }) && outline_.items.size() > items_before &&
        std::ranges::all_of(std::span(outline_.attributes).subspan(attributes_before),
                            leaves_item_as_it_is);
    if (is_wrapper) {
      return takes_condition_ ? Wrapper::conditional : Wrapper::plain;
    }
    outline_.items.resize(items_before);
    outline_.attributes.resize(attributes_before);
    return Wrapper::none;
  }

private:
  /// Whether a group opens here, and `read` accepts all of it.
  template <class Read> bool whole_group(const Read& read) {
    bool matches = false;
    cursor_.in_group([&] { matches = read() && cursor_.at_end(); });
    return matches;
  }

  /// `$( … )*` or `$( … )+`, or else what `read` accepts alone.
  template <class Read> bool maybe_repeated(const Read& read) {
    if (!cursor_.at("$") || cursor_.peek().text != "(") {
      return read();
    }
    cursor_.advance();
    return whole_group(read) && (cursor_.accept("*") || cursor_.accept("+"));
  }

  bool read_only_rule() {
    const bool matches = whole_group([&] { return read_pattern(); }) && cursor_.accept("=>") &&
                         whole_group([&] { return read_copies(); });
    cursor_.accept(";");
    return matches;
  }

  bool read_variable() {
    variable_ = cursor_.accept("$") ? cursor_.take_name() : "";
    return !variable_.empty() && cursor_.accept(":");
  }

  bool read_pattern() {
    takes_condition_ = cursor_.accept("#");
    if (takes_condition_ && !(cursor_.accept("!") && whole_group([&] {
                                return read_variable() && cursor_.accept("meta");
                              }))) {
      return false;
    }
    return maybe_repeated(
        [&] { return read_variable() && (cursor_.accept("item") || cursor_.accept("tt")); });
  }

  bool read_copies() {
    while (!cursor_.at_end()) {
      if (!maybe_repeated([&] { return read_copy(); })) {
        return false;
      }
    }
    return true;
  }

  bool read_copy() {
    const std::size_t first = outline_.attributes.size();
    attributes_.read_outer();
    outline_.items.push_back({.kind = ItemKind::group,
                              .attributes = {first, outline_.attributes.size()},
                              .end = static_cast<std::uint32_t>(outline_.items.size() + 1)});
    return cursor_.accept("$") && cursor_.accept(variable_);
  }

  Cursor& cursor_;
  Outline& outline_;
  AttributeReader attributes_;
  std::string_view variable_;
  bool takes_condition_ = false;
};

} // namespace

Wrapper read_wrapper(Cursor cursor, Outline& outline) {
  return WrapperReader(cursor, outline).read();
}

bool has_fixed_expansion(Cursor cursor, std::span<const MacroWord> words) {
  bool is_fixed = false;
  cursor.in_group([&] {
    cursor.in_group([&] { is_fixed = cursor.at_end(); });
    if (is_fixed && cursor.accept("=>")) {
      cursor.skip();
      cursor.accept(";");
    }
    is_fixed = is_fixed && cursor.at_end();
  });
  return is_fixed && std::ranges::none_of(words, [](const MacroWord& word) {
           return word.text == "crate" && *std::prev(word.text.data()) == '$';
         });
}

} // namespace doclint::rust
