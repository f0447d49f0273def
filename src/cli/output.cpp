#include "output.h"

#include "doclint/engine/lint.h"
#include "doclint/files/read.h"
#include "doclint/files/write.h"
#include "doclint/report/report.h"
#include "doclint/rules/rule.h"
#include "doclint/text/paths.h"

#include <unistd.h>

#include <cstdlib>

namespace doclint {
namespace {

std::string_view environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool uses_color(const Options& options, const ReportRequest& request) {
  if (options.color != "auto") {
    return options.color == "always" && &request == &options.report;
  }
  return request.path.empty() && is_terminal(STDOUT_FILENO) &&
         environment_variable("NO_COLOR").empty();
}

void write_report(const std::string& report, const ReportRequest& request,
                  const Settings& settings) {
  if (request.path.empty()) {
    print(report);
    return;
  }
  try {
    write_output(request.path, report);
  } catch (const FileError& error) {
    throw UsageError("cannot write " + relative_path(request.path, settings.working_directory) +
                     ": " + error.what());
  }
}

} // namespace

void print(std::string_view text) {
  try {
    write_all(STDOUT_FILENO, text);
  } catch (const FileError& error) {
    throw UsageError(std::string("cannot write to standard output: ") + error.what());
  }
}

void write_reports(const Results& results, const Options& options) {
  ReportContext context{.working_directory = options.settings.working_directory,
                        .repository_root = repository_root(options.settings),
                        .version = DOCLINT_VERSION,
                        .quiet = options.quiet};
  for (const Rule* rule : all_rules()) {
    context.rules.push_back({rule->name, rule->level, rule->summary, rule->explanation});
  }
  std::exception_ptr failure;
  const auto write = [&](const ReportRequest& request) {
    context.color = uses_color(options, request);
    try {
      write_report(find_report_format(request.format)->render(results, context), request,
                   options.settings);
    } catch (const UsageError&) {
      failure = std::current_exception();
    }
  };
  write(options.report);
  for (const ReportRequest& request : options.more_reports) {
    write(request);
  }
  if (failure) {
    std::rethrow_exception(failure);
  }
}

bool is_terminal(int descriptor) {
  return ::isatty(descriptor) == 1 && environment_variable("TERM") != "dumb";
}

} // namespace doclint
