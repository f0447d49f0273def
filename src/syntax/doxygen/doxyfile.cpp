#include "doclint/syntax/doxygen/doxygen.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

struct ValueWord {
  std::string text;
  std::uint32_t offset;
};

/// Reads the value of one assignment: words, which may be quoted, over continued lines.
class ValueReader {
public:
  ValueReader(std::string_view text, std::size_t at) : text_(text), at_(at) {}

  std::vector<ValueWord> words() {
    std::vector<ValueWord> words;
    while (at_ < text_.size() && text_[at_] != '\n') {
      if (is_blank(text_[at_]) || text_[at_] == ',') {
        ++at_;
      } else if (text_[at_] == '#') {
        at_ = std::min(text_.find('\n', at_), text_.size());
      } else if (!skip_continuation()) {
        const auto offset = static_cast<std::uint32_t>(at_);
        words.push_back({word(), offset});
      }
    }
    std::erase_if(words, [](const ValueWord& each) { return each.text.empty(); });
    return words;
  }

  std::size_t position() const { return at_; }

private:
  bool skip_continuation() {
    if (text_[at_] != '\\') {
      return false;
    }
    const std::size_t next = std::min(text_.find_first_not_of(" \t", at_ + 1), text_.size());
    if (next < text_.size() && text_[next] != '\n') {
      return false;
    }
    at_ = std::min(next + 1, text_.size());
    return true;
  }

  /// Quotes may open inside a word, as in `ALIASES = name{1}="a b"`.
  std::string word() {
    std::string word;
    bool quoted = false;
    while (at_ < text_.size() && text_[at_] != '\n' && (quoted || !contains(" \t,", text_[at_]))) {
      if (skip_continuation()) {
        if (!quoted) {
          break;
        }
      } else if (text_[at_] == '"') {
        quoted = !quoted;
        ++at_;
      } else {
        at_ += text_.substr(at_, 2) == "\\\"" ? 1 : 0;
        word += text_[at_++];
      }
    }
    return word;
  }

  std::string_view text_;
  std::size_t at_;
};

bool is_setting_name(std::string_view key) {
  return !key.empty() && std::ranges::all_of(key, [](char c) { return is_word(c) || c == '@'; });
}

} // namespace

Config Config::missing_in(const std::string& directory) {
  Config config{.path = directory};
  config.add_doubt({Reason::no_project, {directory}});
  return config;
}

void Config::add_doubt(Doubt more) {
  if (!doubt) {
    doubt = std::move(more);
  }
}

Place Config::place_of(std::string_view key) const {
  const auto setting = settings.find(key);
  return setting == settings.end() ? Place{path} : setting->second.place;
}

const Place& Config::place_of(std::string_view key, std::size_t index) const {
  return settings.find(key)->second.value_places.at(index);
}

void parse_doxyfile(const std::string& path, std::string_view text, Config& config,
                    const IncludeHandler& include) {
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view line = text.substr(at, text.find('\n', at) - at);
    const std::size_t equals = line.find('=');
    const bool appends = char_at(line, equals - 1) == '+';
    const std::string key(trim(line.substr(0, equals - (appends ? 1 : 0))));
    const auto key_offset = static_cast<std::uint32_t>(at + indent_of(line));
    if (equals == npos || !is_setting_name(key)) {
      // A line that CMake fills in could hold any setting.
      if (key.starts_with('@') || key.starts_with('$')) {
        config.add_doubt({Reason::computed_setting, {path, key_offset}});
      }
      at += line.size() + 1;
      continue;
    }
    ValueReader reader(text, at + equals + 1);
    std::vector<ValueWord> words = reader.words();
    at = reader.position() + 1;
    if (key == "@INCLUDE") {
      if (!include(words.empty() ? "" : words.front().text, config)) {
        config.add_doubt({Reason::unread_text, {path, key_offset}});
      }
      continue;
    }
    Setting& setting = config.settings[key];
    if (!appends) {
      setting = {};
    }
    setting.place = {path, key_offset};
    for (ValueWord& word : words) {
      setting.values.push_back(std::move(word.text));
      setting.value_places.push_back({path, word.offset});
    }
  }
}

Syntax syntax_of(const Config& config) {
  Syntax syntax{.markdown = !config.is_off("MARKDOWN_SUPPORT"),
                .autolinks = !config.is_off("AUTOLINK_SUPPORT"),
                .heading_ids = equals_ignoring_case(config.value("MARKDOWN_ID_STYLE"), "GITHUB")};
  const auto aliases = config.list("ALIASES");
  for (std::size_t index = 0; index < aliases.size(); ++index) {
    const std::string_view alias = aliases[index];
    if (const std::size_t equals = alias.find('='); equals != npos) {
      const std::string key(trim(alias.substr(0, equals)));
      syntax.aliases[key] = replace_all(alias.substr(equals + 1), "^^", "\n");
      syntax.alias_places[key] = config.place_of("ALIASES", index);
    }
  }
  for (const std::string& macro : config.list("PREDEFINED")) {
    if (!macro.ends_with("=0") && !config.is_off("ENABLE_PREPROCESSING")) {
      syntax.defined.insert(macro.substr(0, macro.find_first_of(":=(")));
    }
  }
  syntax.defined.erase("");
  return syntax;
}

} // namespace doclint::doxygen
