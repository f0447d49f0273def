#include "doclint/base/paths.h"
#include "doclint/syntax/doxygen/doxygen.h"

#include <algorithm>

// CMake's FindDoxygen writes a Doxyfile from a call's arguments and the `DOXYGEN_` variables.
namespace doclint::doxygen {
namespace {

constexpr std::string_view setting_prefix = "DOXYGEN_";
/// The values of one command may grow to this many bytes, so that variables cannot double forever.
constexpr std::size_t longest_expansion = std::size_t{1} << 16U;

struct CMakeCommand {
  std::string name; ///< in lower case
  Setting arguments;
};

class CMakeLexer {
public:
  CMakeLexer(const std::string& path, std::string_view text) : path_(path), text_(text) {}

  std::optional<CMakeCommand> next() {
    while (skip_space()) {
      const std::size_t begin = at_;
      while (is_word(char_at(text_, at_))) {
        ++at_;
      }
      CMakeCommand command{ascii_lower(text_.substr(begin, at_ - begin)), {}};
      if (at_ == begin) {
        ++at_;
      } else if (skip_space() && text_[at_] == '(') {
        command.arguments.place = place(begin);
        read_arguments(command.arguments);
        return command;
      }
    }
    return std::nullopt;
  }

private:
  Place place(std::size_t offset) const { return {path_, static_cast<std::uint32_t>(offset)}; }

  /// Past white space and comments. False at the end of the text.
  bool skip_space() {
    while (at_ < text_.size() && (is_space(text_[at_]) || text_[at_] == '#')) {
      if (text_[at_++] == '#' && !bracketed()) {
        at_ = std::min(text_.find('\n', at_), text_.size());
      }
    }
    return at_ < text_.size();
  }

  /// `[[text]]` or `[=[text]=]`.
  std::optional<std::string_view> bracketed() {
    const std::size_t second =
        char_at(text_, at_) == '[' ? text_.find_first_not_of('=', at_ + 1) : npos;
    if (char_at(text_, second) != '[') {
      return std::nullopt;
    }
    const std::string closer = "]" + std::string(second - at_ - 1, '=') + "]";
    const std::size_t end = std::min(text_.find(closer, second), text_.size());
    at_ = std::min(end + closer.size(), text_.size());
    return text_.substr(second + 1, end - second - 1);
  }

  std::string word() {
    std::string word;
    for (bool quoted = false; at_ < text_.size(); ++at_) {
      const char c = text_[at_];
      if (!quoted && (is_space(c) || c == '(' || c == ')')) {
        break;
      }
      if (c == '"') {
        quoted = !quoted;
      } else if (c != '\\' || at_ + 1 == text_.size()) {
        word += c;
      } else if (text_[++at_] != '\n') {
        word += text_[at_];
      }
    }
    return word;
  }

  void read_arguments(Setting& arguments) {
    ++at_;
    for (std::size_t depth = 1; depth > 0 && skip_space();) {
      if (text_[at_] == '(' || text_[at_] == ')') {
        depth = text_[at_++] == '(' ? depth + 1 : depth - 1;
        continue;
      }
      arguments.value_places.push_back(place(at_));
      const std::optional<std::string_view> raw = bracketed();
      arguments.values.push_back(raw ? std::string(*raw) : word());
    }
  }

  const std::string& path_;
  std::string_view text_;
  std::size_t at_ = 0;
};

void add_value(Setting& to, std::string_view value, const Place& place) {
  if (value.size() > 1 && value.starts_with('"') && value.ends_with('"')) {
    value = value.substr(1, value.size() - 2); // quotes that are meant for the Doxyfile
  }
  if (!value.empty()) {
    to.values.emplace_back(value);
    to.value_places.push_back(place);
  }
}

Setting setting_of(std::string_view value, const Place& place) {
  return {place, {std::string(value)}, {place}};
}

/// What goes into each variable, whatever the order of the commands.
struct Ingredients {
  StringMap<StringSet> users; ///< for each variable, those that are made of it
  StringSet assigned;
  StringSet source_directories{"CMAKE_SOURCE_DIR", "CMAKE_CURRENT_SOURCE_DIR",
                               "CMAKE_CURRENT_LIST_DIR", "PROJECT_SOURCE_DIR"};

