#include "support/project.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>

namespace doclint::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view other_finding = "z.md:1:5 dead-link gone.md";

/// Whatever else is wrong, the finding in z.md must come out.
struct BadInput : ::testing::Test {
  Project project{{"z.md", "[a](gone.md)\n"}};

  void expect_refusal(const std::string& name, const std::string& reason) const {
    const std::vector<Reported> found = project.report({name, "z.md"});
    ASSERT_EQ(found.size(), 2U) << name;
    EXPECT_EQ(found[0].rule, "unreadable-file");
    EXPECT_THAT(found[0].message, HasSubstr(reason));
    EXPECT_EQ(found[1].target, "gone.md");
  }
};

TEST_F(BadInput, AFifoNeverBlocks) {
  project.shell("mkfifo a.html b.md c.rst d.rs e.h f.xml");
  project.write("links.md", "[a](a.html#x) [b](b.md#x) [c](c.rst#x)\n");
  EXPECT_THAT(project.findings(), Contains(other_finding));
  for (const char* name : {"a.html", "b.md", "c.rst", "d.rs", "e.h", "f.xml"}) {
    expect_refusal(name, "not a regular file");
  }
}

TEST_F(BadInput, ASymlinkLoopIsADeadLink) {
  project.shell("ln -s . again && ln -s loop loop");
  project.write("a.md", "[a](again/again/z.md) [b](loop)\n");
  EXPECT_EQ(project.findings(), (Lines{"a.md:1:27 dead-link loop", std::string(other_finding)}));
}

TEST_F(BadInput, AFileNameNeedNotBeUtf8) {
  project.write("caf\xE9.html", "<a href=gone.html>");
  EXPECT_EQ(project.findings(),
            (Lines{"caf\uFFFD.html:1:9 dead-link gone.html", std::string(other_finding)}));
}

TEST_F(BadInput, AFilePastTheSizeLimitIsRefusedUnread) {
  for (const std::string name : {"a.html", "a.md", "a.rst", "a.rs", "a.h"}) {
    project.shell("truncate -s 600M " + name);
    expect_refusal(name, "512");
  }
}

TEST_F(BadInput, Utf16IsNamedAsTheCause) {
  project.write("a.md", std::string_view("\xFF\xFE#\0 \0a\0", 8));
  expect_refusal("a.md", "UTF-16");
}

TEST_F(BadInput, IllFormedXmlIsReported) {
  project.write("a.xml", "<doxygen><compounddef></doxygen>");
  expect_refusal("a.xml", "XML");
}

TEST_F(BadInput, AFileWithoutPermissionIsReported) {
  project.write("a.md", "");
  project.write("closed/b.md", "");
  // Root reads anything, so it gives that right up for the run.
  const std::string as_user =
      ::geteuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search " : "";
  const Output output = project.shell("chmod 0 a.md closed; " + as_user +
                                      "doclint --format concise; chmod 700 closed");
  EXPECT_THAT(output.out, HasSubstr("a.md:1:1: error[unreadable-file]: cannot be read: Perm"));
  EXPECT_THAT(output.out, HasSubstr("closed:1:1: error[unreadable-file]"));
  EXPECT_THAT(output.out, HasSubstr("z.md:1:5"));
}

TEST_F(BadInput, AFileThatVanishesMidRunIsReported) {
  project.write("a.md", "");
  const Output output =
      project.shell("ASAN_OPTIONS=detect_leaks=0 strace -f -o ../trace -P " + project.path("a.md") +
                    " -e inject=openat:error=ENOENT doclint --format concise");
  EXPECT_EQ(output.exit_code, 1);
  EXPECT_THAT(output.out, HasSubstr("a.md:1:1: error[unreadable-file]: cannot be read: No such"));
  EXPECT_THAT(output.out, HasSubstr("z.md:1:5"));
}

TEST_F(BadInput, AnUnreadableFileIsMentionedWhenItsRuleIsOff) {
  project.shell("mkfifo a.md");
  EXPECT_THAT(project.run({"a.md", "--select", "dead-link"}).out,
              HasSubstr("a.md could not be checked"));
}

TEST_F(BadInput, DocumentsCannotDriveTheTerminal) {
  project.write("\x1b]0;name\a.html", "\x1b[2J <a href='\x1b[31m\xC2\x9B\xE2\x80\xAEx.html'>");
  for (const char* format : {"text", "concise"}) {
    const std::string out = project.run({"--format", format}).out;
    EXPECT_THAT(out, HasSubstr("x.html does not exist"));
    for (const char* control : {"\x1b", "\a", "\xC2\x9B", "\xE2\x80\xAE"}) {
      EXPECT_THAT(out, Not(HasSubstr(control)));
    }
  }
}

TEST(NamedPythonFile, IsSkippedBecauseNoPageShowsIt) {
  const Output output = Project{{"m.py", "'See :ref:`x`.'\n"}}.run({"m.py"});
  EXPECT_NE((output.out + output.err).find("no page shows its docstrings"), std::string::npos);
}

TEST(BadEnding, AFullDiskIsNoSuccess) {
  const Project project{{"a.md", "Fine.\n"}};
  for (const char* command : {"doclint >/dev/full", "doclint -o /dev/full"}) {
    const Output output = project.shell(command);
    EXPECT_EQ(output.exit_code, 2);
    EXPECT_THAT(output.err, HasSubstr("No space left"));
  }
}

TEST(BadEnding, AClosedPipeIsNoSuccess) {
  const Project project{{"a.md", "Fine.\n"}};
  const Output output = project.shell("mkfifo p; exec 3<>p 4>p 3<&-; doclint >&4");
  EXPECT_EQ(output.exit_code, 2);
  EXPECT_THAT(output.err, HasSubstr("Broken pipe"));
}

TEST(BadEnding, AnInterruptIsNoSuccessAndKeepsTheOldReport) {
  const Project project{{"a.md", "Fine.\n"}, {"report.txt", "old"}};
  const Output output =
      project.shell("env --default-signal=INT strace -f -o ../trace -P " + project.path("a.md") +
                    " -e inject=openat:signal=INT doclint -o report.txt");
  EXPECT_EQ(output.exit_code, 128 + SIGINT);
  EXPECT_EQ(project.read("report.txt"), "old");
}

} // namespace
} // namespace doclint::testing
