#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace doclint::testing {

using Lines = std::vector<std::string>;

struct Output {
  int exit_code = 0; ///< 128 + the signal, if one ended the program
  std::string out;
  std::string err;
};

/// One finding of the JSON report.
struct Reported {
  std::string rule;
  std::string level;
  std::string path;
  int line = 0;
  int column = 0;
  int end_line = 0;
  int end_column = 0;
  std::string target;
  std::string message;
  std::string suggestion;
  std::string help;
  std::string origin; ///< "path:line:column", or empty
  std::string fingerprint;
  bool has_fix = false;
};

/// A temporary directory in which the real binary runs.
class Project {
public:
  using Files = std::initializer_list<std::pair<std::string_view, std::string_view>>;

  Project(Files files = {});
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;
  ~Project();

  /// Copies the contents of `fixtures/<name>` in.
  void copy_fixture(std::string_view name) const;
  void write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const;
  /// Absolute.
  std::string path(std::string_view name = ".") const;

  /// Runs doclint in the project's directory.
  Output run(const Lines& arguments = {}) const;
  /// Runs a line of `sh` there, with the binary under test first on the PATH.
  Output shell(const std::string& command) const;
  /// The JSON report's findings. Fails the test if the exit code disagrees with them.
  std::vector<Reported> report(const Lines& arguments = {}) const;
  /// The same as "path:line:column rule target", with " (note)" after a note.
  Lines findings(const Lines& arguments = {}) const;

private:
  std::string directory_;
};

/// A path in this repository.
std::string repository_path(std::string_view name);

/// Checks one file. A line of carets followed by a rule's name is not part of the file: it marks
/// a finding on the line above. Exactly the marked findings must be reported, each at its rule's
/// own level, unless another follows the name, as in `dead-link (note)`.
///
///     expect_findings("a.md", "See [it](gone.md).\n"
///                             "         ^^^^^^^ dead-link\n");
void expect_findings(std::string_view file_name, std::string_view marked_text,
                     const Lines& arguments = {});
/// The same, in a project that holds other files.
void expect_findings(const Project& project, std::string_view file_name,
                     std::string_view marked_text, const Lines& arguments = {});

} // namespace doclint::testing