  /// `$ENV{X}` and `$<X>` count as a variable that nothing assigns.
  void add_uses(std::string_view word, const std::string& variable) {
    for (std::size_t at = word.find('$'); at != npos; at = word.find('$', at + 1)) {
      const std::size_t end = word.find_first_of("}$", at + 1);
      const bool is_plain = char_at(word, at + 1) == '{' && char_at(word, end) == '}';
      users[is_plain ? std::string(word.substr(at + 2, end - at - 2)) : "$"].insert(variable);
    }
  }

  void add(const CMakeCommand& command);
};

/// Which argument names the variable that a command makes of its others; `npos` if it is not one
/// of the commands that only rearrange text.
std::size_t result_of(const std::string& name, std::span<const std::string> words) {
  if (name == "set" || name == "foreach" || name == "get_filename_component") {
    return 0;
  }
  if (!is_one_of(name, "list string file")) {
    return npos;
  }
  if (is_one_of(words[0], "APPEND PREPEND CONCAT INSERT GLOB GLOB_RECURSE RELATIVE_PATH")) {
    return 1;
  }
  if (name == "string" && is_one_of(words[0], "JOIN REPLACE REGEX")) {
    return words[0] == "REGEX" ? 4 : words[0] == "JOIN" ? 2 : 3;
  }
  const bool ends_in_result = is_one_of(words[0], "JOIN STRIP TO_NATIVE_PATH TO_CMAKE_PATH");
  return ends_in_result ? words.size() - 1 : npos;
}

void Ingredients::add(const CMakeCommand& command) {
  const std::string& name = command.name;
  const std::vector<std::string>& words = command.arguments.values;
  if (words.empty() || is_one_of(name, "if elseif message unset mark_as_advanced") ||
      (name == "list" && (words[0].starts_with("REMOVE_") || is_one_of(words[0], "SORT FILTER")))) {
    return;
  }
  if (name == "project") {
    source_directories.insert(words[0] + "_SOURCE_DIR");
  }
  const std::size_t result = result_of(name, words);
  if (result >= words.size()) {
    // Any other command may put anything into a variable that it names.
    users["$"].insert(words.begin(), words.end());
    return;
  }
  const std::string& variable = words[result];
  assigned.insert(variable);
  bool names_lists = false;
  for (const std::string& word : words) {
    add_uses(word, variable);
    if (names_lists || (name == "list" && words[0] == "JOIN" && &word == &words[1])) {
      users[word].insert(variable);
    }
    names_lists = word != "ITEMS" && (names_lists || (name == "foreach" && word == "LISTS"));
  }
}

} // namespace

StringSet cmake_source_variables(std::span<const std::string> texts) {
  Ingredients ingredients;
  const std::string no_path;
  for (const std::string& text : texts) {
    CMakeLexer lexer(no_path, text);
    while (const std::optional<CMakeCommand> command = lexer.next()) {
      ingredients.add(*command);
    }
  }
  StringSet known = std::move(ingredients.assigned);
  known.merge(ingredients.source_directories);
  known.erase("$");
  std::vector<std::string> unknown;
  for (const auto& entry : ingredients.users) {
    if (!known.contains(entry.first)) {
      unknown.push_back(entry.first);
    }
  }
  while (!unknown.empty()) {
    const StringSet& users = ingredients.users[unknown.back()];
    unknown.pop_back();
    for (const std::string& user : users) {
      if (known.erase(user) > 0) {
        unknown.push_back(user);
      }
    }
  }
  return known;
}

Setting CMakeReader::expanded(const Setting& arguments) const {
  Setting all{arguments.place, {}, {}};
  std::size_t room = longest_expansion;
  for (std::size_t index = 0; index < arguments.values.size(); ++index) {
    std::string_view rest = arguments.values[index];
    const Place* place = &arguments.value_places[index];
    std::string value;
    for (std::size_t open = rest.find("${"); open != npos; open = rest.find("${")) {
      const std::size_t end = std::min(rest.find('}', open), rest.size() - 1) + 1;
      const std::string_view use = rest.substr(open, end - open);
      const auto known = variables_.find(use.substr(2, use.size() - 3));
      value += rest.substr(0, open);
      rest.remove_prefix(end);
      if (known == variables_.end() || room == 0) {
        value += use;
        continue;
      }
      const Setting& list = known->second;
      const bool is_whole = use.size() == arguments.values[index].size();
      for (std::size_t item = 0; item < list.values.size(); ++item) {
        if (item > 0) {
          add_value(all, value, *place);
          value.clear();
        }
        value += list.values[item];
        room -= std::min(room, list.values[item].size());
        place = is_whole ? &list.value_places[item] : place;
      }
    }
    value += rest;
    for (const std::string_view item : split(value, ';')) {
      add_value(all, item, *place);
    }
  }
  return all;
}

void CMakeReader::assign(std::string_view command, const Setting& arguments, bool is_alternative) {
  const std::vector<std::string>& words = arguments.values;
  const bool appends = command == "list" && words.size() > 1 && words.front() == "APPEND";
  if (command == "unset" && !words.empty()) {
    variables_.erase(words.front());
  } else if ((command == "set" && !words.empty()) || appends) {
    const std::string& name = words[appends ? 1 : 0];
    Setting& variable = variables_[name];
    // Which branch of an `if` is taken is not known, so a list gets the values of all.
    if (!appends && !is_alternative) {
      variable = {};
    }
    variable.place = arguments.place;
    for (std::size_t at = appends ? 2 : 1;
         at < words.size() && !is_one_of(words[at], "CACHE PARENT_SCOPE"); ++at) {
      add_value(variable, words[at], arguments.value_places[at]);
    }
  } else if (is_one_of(command, "list string file option foreach execute_process cmake_path") ||
             command.starts_with("get_") || command.starts_with("find_")) {
    for (const std::string& word : words) {
      if (word.starts_with(setting_prefix) || variables_.contains(word)) {
        variables_[word] = setting_of("${" + word + "}", arguments.place);
      }
    }
  }
}

std::optional<Config> CMakeReader::config_of(const Setting& arguments) const {
  const Place& call = arguments.place;
  Config config{
      .path = call.path, .doubt = doubt_, .working_directory = std::string(parent_of(call.path))};
  config.settings["RECURSIVE"] = setting_of("YES", call);
  config.settings["OUTPUT_DIRECTORY"] = setting_of("${CMAKE_CURRENT_BINARY_DIR}", call);
  for (const auto& [name, variable] : variables_) {
    if (name.starts_with(setting_prefix)) {
      config.settings[name.substr(setting_prefix.size())] = variable;
    }
  }
  Setting& input = config.settings["INPUT"] = {call, {}, {}};
  const std::vector<std::string>& words = arguments.values;
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (words[at] == "CONFIG_FILE") {
      return std::nullopt; // that Doxyfile has the settings
    }
    if (words[at] == "WORKING_DIRECTORY" && at + 1 < words.size()) {
      ++at;
      config.working_directory =
          contains(words[at], '$') ? "" : join_path(parent_of(call.path), words[at]);
    } else if (is_one_of(words[at], "COMMENT WORKING_DIRECTORY")) {
      ++at;
    } else if (!is_one_of(words[at], "ALL USE_STAMP_FILE")) {
      add_value(input, words[at], arguments.value_places[at]);
    }
  }
  return config;
}

