#include "doclint/syntax/yaml/yaml.h"

#include "doclint/base/strings.h"

#include <yaml.h>

#include <algorithm>

namespace doclint {
namespace {

std::string from_libyaml(const yaml_char_t* text) {
  return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

std::uint32_t line_of(const yaml_mark_t& mark) { return static_cast<std::uint32_t>(mark.line + 1); }

/// Builds values from libyaml's events. Its own loader would set no limits.
class YamlReader {
public:
  explicit YamlReader(std::string_view text) {
    if (yaml_parser_initialize(&parser_) == 0) {
      throw std::bad_alloc();
    }
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()),
                                 text.size());
  }
  YamlReader(const YamlReader&) = delete;
  YamlReader& operator=(const YamlReader&) = delete;
  ~YamlReader() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  YamlValue read_document() {
    next_event(); // the start of the stream
    if (next_event() != YAML_DOCUMENT_START_EVENT) {
      return {};
    }
    next_event();
    YamlValue root = read_value(0);
    next_event(); // fails if something other than the document's end follows
    return root;
  }

private:
  yaml_event_type_t next_event() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0) {
      throw YamlError(parser_.problem != nullptr ? parser_.problem : "out of memory",
                      line_of(parser_.problem_mark));
    }
    return event_.type;
  }

  [[noreturn]] void fail(const std::string& problem) const {
    throw YamlError(problem, line_of(event_.start_mark));
  }

  /// Counts a value, and all in it, against the limits.
  void charge(const YamlValue& value, std::size_t depth) {
    values_ += 1 + (value.key.size() + value.text.size() + value.tag.size()) / 64;
    if (values_ > max_yaml_values) {
      fail("it has more than the limit of " + std::to_string(max_yaml_values) + " values");
    }
    if (depth > max_yaml_depth) {
      fail("values are nested deeper than the limit of " + std::to_string(max_yaml_depth) +
           " levels");
    }
    for (const YamlValue& item : value.items) {
      charge(item, depth + 1);
    }
  }

  /// The value that starts with the current event.
  YamlValue read_value(std::size_t depth) {
    if (event_.type == YAML_ALIAS_EVENT) {
      const auto anchored = anchors_.find(from_libyaml(event_.data.alias.anchor));
      if (anchored == anchors_.end()) {
        fail("an alias has no anchor");
      }
      charge(anchored->second, depth);
      return anchored->second;
    }
    YamlValue value{.line = line_of(event_.start_mark)};
    std::string anchor;
    const auto start = [&](YamlValue::Kind kind, const auto& properties) {
      value.kind = kind;
      value.tag = from_libyaml(properties.tag);
      anchor = from_libyaml(properties.anchor);
      charge(value, depth);
    };
    if (event_.type == YAML_SEQUENCE_START_EVENT) {
      start(YamlValue::Kind::list, event_.data.sequence_start);
      while (next_event() != YAML_SEQUENCE_END_EVENT) {
        value.items.push_back(read_value(depth + 1));
      }
    } else if (event_.type == YAML_MAPPING_START_EVENT) {
      start(YamlValue::Kind::map, event_.data.mapping_start);
      value.items = read_entries(depth + 1);
    } else if (event_.type == YAML_SCALAR_EVENT) {
      const auto& scalar = event_.data.scalar;
      const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
      const bool is_null =
          scalar.plain_implicit != 0 && (text.empty() || is_one_of(text, "~ null Null NULL"));
      value.text = is_null ? "" : text;
      start(is_null ? YamlValue::Kind::null : YamlValue::Kind::scalar, scalar);
    } else {
      fail("a value is missing");
    }
    if (!anchor.empty()) {
      charge(value, depth);
      anchors_[anchor] = value;
    }
    return value;
  }

  /// Merged entries come first, so that the map's own ones override them.
  std::vector<YamlValue> read_entries(std::size_t depth) {
    std::vector<YamlValue> merged;
    std::vector<YamlValue> own;
    while (next_event() != YAML_MAPPING_END_EVENT) {
      YamlValue key = read_value(depth);
      next_event();
      YamlValue value = read_value(depth);
      if (key.text != "<<") {
        value.key = std::move(key.text);
        value.line = key.line;
        own.push_back(std::move(value));
      } else if (value.kind == YamlValue::Kind::map) {
        std::ranges::move(value.items, std::back_inserter(merged));
      } else {
        // In a list of maps to merge, the first has priority.
        std::for_each(value.items.rbegin(), value.items.rend(), [&](YamlValue& map) {
          std::ranges::move(map.items, std::back_inserter(merged));
        });
      }
    }
    std::ranges::move(own, std::back_inserter(merged));
    return merged;
  }

  yaml_parser_t parser_{};
  yaml_event_t event_{};
  StringMap<YamlValue> anchors_;
  std::size_t values_ = 0;
};

} // namespace

const YamlValue& YamlValue::operator[](std::string_view name) const {
  static const YamlValue absent;
  const auto entry = std::ranges::find(items.rbegin(), items.rend(), name, &YamlValue::key);
  return kind == Kind::map && entry != items.rend() ? *entry : absent;
}

// libyaml asserts that its input is not a null pointer, which an empty view may hold.
YamlValue parse_yaml(std::string_view text) {
  return text.empty() ? YamlValue{} : YamlReader(text).read_document();
}

} // namespace doclint
