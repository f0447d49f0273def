#include "scripts.h"

#include "doclint/base/paths.h"
#include "doclint/syntax/javascript/lexer.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

using JsKind = JsValue::Kind;

constexpr std::size_t longest_import_chain = 8;
constexpr std::size_t most_scripts = 200;

void add_elements(const JsValue& value, bool is_list, std::vector<const JsValue*>& elements) {
  if (value.is(JsKind::choice) || (is_list && value.is(JsKind::array))) {
    for (const JsValue& item : value.items) {
      add_elements(item, is_list && value.is(JsKind::choice), elements);
    }
  } else if (!value.is_absent() && !value.is(JsKind::word)) {
    elements.push_back(&value);
  }
}

const JsValue& plugin_itself(const JsValue& plugin) {
  return plugin.is(JsKind::array) && !plugin.items.empty() ? plugin.items.front() : plugin;
}

} // namespace

const Entry* module_at(const FileTree& tree, const std::string& path) {
  // TypeScript imports `a.ts` as `a.js`.
  for (const std::string& stem : {path, path + "/index", std::string(without_extension(path))}) {
    for (const std::string_view ending :
         split(" .ts .js .mts .mjs .cts .cjs .tsx .jsx .json", ' ')) {
      if (const Entry* file = tree.find(stem + std::string(ending)); file && file->is_file()) {
        return file;
      }
    }
  }
  return nullptr;
}

const JsValue& ConfigScripts::exports_of(const Entry& file) {
  const std::string path = file.path();
  const auto number = static_cast<std::uint32_t>(paths_.size());
  // A script that imports itself, by whatever way, meets this placeholder.
  const auto [entry, is_new] =
      exports_.emplace(path, JsValue{.kind = JsKind::unknown, .script = number});
  JsValue& exports = entry->second;
  if (!is_new) {
    return exports;
  }
  paths_.push_back(path);
  const auto text = run_.may_quote(path) ? run_.files().try_read_text(path) : std::nullopt;
  if (!text) {
    return exports;
  }
  ++depth_;
  JsValue read = read_js_exports(
      *text, number,
      [&](const std::string& name) -> const JsValue* {
        const bool follows =
            name.starts_with('.') && depth_ < longest_import_chain && paths_.size() < most_scripts;
        const Entry* module =
            follows ? module_at(run_.tree(), join_path(parent_of(path), name)) : nullptr;
        return module != nullptr ? &exports_of(*module) : nullptr;
      },
      parent_of(path));
  --depth_;
  if (!read.items.empty() || trim(*text).empty()) {
    exports = std::move(read);
  }
  return exports;
}

const JsValue& ConfigScripts::value_of(const Entry& file) { return exports_of(file)["default"]; }

const JsValue& ConfigScripts::settings_of(const Entry& file) {
  const JsValue* value = &value_of(file);
  while ((value->is(JsKind::call) || value->is(JsKind::function)) && !value->items.empty()) {
    value = &value->items.front();
  }
  return *value;
}

std::optional<Doubt> ConfigScripts::doubt_of(const JsValue& value) const {
  return value.is_computed() ? std::optional(Doubt{Reason::computed_setting, place_of(value)})
                             : std::nullopt;
}

std::optional<Doubt> ConfigScripts::doubt_of_plugin(const JsValue& plugin) const {
  const JsValue& itself = plugin_itself(plugin);
  std::string name = plugin_name(plugin);
  name = name.empty() ? std::string(file_name_of(path_of(itself))) : name;
  if (run_.settings().adds_no_names.contains(name)) {
    return std::nullopt;
  }
  return Doubt{Reason::extension, place_of(itself), name};
}

std::optional<bool> ConfigScripts::plugin_uses(const JsValue& plugin,
                                               std::string_view identifiers) const {
  const JsValue& itself = plugin_itself(plugin);
  const Entry* file = nullptr;
  if (itself.is_string() && itself.text.starts_with('.')) {
    file = module_at(run_.tree(), join_path(parent_of(path_of(itself)), itself.text));
  } else if (itself.is(JsKind::function) || itself.is(JsKind::object)) {
    file = run_.tree().find(path_of(itself));
  }
  if (file == nullptr) {
    return std::nullopt;
  }
  const auto [entry, is_new] = words_.try_emplace(file->path());
  StringSet& words = entry->second;
  const std::string text = is_new ? run_.files().try_read_text(file->path()).value_or("") : "";
  JsLexer lexer(text);
  for (JsToken token = lexer.next(); token.kind != JsToken::Kind::end; token = lexer.next()) {
    if (token.kind == JsToken::Kind::word) {
      words.emplace(token.text);
    }
  }
  return std::ranges::any_of(split(identifiers, ' '),
                             [&](std::string_view word) { return words.contains(word); });
}

std::vector<const JsValue*> elements_of(const JsValue& list) {
  std::vector<const JsValue*> elements;
  add_elements(list, true, elements);
  return elements;
}

bool is_literal(const JsValue& value) {
  return !value.is_absent() && !value.is_computed() && !value.is_open &&
         std::ranges::all_of(value.items, is_literal);
}

std::string plugin_name(const JsValue& plugin) { return plugin_itself(plugin).text; }

const JsValue& plugin_options(const JsValue& plugin) {
  static const JsValue none;
  const std::size_t index = plugin.is(JsKind::array) ? 1 : 0;
  const bool has_options = plugin.is(JsKind::array) || plugin.is(JsKind::call);
  return has_options && index < plugin.items.size() ? plugin.items[index] : none;
}

} // namespace doclint::markdown
