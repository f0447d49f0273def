#include "doclint/config/config_file.h"

#include <nlohmann/json.hpp>

namespace doclint {
namespace {

using Schema = nlohmann::ordered_json;

Schema object_schema(Schema properties) {
  return {
      {"type", "object"}, {"additionalProperties", false}, {"properties", std::move(properties)}};
}

Schema option_schema(const Option& option, const Vocabulary& vocabulary) {
  Schema value{{"type", "string"}};
  if (option.type == OptionType::flag) {
    value["type"] = "boolean";
  } else if (option.type == OptionType::number) {
    value = {{"type", option.value_name == "SECONDS" ? "number" : "integer"}, {"minimum", 0}};
  } else if (const auto choices = choices_for(option.value_name, vocabulary); !choices.empty()) {
    value["enum"] = choices;
  }
  if (option.is_list()) {
    value = {{"anyOf", Schema::array({{{"type", "array"}, {"items", value}}, value})}};
  }
  value["description"] = option.help;
  return value;
}

} // namespace

std::string config_schema(const Vocabulary& vocabulary) {
  Schema keys;
  keys["paths"] = option_schema(
      {"paths", OptionType::list, "", "What to check when the command line names nothing"},
      vocabulary);
  for (const Option& option : all_options()) {
    if (option.source == OptionSource::flags_or_file) {
      keys[std::string(option.name)] = option_schema(option, vocabulary);
    }
  }
  keys["rules"] = {{"type", "object"},
                   {"description", "A level for each rule"},
                   {"propertyNames", {{"enum", vocabulary.rules}}},
                   {"additionalProperties", {{"enum", choices_for("RULE_LEVEL", vocabulary)}}}};

  Schema override_keys;
  override_keys["paths"] = option_schema(
      {"paths", OptionType::list, "", "The files that it applies to (gitignore syntax)"},
      vocabulary);
  for (const std::string key : {"rules", "strict", "ignore", "ignore-url"}) {
    override_keys[key] = {{"$ref", "#/properties/" + key}};
  }
  Schema override = object_schema(override_keys);
  override["required"] = Schema::array({"paths"});
  keys["override"] = {{"type", "array"},
                      {"description", "Settings for some of the files; later ones win"},
                      {"items", override}};

  Schema schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "doclint.toml"}};
  schema.update(object_schema(keys));
  return schema.dump(2) + '\n';
}

} // namespace doclint
