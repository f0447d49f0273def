#include "manual.h"

#include "doclint/base/strings.h"
#include "doclint/config/config_file.h"
#include "doclint/report/report.h"
#include "doclint/rules/rule.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace doclint {
namespace {

constexpr std::string_view description =
    "Finds dead links, dead anchors and unresolved references in Markdown, MDX, reStructuredText,\n"
    "notebooks, the doc comments of Rust, C, C++ and Python, built HTML and Doxygen XML.\n"
    "A PATH is a file or a directory; the default is the working directory.\n";

constexpr std::string_view exit_status =
    "0 if nothing failed; 1 if an error or a warning was reported; 2 for bad usage or\n"
    "configuration, a missing path, a directory with nothing to check, or a failed write.\n";

std::string flag_synopsis(const Option& option) {
  std::string synopsis = fmt::format("--{}", option.name);
  if (!option.other_flag.empty()) {
    synopsis = option.other_flag.starts_with("--")
                   ? fmt::format("{}, {}", synopsis, option.other_flag)
                   : fmt::format("{}, {}", option.other_flag, synopsis);
  }
  if (option.name == "explain") {
    return synopsis + " [RULE]";
  }
  return fmt::format("{}{}{}{}", synopsis, option.value_name.empty() ? "" : " ", option.value_name,
                     option.type == OptionType::comma_list ? ",..." : "");
}

std::string flag_help(const Option& option) {
  const std::vector<std::string> choices = choices_for(option.value_name, known_names());
  if (choices.empty() || option.value_name == "RULE") {
    return std::string(option.help) + (option.type == OptionType::list ? "; repeatable" : "");
  }
  return fmt::format("{}: {}", option.help, fmt::join(choices, ", "));
}

std::string wrapped(std::string_view words, std::size_t indent) {
  constexpr std::size_t width = 100;
  std::string out;
  std::size_t column = indent;
  for (const std::string_view word : split(words, ' ')) {
    if (column > indent) {
      const bool fits = column + 1 + word.size() <= width;
      out += fits ? " " : "\n" + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    out += word;
    column += word.size();
  }
  return out;
}

std::string roff(std::string_view text) {
  return replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

} // namespace

Vocabulary known_names() {
  Vocabulary vocabulary;
  for (const Rule* rule : all_rules()) {
    vocabulary.rules.emplace_back(rule->name);
  }
  for (const ReportFormat& format : all_report_formats()) {
    vocabulary.formats.emplace_back(format.name);
  }
  return vocabulary;
}

std::vector<Option> all_flags() {
  using enum OptionType;
  std::vector<Option> flags(all_options().begin(), all_options().end());
  flags.insert(
      flags.end(),
      {{"config", text, "FILE", "Read this file instead of the nearest doclint.toml"},
       {"no-config", flag, "", "Read no doclint.toml"},
       {"lsp", flag, "", "Serve the Language Server Protocol on standard input and output"},
       {"explain", text, "RULE", "Explain a rule or a reason for not judging, or list them all"},
       {"generate", text, "KIND", "Print a file: man, bash, zsh, fish, config-schema or rules"},
       {"version", flag, "", "Print the version"},
       {"help", flag, "", "Print this help", nullptr, OptionSource::flags_only, "-h"}});
  return flags;
}

std::vector<std::string> long_flags() {
  std::vector<std::string> flags;
  for (const Option& option : all_flags()) {
    flags.push_back(fmt::format("--{}", option.name));
  }
  return flags;
}

std::string help_text() {
  std::string out =
      fmt::format("Usage: doclint [OPTIONS] [PATH...]\n\n{}\nOptions:\n", description);
  for (const Option& option : all_flags()) {
    out += fmt::format("  {:<29} {}\n", flag_synopsis(option), wrapped(flag_help(option), 32));
  }
  return out + fmt::format("\nExit status:\n{}", exit_status);
}

std::string man_page() {
  std::string out = fmt::format(".TH DOCLINT 1 \"\" \"doclint " DOCLINT_VERSION "\"\n"
                                ".SH NAME\ndoclint \\- check the links in documentation\n"
                                ".SH SYNOPSIS\n.B doclint\n[OPTIONS] [PATH...]\n"
                                ".SH DESCRIPTION\n{}.SH OPTIONS\n",
                                roff(description));
  for (const Option& option : all_flags()) {
    out +=
        fmt::format(".TP\n\\fB{}\\fR\n{}.\n", roff(flag_synopsis(option)), roff(flag_help(option)));
  }
  out += ".SH RULES\n";
  for (const Rule* rule : all_rules()) {
    out += fmt::format(".TP\n\\fB{}\\fR ({})\n{}\n", roff(rule->name), name_of(rule->level),
                       roff(rule->summary));
  }
  return out + fmt::format(".SH FILES\n.TP\n.B doclint.toml\nFound upwards from the working "
                           "directory. It holds options under the names of their flags.\n"
                           ".SH EXIT STATUS\n{}",
                           roff(exit_status));
}

std::string generated(const std::string& kind) {
  const std::vector<std::pair<std::string, std::string (*)()>> makers{
      {"man", man_page},
      {"bash", bash_completion},
      {"zsh", zsh_completion},
      {"fish", fish_completion},
      {"config-schema", [] { return config_schema(known_names()); }},
      {"rules", rules_page}};
  std::vector<std::string> kinds;
  for (const auto& [name, make] : makers) {
    if (name == kind) {
      return make();
    }
    kinds.push_back(name);
  }
  throw UsageError("--generate: " + unknown_name_message(kind, kinds, "kind"));
}

} // namespace doclint
