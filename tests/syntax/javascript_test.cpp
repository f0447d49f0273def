#include "doclint/syntax/javascript/value.h"

#include <gtest/gtest.h>

namespace doclint {
namespace {

/// A value as short text: `?` is computed, and `…` stands for items that may be added.
std::string spelled(const JsValue& value) {
  using enum JsValue::Kind;
  std::string items;
  for (const JsValue& item : value.items) {
    items += (items.empty() ? "" : " ") + (value.is(object) ? item.key + ":" : "") + spelled(item);
  }
  items += value.is_open ? "…" : "";
  switch (value.kind) {
  case absent:
    return "none";
  case unknown:
    return "?";
  case array:
    return "[" + items + "]";
  case object:
    return "{" + items + "}";
  case choice:
    return "either(" + items + ")";
  case function:
    return "=>" + items;
  case call:
    return value.text + "(" + items + ")";
  default:
    return value.text;
  }
}

std::string exported(std::string_view script) {
  return spelled(read_js_exports(script)["default"]);
}

TEST(JavaScript, ReadsLiteralsInEitherKindOfModule) {
  EXPECT_EQ(exported("module.exports = {a: 'x', \"b\": [1, true, null], /* c: 1, */ d: `\\u00e9`}"),
            "{a:x b:[1 true none] d:é}");
  EXPECT_EQ(exported("const c: Config<A> = {a: 'x'} satisfies B\nexport default c;"), "{a:x}");
  EXPECT_EQ(exported("{\"a\": [\"x\"]}"), "{a:[x]}");
  EXPECT_EQ(exported("import {define} from 'm'\nexport default define({a: /'[/]/g, b: 'x'})"),
            "m({a:? b:x})");
}

TEST(JavaScript, FollowsNamesSpreadsAndFunctions) {
  EXPECT_EQ(exported("const v = '2', more = 1\nconst list = ['b']\nfunction f() { return ['c'] }\n"
                     "export default [`/${v}/` + 'a', ...list, ...f()]"),
            "[/2/a b c]");
  EXPECT_EQ(exported("export default async (): Promise<C> => ({a: ci ? 'x' : 'y'})"),
            "=>{a:either(x y)}");
}

TEST(JavaScript, WhatOnlyRunningWouldTellIsUnknown) {
  EXPECT_EQ(exported("export default {a: process.env.A, b: `${f()}`, ...rest}"), "{a:? b:?…}");
  EXPECT_EQ(exported("let a = 'x'; if (ci) a = 'y'; export default a"), "?");
  EXPECT_EQ(exported("const c = {a: ['x'], b: 'y'}; c.a.push(z); c.b = z; export default c"),
            "{a:[x…] b:?}");
  EXPECT_EQ(exported("const a = 'x'; const f = (a) => a; export default f('y')"), "?");
  EXPECT_EQ(exported("function f() { if (ci) { return 'x' } return 'y' }\nexport default f"),
            "=>?");
  EXPECT_EQ(exported("const a = b; const b = a; export default a"), "?");
}

TEST(JavaScript, DeepAndDoublingScriptsEnd) {
  for (const std::string_view piece : {"[", "{a:", "a||", "a?b:", "`${", "()=>"}) {
    std::string script = "export default ";
    for (int count = 0; count < 50'000; ++count) {
      script += piece;
    }
    EXPECT_LT(exported(script).size(), 10'000U) << piece;
  }
  std::string doubling = "const a0 = ['x']\n";
  for (int level = 1; level < 40; ++level) {
    const std::string below = "...a" + std::to_string(level - 1);
    doubling.append("const a" + std::to_string(level))
        .append(" = [" + below)
        .append(", " + below + "]\n");
  }
  EXPECT_LE(read_js_exports(doubling + "export default a39")["default"].items.size(),
            max_js_values);
}

} // namespace
} // namespace doclint
