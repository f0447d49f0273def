#include "doclint/config/config_file.h"
#include "doclint/fs/toml.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/fs/checkout.h"
#include "doclint/fs/file_system.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

/// A symlink in the checkout can lead to any file, such as one that holds keys.
bool may_quote(const FileTree& tree, const std::string& path, const std::string& top) {
  if (!is_within(path, top) ||
      tree.real_path(path) == join_path(tree.real_path(top), relative_path(path, top))) {
    return true;
  }
  const Checkout checkout(tree, top, {}, {});
  return checkout.holds(path);
}

class ConfigReader {
public:
  ConfigReader(const FileSystem& files, const std::string& path, bool is_quotable,
               const Vocabulary& vocabulary, Options& options)
      : files_(files), path_(path), is_quotable_(is_quotable),
        shown_(relative_path(path, options.settings.working_directory)),
        directory_(parent_of(path)), vocabulary_(vocabulary), options_(options) {}

  std::vector<std::string> read() {
    const toml::table table = parse();
    std::vector<std::string> keys{"paths", "rules", "override"};
    for (const Option& option : all_options()) {
      if (option.source != OptionSource::flags_only) {
        keys.emplace_back(option.name);
      } else if (table.contains(option.name)) {
        fail(table.get(option.name)->source(),
             fmt::format("\"{0}\" cannot be set in a file; pass --{0}", option.name));
      }
    }
    require_known_keys(table, keys);
    for (const Option& option : all_options()) {
      each_value(table, option.name, option.type,
                 [&](const OptionValue& value) { option.apply(options_, value); });
    }
    Settings& settings = options_.settings;
    each_value(table, "paths", OptionType::list,
               [&](const OptionValue& value) { settings.paths.push_back(value.path()); });
    settings.levels = levels_in(table);
    if (const toml::node* overrides = table.get("override")) {
      if (!overrides->is_array_of_tables()) {
        fail(overrides->source(), "write each override as a table under [[override]]");
      }
      for (const toml::node& override : *overrides->as_array()) {
        settings.overrides.push_back(override_in(*override.as_table()));
      }
    }
    // An empty list says that the build writes nothing.
    if (table.contains("generated") && !settings.generated) {
      settings.generated.emplace();
    }
    if (table.contains("features") && !settings.features) {
      settings.features.emplace();
    }
    std::erase_if(keys, [&](const std::string& key) { return !table.contains(key); });
    return keys;
  }

private:
  [[noreturn]] void fail(const toml::source_region& where, std::string_view message) const {
    if (!is_quotable_) {
      message = "not a valid setting; the file is reached through a symlink, so it is not quoted: "
                "give its real path to --config for the reason";
    }
    throw UsageError(
        fmt::format("{}:{}:{}: {}", shown_, where.begin.line, where.begin.column, message));
  }

  toml::table parse() const {
    try {
      return read_toml(files_, path_);
    } catch (const FileError& error) {
      throw UsageError(fmt::format("cannot read {}: {}", shown_, error.what()));
    } catch (const toml::parse_error& error) {
      fail(error.source(), error.description());
    }
  }

  void require_known_keys(const toml::table& table, const std::vector<std::string>& keys,
                          std::string_view noun = "key") const {
    for (const auto& [key, value] : table) {
      if (std::ranges::find(keys, key.str()) == keys.end()) {
        fail(key.source(), unknown_name_message(key.str(), keys, noun));
      }
    }
  }

  std::string text_of(const toml::node& node, std::string_view key, OptionType type) const {
    if (type == OptionType::flag) {
      if (!node.is_boolean()) {
        fail(node.source(), fmt::format("\"{}\" must be true or false", key));
      }
      return node.value_or(false) ? "true" : "false";
    }
    if (type == OptionType::number) {
      if (!node.is_number()) {
        fail(node.source(), fmt::format("\"{}\" must be a number", key));
      }
      return fmt::format("{}", node.value_or(0.0));
    }
    if (!node.is_string()) {
      fail(node.source(), fmt::format("\"{}\" must be {}", key,
                                      type == OptionType::text ? "a string" : "a list of strings"));
    }
    return node.as_string()->get();
  }

  void each_value(const toml::table& table, std::string_view key, OptionType type,
                  const std::function<void(const OptionValue&)>& take) const {
    const toml::node* node = table.get(key);
    if (node == nullptr) {
      return;
    }
    bool is_first = true;
    const auto take_node = [&](const toml::node& one) {
      const OptionValue value{text_of(one, key, type), directory_, vocabulary_, is_first};
      is_first = false;
      try {
        take(value);
      } catch (const UsageError& error) {
        fail(one.source(), fmt::format("{}: {}", key, error.what()));
      }
    };
    if (node->is_array() && (type == OptionType::list || type == OptionType::comma_list)) {
      std::ranges::for_each(*node->as_array(), take_node);
    } else {
      take_node(*node);
    }
  }

  RuleLevels levels_in(const toml::table& table) const {
    RuleLevels levels;
    const toml::node* rules = table.get("rules");
    if (rules == nullptr) {
      return levels;
    }
    if (!rules->is_table()) {
      fail(rules->source(), "\"rules\" must be a table, with lines such as bare-url = \"off\"");
    }
    require_known_keys(*rules->as_table(), vocabulary_.rules, "rule");
    for (const std::string& rule : vocabulary_.rules) {
      each_value(*rules->as_table(), rule, OptionType::text,
                 [&](const OptionValue& value) { levels[rule] = value.level(); });
    }
    return levels;
  }

  Override override_in(const toml::table& table) const {
    require_known_keys(table, {"paths", "rules", "strict", "ignore", "ignore-url"});
    Override override{.levels = levels_in(table)};
    each_value(table, "paths", OptionType::list,
               [&](const OptionValue& value) { override.paths.push_back(value.glob()); });
    each_value(table, "strict", OptionType::flag,
               [&](const OptionValue& value) { override.strict = value.flag(); });
    each_value(table, "ignore", OptionType::list,
               [&](const OptionValue& value) { override.levels[value.rule()] = Level::off; });
    each_value(table, "ignore-url", OptionType::list,
               [&](const OptionValue& value) { override.ignore_urls.push_back(value.regex()); });
    if (override.paths.empty()) {
      fail(table.source(), "an override needs \"paths\"");
    }
    return override;
  }

  const FileSystem& files_;
  const std::string& path_;
  bool is_quotable_;
  std::string shown_;
  std::string directory_;
  const Vocabulary& vocabulary_;
  Options& options_;
};

} // namespace

std::string find_config_file(const FileTree& tree, const std::string& working_directory) {
  const std::string directory = tree.directory_holding(config_file_name, working_directory);
  const std::string top = tree.git_root(working_directory);
  const bool applies = !directory.empty() && (top.empty() || is_within(directory, top));
  return applies ? join_path(directory, config_file_name) : "";
}

std::vector<std::string> read_config_file(const FileTree& tree, const std::string& path,
                                          const Vocabulary& vocabulary, Options& options) {
  std::vector<std::string> keys =
      ConfigReader(tree.files(), path, may_quote(tree, path, options.settings.checkout), vocabulary,
                   options)
          .read();
  options.settings.config_file = path;
  options.configured_baseline = options.settings.baseline;
  return keys;
}

} // namespace doclint
