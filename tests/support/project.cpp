#include "support/project.h"

#include "doclint/base/strings.h"
#include "doclint/fs/file_system.h"
#include "doclint/rules/rule.h"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace doclint::testing {
namespace {

namespace fs = std::filesystem;

std::string shell_quoted(std::string_view word) {
  return "'" + replace_all(word, "'", "'\\''") + "'";
}

Reported to_reported(const nlohmann::json& json) {
  Reported finding{json.at("rule"),       json.at("level"),
                   json.at("path"),       json.at("line"),
                   json.at("column"),     json.at("end_line"),
                   json.at("end_column"), json.at("target"),
                   json.at("message"),    json.value("suggestion", ""),
                   json.value("help", "")};
  if (json.contains("origin")) {
    const nlohmann::json& origin = json.at("origin");
    finding.origin = fmt::format("{}:{}:{}", origin.at("path").get<std::string>(),
                                 origin.at("line").get<int>(), origin.at("column").get<int>());
  }
  finding.fingerprint = json.at("fingerprint");
  finding.has_fix = json.contains("fix");
  return finding;
}

} // namespace

Project::Project(Files files) {
  // The project lies one level down, so that captured output is not among its files.
  std::string scratch = (fs::temp_directory_path() / "doclint-test-XXXXXX").string();
  if (::mkdtemp(scratch.data()) == nullptr) {
    throw std::runtime_error("cannot make " + scratch);
  }
  directory_ = (fs::canonical(scratch) / "project").string();
  fs::create_directory(directory_);
  for (const auto& [name, bytes] : files) {
    write(name, bytes);
  }
}

Project::~Project() {
  std::error_code ignored;
  fs::remove_all(fs::path(directory_).parent_path(), ignored);
}

void Project::copy_fixture(std::string_view name) const {
  fs::copy(fs::path(repository_path("fixtures")) / name, directory_,
           fs::copy_options::recursive | fs::copy_options::copy_symlinks |
               fs::copy_options::overwrite_existing);
}

void Project::write(std::string_view name, std::string_view bytes) const {
  fs::create_directories(fs::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

std::string Project::read(std::string_view name) const { return disk().read_bytes(path(name)); }

std::string Project::path(std::string_view name) const {
  return name == "." ? directory_ : (fs::path(directory_) / name).string();
}

Output Project::run(const Lines& arguments) const {
  std::string command = "exec doclint";
  for (const std::string& argument : arguments) {
    command += " " + shell_quoted(argument);
  }
  return shell(command);
}

Output Project::shell(const std::string& command) const {
  // A sanitizer's exit code must not pass for "something was found".
  const std::string script =
      fmt::format("cd {} && PATH={}:$PATH ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 "
                  "sh -c {} </dev/null >../out 2>../err",
                  shell_quoted(directory_), shell_quoted(BINARY_DIRECTORY), shell_quoted(command));
  const int status = std::system(script.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"),
          read("../err")};
}

std::vector<Reported> Project::report(const Lines& arguments) const {
  Lines all{"--format", "json"};
  all.insert(all.end(), arguments.begin(), arguments.end());
  const Output output = run(all);
  if (output.exit_code > 1) {
    ADD_FAILURE() << "doclint exited with " << output.exit_code << ": " << output.err;
    return {};
  }
  const nlohmann::json json = nlohmann::json::parse(output.out);
  std::vector<Reported> reported;
  for (const nlohmann::json& finding : json.at("findings")) {
    reported.push_back(to_reported(finding));
  }
  const bool fails = std::ranges::any_of(reported, [](auto& f) { return f.level != "note"; }) &&
                     std::ranges::count(arguments, "--advisory") == 0;
  EXPECT_EQ(output.exit_code, fails ? 1 : 0) << output.err;
  return reported;
}

Lines Project::findings(const Lines& arguments) const {
  Lines lines;
  for (const Reported& f : report(arguments)) {
    lines.push_back(fmt::format("{}:{}:{} {} {}{}", f.path, f.line, f.column, f.rule, f.target,
                                f.level == "note" ? " (note)" : ""));
  }
  return lines;
}

std::string repository_path(std::string_view name) {
  return (fs::path(REPOSITORY) / name).string();
}

void expect_findings(std::string_view file_name, std::string_view marked_text,
                     const Lines& arguments) {
  expect_findings(Project{}, file_name, marked_text, arguments);
}

void expect_findings(const Project& project, std::string_view file_name,
                     std::string_view marked_text, const Lines& arguments) {
  std::string text;
  Lines expected;
  int line_number = 0;
  for (const std::string_view line : split(marked_text, '\n')) {
    const std::size_t first = line.find_first_not_of(' ');
    const std::size_t after = line.find_first_not_of('^', first);
    if (first != npos && after != npos && after > first && line[after] == ' ') {
      expected.push_back(fmt::format("{}:{}:{}-{} {}", file_name, line_number, first + 1, after + 1,
                                     trim(line.substr(after))));
    } else {
      text.append(line_number++ > 0 ? "\n" : "").append(line);
    }
  }
  project.write(file_name, text);
  Lines actual;
  for (const Reported& f : project.report(arguments)) {
    const bool is_usual = f.level == name_of(find_rule(f.rule)->level);
    actual.push_back(fmt::format("{}:{}:{}-{} {}{}", f.path, f.line, f.column, f.end_column, f.rule,
                                 is_usual ? "" : " (" + f.level + ")"));
  }
  std::ranges::sort(expected);
  std::ranges::sort(actual);
  EXPECT_EQ(actual, expected) << text;
}

} // namespace doclint::testing
