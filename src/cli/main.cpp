#include "command_line.h"
#include "destinations.h"
#include "doclint/engine/fixing.h"
#include "doclint/engine/lint.h"
#include "doclint/fs/standard_input.h"
#include "doclint/lsp/server.h"
#include "output.h"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace doclint {
namespace {

enum ExitCode : int { passed = 0, found_problems = 1, could_not_run = 2 };

ExitCode complain(std::string_view problem) {
  print_message(problem);
  return could_not_run;
}

FixedRun run_as_asked(const Options& options, const FileTree& tree) {
  Progress progress(!options.quiet && is_terminal(STDERR_FILENO));
  check_destinations(options, tree, progress);
  Overlay buffers(&disk());
  std::optional<FileTree> with_buffer;
  if (!options.stdin_filename.empty()) {
    buffers.put(options.stdin_filename, read_standard_input());
    with_buffer.emplace(buffers);
  }
  const FileTree& checked = with_buffer ? *with_buffer : tree;
  if (options.diff) {
    return lint_and_diff(options.settings, checked, progress);
  }
  if (options.fix && with_buffer) {
    return lint_and_fix_buffer(options.settings, buffers, options.stdin_filename, progress);
  }
  return options.fix ? lint_and_fix(options.settings, checked, progress)
                     : FixedRun{lint_before_exit(options.settings, checked, progress)};
}

ExitCode serve_editor(int count, const char* const* arguments) {
  const auto settings_in = [&](const FileTree& tree, const std::string& folder) {
    return std::get<Options>(read_command_line(count, arguments, tree, folder)).settings;
  };
  // The protocol asks for 1 where the editor left without a shutdown.
  return lsp::serve({poll_standard_input, print}, disk(), settings_in, DOCLINT_VERSION)
             ? passed
             : found_problems;
}

ExitCode run_command(int count, const char* const* arguments) {
  const FileTree tree(disk());
  const auto request = read_command_line(count, arguments, tree);
  if (const auto* answer = std::get_if<Answer>(&request)) {
    print(answer->text);
    return passed;
  }
  if (std::holds_alternative<Serve>(request)) {
    return serve_editor(count, arguments);
  }
  const auto& options = std::get<Options>(request);
  const FixedRun run = run_as_asked(options, tree);
  std::ranges::for_each(run.results.details, print_message);
  print_patch(run.patch);
  write_reports(run.results, options, tree);
  for (const std::string& failure : run.failures) {
    complain(failure);
  }
  if (!run.failures.empty()) {
    return could_not_run;
  }
  const bool fails = std::ranges::any_of(run.results.findings, [&](const Finding& finding) {
    return finding.level >= options.settings.fail_on;
  });
  return fails && !options.advisory ? found_problems : passed;
}

} // namespace
} // namespace doclint

int main(int count, char** arguments) {
  // A closed pipe or a full quota is then a failed write, which is reported like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // Memory can run out where nothing can be caught, as in a library's destructor.
  std::set_terminate([] {
    std::fputs("doclint: out of memory, or an internal error\n", stderr);
    std::_Exit(doclint::could_not_run);
  });
  try {
    return doclint::run_command(count, arguments);
  } catch (const std::bad_alloc&) {
    return doclint::complain("out of memory");
  } catch (const std::exception& error) {
    return doclint::complain(error.what());
  }
}
