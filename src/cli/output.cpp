#include "output.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/engine/lint.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/write.h"
#include "doclint/report/log_commands.h"
#include "doclint/report/report.h"
#include "doclint/rules/rule.h"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace doclint {
namespace {

std::string_view environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// Under `--diff` standard output holds the patch alone, and under `--fix` the fixed standard
/// input.
int report_stream(const Options& options) {
  return options.diff || (options.fix && !options.stdin_filename.empty()) ? STDERR_FILENO
                                                                          : STDOUT_FILENO;
}

void print_to(int stream, std::string_view text) {
  try {
    write_all(stream, text);
  } catch (const FileError& error) {
    const std::string name = stream == STDOUT_FILENO ? "output" : "error";
    throw UsageError("cannot write to standard " + name + ": " + error.what());
  }
}

bool uses_color(const Options& options, const ReportRequest& request) {
  if (options.color != "auto") {
    return options.color == "always" && &request == &options.report;
  }
  return request.path.empty() && is_terminal(report_stream(options)) &&
         environment_variable("NO_COLOR").empty();
}

void write_report(const std::string& report, const ReportRequest& request, const Options& options) {
  if (request.path.empty()) {
    print_to(report_stream(options), report);
    return;
  }
  try {
    write_output(request.path, report);
  } catch (const FileError& error) {
    throw UsageError("cannot write " +
                     relative_path(request.path, options.settings.working_directory) + ": " +
                     error.what());
  }
}

} // namespace

void print(std::string_view text) { print_to(STDOUT_FILENO, text); }

void print_message(std::string_view message) {
  try {
    write_all(STDERR_FILENO, "doclint: " + without_log_commands(printable(message)) + '\n');
  } catch (const FileError&) { // NOLINT(bugprone-empty-catch): nowhere is left to say so
  }
}

void print_patch(std::string_view patch) {
  if (patch.empty() || ::isatty(STDOUT_FILENO) == 0) {
    print(patch);
    return;
  }
  std::string shown;
  for (const std::string_view line :
       split(patch.substr(0, patch.size() - (patch.ends_with('\n') ? 1 : 0)), '\n')) {
    shown += printable(line) + '\n';
  }
  print(shown);
}

void write_reports(const Results& results, const Options& options, const FileTree& tree) {
  ReportContext context{.tree = tree,
                        .working_directory = options.settings.working_directory,
                        .repository_root = repository_root(options.settings, tree),
                        .version = DOCLINT_VERSION,
                        .quiet = options.quiet,
                        .fail_on = options.settings.fail_on};
  for (const Rule* rule : all_rules()) {
    context.rules.push_back({rule->name, rule->level, rule->summary, rule->explanation});
  }
  std::exception_ptr failure;
  const auto write = [&](const ReportRequest& request) {
    context.color = uses_color(options, request);
    try {
      write_report(find_report_format(request.format)->render(results, context), request, options);
    } catch (const UsageError&) {
      failure = std::current_exception();
    }
  };
  write(options.report);
  for (const ReportRequest& request : options.more_reports) {
    write(request);
  }
  // GitLab's format has no place for a summary, and a file that was passed over must be mentioned.
  if (!options.quiet && options.report.format == "gitlab") {
    print_message(summary_line(results.summary));
  } else if (options.quiet && results.summary.unchecked > 0) {
    std::ranges::for_each(results.summary.remarks, print_message);
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

bool is_terminal(int descriptor) {
  return ::isatty(descriptor) == 1 && environment_variable("TERM") != "dumb";
}

} // namespace doclint
