#include "command_line.h"
#include "doclint/engine/lint.h"
#include "doclint/text/unicode.h"
#include "output.h"

#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace doclint {
namespace {

enum ExitCode : int { passed = 0, found_problems = 1, could_not_run = 2 };

Results results_for(const Options& options) {
  Progress progress(!options.quiet && is_terminal(STDERR_FILENO));
  return lint(options.settings, progress);
}

ExitCode run_command(int count, const char* const* arguments) {
  const std::variant<Options, Answer> request = read_command_line(count, arguments);
  if (const auto* answer = std::get_if<Answer>(&request)) {
    print(answer->text);
    return passed;
  }
  const auto& options = std::get<Options>(request);
  const Results results = results_for(options);
  write_reports(results, options);
  const bool fails = results.summary.errors + results.summary.warnings > 0;
  return fails && !options.advisory ? found_problems : passed;
}

ExitCode complain(const char* problem) {
  std::fprintf(stderr, "doclint: %s\n", printable(problem).c_str());
  return could_not_run;
}

} // namespace
} // namespace doclint

int main(int count, char** arguments) {
  // A closed pipe or a full quota is then a failed write, which is reported like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return doclint::run_command(count, arguments);
  } catch (const std::bad_alloc&) {
    return doclint::complain("out of memory");
  } catch (const std::exception& error) {
    return doclint::complain(error.what());
  }
}
