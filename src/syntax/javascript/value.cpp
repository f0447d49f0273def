#include "doclint/syntax/javascript/value.h"

#include <algorithm>

namespace doclint {

const JsValue& JsValue::operator[](std::string_view name) const {
  static const JsValue missing;
  if (is_computed()) {
    return *this;
  }
  const auto entry = std::find_if(items.rbegin(), items.rend(),
                                  [&](const JsValue& item) { return item.key == name; });
  return kind == Kind::object && entry != items.rend() ? *entry : missing;
}

} // namespace doclint
