#pragma once

#include "script.h"

// What JavaScript's operations make of values that are partly known.
namespace doclint::javascript {

using Kind = JsValue::Kind;

/// How much of `max_js_values` a copy uses up.
std::size_t weight_of(const JsValue& value);
/// The string of `path.join(a, b)` or `path.resolve(a, b)`; else the call itself.
JsValue joined_path(JsValue call);
/// Adds `...part` to an array or object.
void spread(JsValue part, JsValue& whole);
/// Opens what a statement adds to, and puts `unknown` in place of what it assigns.
void add_change(const Change& change, JsValue& value, const JsValue& unknown);

} // namespace doclint::javascript
