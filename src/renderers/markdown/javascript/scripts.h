#pragma once

#include "doclint/core/context.h"
#include "doclint/syntax/javascript/value.h"

#include <deque>

namespace doclint::markdown {

/// The file that an import of `path` leads to, with the endings that bundlers try; else null.
const Entry* module_at(const FileTree& tree, const std::string& path);

/// The scripts that configure one site, with those of the checkout that they import.
class ConfigScripts {
public:
  explicit ConfigScripts(const Context& run) : run_(run) {}

  /// They are `unknown` for a file that cannot be read.
  const JsValue& exports_of(const Entry& file);
  /// The default export.
  const JsValue& value_of(const Entry& file);
  /// The same without a function or a call such as `defineConfig()` around it.
  const JsValue& settings_of(const Entry& file);

  Place place_of(const JsValue& value) const { return {path_of(value), value.span.begin}; }
  const std::string& path_of(const JsValue& value) const { return paths_.at(value.script); }
  /// Set if a setting is computed.
  std::optional<Doubt> doubt_of(const JsValue& value) const;
  /// The doubt that a plugin causes, unless `adds-no-names` lists it.
  std::optional<Doubt> doubt_of_plugin(const JsValue& plugin) const;
  /// Whether the code of a plugin that lies in the checkout holds one of these identifiers.
  /// Nothing for one that comes from a package.
  std::optional<bool> plugin_uses(const JsValue& plugin, std::string_view identifiers) const;

private:
  const Context& run_;
  std::deque<std::string> paths_;
  StringMap<JsValue> exports_;
  /// The words of each script, by its path.
  mutable StringMap<StringSet> words_;
  std::size_t depth_ = 0;
};

/// The items of an array, with both sides of each condition.
std::vector<const JsValue*> elements_of(const JsValue& list);
/// Whether it is there, and no part of it is computed.
bool is_literal(const JsValue& value);
/// The package or path of a plugin, which is written `'a'`, `['a', options]`, `a` or `a(options)`.
std::string plugin_name(const JsValue& plugin);
const JsValue& plugin_options(const JsValue& plugin);

} // namespace doclint::markdown
