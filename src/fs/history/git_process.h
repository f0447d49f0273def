#pragma once

#include <sys/types.h>

#include <cstdio>
#include <memory>
#include <string>
#include <vector>

namespace doclint {

/// A running `git`, which may not use the network. Give it only commands that read objects: those
/// that look at the work tree run the filters and monitors that a checkout's settings name.
/// Everything here throws FileError.
class GitProcess {
public:
  GitProcess(const std::string& top, const std::vector<std::string>& arguments);
  GitProcess(const GitProcess&) = delete;
  GitProcess& operator=(const GitProcess&) = delete;
  ~GitProcess();

  void write_line(const std::string& line);
  std::string read_line();
  /// Takes `size` bytes of the output, and keeps the first `most`.
  std::string read(std::size_t size, std::size_t most);
  /// All the output, whatever the exit code. It is a failure if git has only a complaint.
  std::string read_all();

private:
  using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  /// Ends the process and returns its exit code.
  int wait();
  [[noreturn]] void fail();

  Stream input_{nullptr, std::fclose};
  Stream output_{nullptr, std::fclose};
  /// A file, since a pipe that nobody reads would stall git once it is full.
  Stream complaints_{std::tmpfile(), std::fclose};
  pid_t id_ = 0;
};

} // namespace doclint
