#include "command_line.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/config/config_file.h"
#include "manual.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <filesystem>

namespace doclint {
namespace {

CLI::Option* declare(CLI::App& app, const Option& option) {
  std::string flags = "--" + std::string(option.name);
  if (!option.other_flag.empty()) {
    flags += "," + std::string(option.other_flag);
  }
  if (option.type == OptionType::flag) {
    return app.add_flag(flags)->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  }
  CLI::Option* declared =
      app.add_option(flags)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  return option.type == OptionType::comma_list ? declared->delimiter(',') : declared;
}

/// The values that the command line gives each of `all_options`.
using Flags = std::vector<std::vector<std::string>>;

Flags flags_of(std::span<const CLI::Option* const> declared) {
  Flags flags;
  for (const CLI::Option* given : declared) {
    const bool is_switch =
        all_options()[flags.size()].type == OptionType::flag && given->count() > 0;
    flags.push_back(is_switch ? std::vector<std::string>{given->as<bool>() ? "true" : "false"}
                              : given->results());
  }
  return flags;
}

void apply_flags(const Flags& flags, const Vocabulary& vocabulary, Options& options) {
  for (std::size_t at = 0; at < flags.size(); ++at) {
    const Option& option = all_options()[at];
    for (const std::string& text : flags[at]) {
      try {
        option.apply(options, {text, options.settings.working_directory, vocabulary,
                               &text == flags[at].data()});
      } catch (const UsageError& error) {
        throw UsageError("--" + std::string(option.name) + ": " + error.what());
      }
    }
  }
}

NestedSettings read_nested(const FileTree& tree, const std::string& file, const Flags& flags,
                           const Settings& top) {
  const Vocabulary vocabulary = known_names();
  Options options{{.working_directory = top.working_directory, .checkout = top.checkout}};
  std::vector<std::string> keys = read_config_file(tree, file, vocabulary, options);
  apply_flags(flags, vocabulary, options);
  // What fails and what is shown are matters of the whole run.
  options.settings.fail_on = top.fail_on;
  options.settings.no_notes = top.no_notes;
  options.settings.show_unjudged = top.show_unjudged;
  std::erase_if(keys, [](const std::string& key) {
    return is_one_of(key, "exclude ignore ignore-url no-warnings override rules select strict");
  });
  return {std::move(options.settings), std::move(keys)};
}

/// Puts the file that standard input stands in for in the place of the path `-`.
void name_standard_input(std::vector<std::string>& paths, const Options& options) {
  const auto dash = std::ranges::find(paths, "-");
  if (options.stdin_filename.empty()) {
    if (dash != paths.end()) {
      throw UsageError("the path - needs --stdin-filename FILE, to tell its format and its place");
    }
    return;
  }
  if (paths.size() > (dash != paths.end() ? 1U : 0U) || options.settings.update_baseline) {
    throw UsageError("--stdin-filename goes with the path - alone, and not with --update-baseline");
  }
  paths = {options.stdin_filename};
}

std::string checkout_around(const FileTree& tree, const std::string& working_directory,
                            const std::string& config_file) {
  if (std::string top = tree.git_root(working_directory); !top.empty()) {
    return top;
  }
  return config_file.empty() ? working_directory : std::string(parent_of(config_file));
}

/// Marks the files to write as chosen by a doclint.toml that was found, not named. Call it before
/// the flags are applied, whose destinations are the user's own choice.
void mark_as_found(Options& options) {
  options.report.is_from_found_file = true;
  for (ReportRequest& report : options.more_reports) {
    report.is_from_found_file = true;
  }
  options.is_baseline_from_found_file = true;
}

/// The paths that the user named, which may be read even outside the checkout. Those of a
/// doclint.toml that was merely found do not count.
std::vector<std::string> named_paths(const Settings& settings, bool has_named_paths,
                                     bool has_named_sources) {
  std::vector<std::string> named;
  if (settings.paths.empty()) {
    named.push_back(settings.working_directory);
  } else if (has_named_paths) {
    named = settings.paths;
  }
  if (has_named_sources) {
    named.insert(named.end(), settings.sources.begin(), settings.sources.end());
  }
  return named;
}

/// CLI11 gives `--ignore-url=`, as left by an unset variable, the next argument for its value.
void refuse_empty_values(std::span<const char* const> arguments) {
  for (const std::string_view argument : arguments) {
    if (argument == "--") {
      return;
    }
    if (!argument.starts_with("--") || argument.find('=') != argument.size() - 1) {
      continue;
    }
    const std::string_view name = argument.substr(2, argument.size() - 3);
    if (std::ranges::any_of(all_flags(), [&](const Option& option) {
          return option.name == name && option.type != OptionType::flag;
        })) {
      throw UsageError("--" + std::string(name) + ": the value is empty");
    }
  }
}

std::string usage_problem(const CLI::App& app, const CLI::ParseError& error) {
  for (const std::string& extra : app.remaining()) {
    if (extra.starts_with("--") && extra.size() > 2) {
      const std::string flag = extra.substr(0, extra.find('='));
      const std::string message = unknown_name_message(flag, long_flags(), "option");
      return message.ends_with('?') ? message : "unknown option \"" + flag + "\"; see --help";
    }
  }
  return std::string(error.what()) + "; see --help";
}

} // namespace

std::variant<Options, Answer, Serve> read_command_line(int count, const char* const* arguments,
                                                       const FileTree& tree,
                                                       const std::string& folder) {
  CLI::App app;
  app.set_help_flag();
  const CLI::Option* help = app.add_flag("--help,-h");
  const CLI::Option* version = app.add_flag("--version");
  const CLI::Option* explain = app.add_option("--explain")->expected(0, 1);
  const CLI::Option* generate = app.add_option("--generate");
  const CLI::Option* config = app.add_option("--config");
  const CLI::Option* no_config = app.add_flag("--no-config");
  const CLI::Option* lsp = app.add_flag("--lsp");
  std::vector<std::string> paths;
  app.add_option("paths", paths);
  std::vector<const CLI::Option*> declared;
  for (const Option& option : all_options()) {
    declared.push_back(declare(app, option));
  }

  refuse_empty_values({arguments, static_cast<std::size_t>(count)});
  try {
    app.parse(count, arguments);
    if (*help) {
      return Answer{help_text()};
    }
    if (*version) {
      return Answer{"doclint " DOCLINT_VERSION "\n"};
    }
    if (*explain) {
      return Answer{explanation(explain->as<std::string>())};
    }
    if (*generate) {
      return Answer{generated(generate->as<std::string>())};
    }

    const Vocabulary vocabulary = known_names();
    Options options;
    const std::string& here = options.settings.working_directory =
        folder.empty() ? std::filesystem::current_path().string() : folder;
    if (*lsp && folder.empty()) {
      apply_flags(flags_of(declared), vocabulary, options);
      if (!paths.empty() || !options.stdin_filename.empty()) {
        throw UsageError("--lsp takes no path: the editor names its folders and files");
      }
      return Serve{};
    }
    std::string file;
    if (*config) {
      file = OptionValue{config->as<std::string>(), here, vocabulary}.path();
    } else if (!*no_config) {
      file = find_config_file(tree, here);
    }
    options.settings.checkout = checkout_around(tree, here, file);
    if (!file.empty()) {
      read_config_file(tree, file, vocabulary, options);
    }
    if (!*config) {
      mark_as_found(options);
    }
    const Flags flags = flags_of(declared);
    apply_flags(flags, vocabulary, options);
    name_standard_input(paths, options);
    if (options.settings.unsafe_fixes && !options.fix && !options.diff) {
      throw UsageError("--unsafe-fixes goes with --fix or --diff");
    }
    if (!paths.empty()) {
      options.settings.paths.clear();
    }
    for (const std::string& path : paths) {
      options.settings.paths.push_back(OptionValue{path, here, vocabulary}.path());
    }
    Settings& settings = options.settings;
    settings.named_paths =
        named_paths(settings, *config || !paths.empty(), *config || app.count("--source") > 0);
    settings.network.may_send_credentials = *config || app.count("--online") > 0;
    if (!*config && !*no_config) {
      settings.read_nested = [&tree, flags, top = settings](const std::string& nested) {
        return read_nested(tree, nested, flags, top);
      };
    }
    return options;
  } catch (const CLI::ParseError& error) {
    throw UsageError(usage_problem(app, error));
  }
}

} // namespace doclint
