#include "doclint/base/strings.h"
#include "manual.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace doclint {
namespace {

std::string choice_words(const Option& option) {
  return fmt::format("{}", fmt::join(choices_for(option.value_name, known_names()), " "));
}

std::vector<std::string> spellings_of(const Option& option) {
  std::vector<std::string> spellings{fmt::format("--{}", option.name)};
  if (!option.other_flag.empty()) {
    spellings.emplace_back(option.other_flag);
  }
  return spellings;
}

/// The help without the characters that shells' quoting and zsh's option syntax would read.
std::string plain_help(const Option& option) {
  std::string help(option.help);
  std::erase_if(help, [](char c) { return contains("'\\[]:", c); });
  return help;
}

} // namespace

std::string bash_completion() {
  std::string cases;
  for (const Option& option : all_flags()) {
    if (const std::string words = choice_words(option); !words.empty()) {
      cases += fmt::format("    {}) words='{}' ;;\n", fmt::join(spellings_of(option), "|"), words);
    }
  }
  return fmt::format(R"(_doclint() {{
  local words=''
  case "$3" in
{}    *) [[ "$2" == -* ]] && words='{}' ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _doclint doclint
)",
                     cases, fmt::join(long_flags(), " "));
}

std::string zsh_completion() {
  std::string out = "#compdef doclint\n_arguments \\\n";
  for (const Option& option : all_flags()) {
    const std::string words = choice_words(option);
    const std::string value = option.type == OptionType::flag
                                  ? ""
                                  : fmt::format(":{}:{}", replace_all(option.value_name, ":", ""),
                                                words.empty() ? "_files" : "(" + words + ")");
    for (const std::string& spelling : spellings_of(option)) {
      out += fmt::format("  '{}{}[{}]{}' \\\n", option.is_list() ? "*" : "", spelling,
                         plain_help(option), value);
    }
  }
  return out + "  '*:path:_files'\n";
}

std::string fish_completion() {
  std::string out;
  for (const Option& option : all_flags()) {
    out += "complete -c doclint";
    for (const std::string& spelling : spellings_of(option)) {
      out += spelling.starts_with("--") ? " -l " + spelling.substr(2) : " -s " + spelling.substr(1);
    }
    if (const std::string words = choice_words(option); !words.empty()) {
      out += fmt::format(" -x -a '{}'", words);
    } else if (option.type != OptionType::flag) {
      out += " -r";
    }
    out += fmt::format(" -d '{}'\n", plain_help(option));
  }
  return out;
}

} // namespace doclint