std::vector<Config> CMakeReader::read(const std::string& path, std::string_view text) {
  const Setting directory = setting_of(parent_of(path), {path});
  variables_["CMAKE_CURRENT_LIST_DIR"] = directory;
  const bool is_list = file_name_of(path) == "CMakeLists.txt";
  if (is_list) {
    variables_["CMAKE_CURRENT_SOURCE_DIR"] = directory;
  }
  std::vector<Config> configs;
  std::vector<bool> in_else; // for each open `if`
  CMakeLexer lexer(path, text);
  while (const std::optional<CMakeCommand> command = lexer.next()) {
    const std::string& name = command->name;
    const Setting arguments = expanded(command->arguments);
    const std::string first = arguments.values.empty() ? "" : arguments.values.front();
    if (name == "if") {
      in_else.push_back(!in_else.empty() && in_else.back());
    } else if (name.starts_with("else") && !in_else.empty()) {
      in_else.back() = true;
    } else if (name == "endif" && !in_else.empty()) {
      in_else.pop_back();
    } else if (name == "project" && is_list) {
      variables_.try_emplace("CMAKE_SOURCE_DIR", directory);
      variables_["PROJECT_SOURCE_DIR"] = variables_[first + "_SOURCE_DIR"] = directory;
    } else if (name == "include" && contains(ascii_lower(file_name_of(first)), "doxy")) {
      doubt_.emplace(Reason::unread_text, arguments.place);
    } else if (name != "doxygen_add_docs") {
      assign(name, arguments, !in_else.empty() && in_else.back());
    } else if (std::optional<Config> config = config_of(arguments)) {
      configs.push_back(std::move(*config));
    }
  }
  return configs;
}

} // namespace doclint::doxygen
