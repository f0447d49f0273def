#include "git_process.h"

#include "../descriptor.h"
#include "doclint/base/strings.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

extern char** environ; // NOLINT(readability-redundant-declaration): not every libc declares it

namespace doclint {
namespace {

std::vector<std::string> git_environment() {
  // A partial clone would fetch the objects that it lacks. Git older than 2.45 knows only the
  // second way to forbid that.
  std::vector<std::string> variables{"GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL="};
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view text = *variable;
    // A hook inherits the first four, which would make a submodule pass for its parent.
    if (!is_one_of(text.substr(0, text.find('=')),
                   "GIT_DIR GIT_WORK_TREE GIT_COMMON_DIR GIT_INDEX_FILE GIT_ALLOW_PROTOCOL "
                   "GIT_NO_LAZY_FETCH")) {
      variables.emplace_back(text);
    }
  }
  return variables;
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// The end to read, then the end to write. No other child inherits them.
std::array<int, 2> private_pipe() {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) {
    throw_errno();
  }
  for (const int end : ends) {
    ::fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  return ends;
}

std::string rest_of(std::FILE* stream) {
  std::string text;
  std::array<char, 1U << 16U> block; // NOLINT(*-member-init): filled before it is read
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream)) {
    text.append(block.data(), count);
  }
  return text;
}

} // namespace

GitProcess::GitProcess(const std::string& top, const std::vector<std::string>& arguments) {
  // No thread may start a child between another's `pipe` and `fcntl`.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  if (!complaints_) {
    throw_errno();
  }
  const std::array<int, 2> to_git = private_pipe();
  const Descriptor git_input(to_git[0]);
  input_.reset(::fdopen(to_git[1], "w"));
  const std::array<int, 2> from_git = private_pipe();
  const Descriptor git_output(from_git[1]);
  output_.reset(::fdopen(from_git[0], "r"));

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  ::posix_spawn_file_actions_adddup2(&actions, git_input.number(), STDIN_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, git_output.number(), STDOUT_FILENO);
  ::posix_spawn_file_actions_adddup2(&actions, ::fileno(complaints_.get()), STDERR_FILENO);
  std::vector<std::string> command{"git", "-C", top, "-c", "core.fsmonitor=false"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  std::vector<std::string> variables = git_environment();
  const int error = ::posix_spawnp(&id_, "git", &actions, nullptr, pointers_to(command).data(),
                                   pointers_to(variables).data());
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw FileError("cannot run git: " + std::generic_category().message(error) + "; install it");
  }
}

GitProcess::~GitProcess() { wait(); }

int GitProcess::wait() {
  input_.reset();
  output_.reset();
  int status = 0;
  if (id_ != 0) {
    ::waitpid(std::exchange(id_, 0), &status, 0);
  }
  return status;
}

void GitProcess::fail() {
  wait();
  std::rewind(complaints_.get()); // NOLINT(bugprone-unsafe-functions): a failure reads as silence
  throw FileError("git failed: " + collapse_spaces(rest_of(complaints_.get())));
}

void GitProcess::write_line(const std::string& line) {
  if (!input_ || std::fputs((line + '\n').c_str(), input_.get()) < 0 ||
      std::fflush(input_.get()) != 0) {
    fail();
  }
}

std::string GitProcess::read_line() {
  std::string line;
  for (int c = std::fgetc(output_.get()); c != '\n'; c = std::fgetc(output_.get())) {
    if (c == EOF) {
      fail();
    }
    line += static_cast<char>(c);
  }
  return line;
}

std::string GitProcess::read(std::size_t size, std::size_t most) {
  const auto take = [&](std::size_t count) {
    std::string bytes(count, '\0');
    if (std::fread(bytes.data(), 1, count, output_.get()) != count) {
      fail();
    }
    return bytes;
  };
  std::string kept = take(std::min(size, most));
  for (std::size_t left = size - kept.size(); left > 0;) {
    left -= take(std::min<std::size_t>(left, 1U << 16U)).size();
  }
  return kept;
}

std::string GitProcess::read_all() {
  std::string text = rest_of(output_.get());
  if (wait() != 0 && text.empty() && ::lseek(::fileno(complaints_.get()), 0, SEEK_END) > 0) {
    fail();
  }
  return text;
}

} // namespace doclint
