#include "operations.h"

#include <algorithm>

namespace doclint::javascript {

std::size_t weight_of(const JsValue& value) {
  std::size_t weight = 1 + (value.text.size() + value.key.size()) / 64;
  for (const JsValue& item : value.items) {
    weight += weight_of(item);
  }
  return weight;
}

JsValue joined_path(JsValue call) {
  if (call.items.size() < 2 || call.is_open ||
      !std::ranges::all_of(call.items, &JsValue::is_string)) {
    return call;
  }
  JsValue path = std::move(call.items.front());
  for (std::size_t part = 1; part < call.items.size(); ++part) {
    path.text += "/" + call.items[part].text;
  }
  return path;
}

void spread(JsValue part, JsValue& whole) {
  if (part.is(Kind::choice) && whole.is(Kind::array)) {
    for (JsValue& branch : part.items) {
      spread(std::move(branch), whole);
    }
  } else if (part.is(whole.kind)) {
    whole.is_open = whole.is_open || part.is_open;
    std::ranges::move(part.items, std::back_inserter(whole.items));
  } else if (!part.is_absent()) {
    whole.is_open = true;
  }
}

void add_change(const Change& change, JsValue& value, const JsValue& unknown) {
  JsValue* changed = &value;
  if (!change.member.empty()) {
    if (!value.is(Kind::object)) {
      return;
    }
    const auto entry =
        std::ranges::find(value.items.rbegin(), value.items.rend(), change.member, &JsValue::key);
    changed = entry != value.items.rend() ? &*entry : &value.items.emplace_back();
  }
  if (change.only_adds && (changed->is(Kind::array) || changed->is(Kind::object))) {
    changed->is_open = true;
  } else {
    *changed = unknown;
    changed->key = change.member;
  }
}

} // namespace doclint::javascript
