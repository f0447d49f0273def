#include "doclint/fs/file_system.h"
#include "doclint/fs/write.h"
#include "support/project.h"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <array>
#include <thread>

namespace doclint::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view fixable_source = "/// https://example.org\npub fn f() {}\n";

TEST(Writing, AFixKeepsWhoMayUseTheFile) {
  const Project project{{"shared.rs", fixable_source}, {"plain.rs", fixable_source}};
  // plain.rs must not inherit the directory's default ACL.
  if (project
          .shell("chmod 640 *.rs && setfacl -m u:1234:rw shared.rs && setfacl -dm u:4321:rw . && "
                 "setfattr -n user.tag -v keep shared.rs")
          .exit_code != 0) {
    GTEST_SKIP() << "this file system has no ACLs or extended attributes";
  }
  project.shell("chown 1234:5678 shared.rs"); // as root only
  const std::string describe = "stat -c '%u %g %a' *.rs; getfacl -n *.rs; getfattr -d *.rs";
  const std::string before = project.shell(describe).out;
  EXPECT_THAT(project.run({"--fix"}).out, HasSubstr("2 fixed"));
  EXPECT_EQ(project.shell(describe).out, before);
}

TEST(Writing, AFileWhoseOwnerCannotBeKeptIsLeftAlone) {
  const Project project{{"theirs.rs", fixable_source}, {"mine.rs", fixable_source}};
  if (project.shell("chown 1234 theirs.rs").exit_code != 0) {
    GTEST_SKIP() << "only root can give a file away";
  }
  const Output output = project.shell("setpriv --bounding-set=-chown doclint --fix");
  EXPECT_EQ(output.exit_code, 2);
  EXPECT_THAT(output.err, HasSubstr("cannot fix theirs.rs: its owner could not be kept"));
  EXPECT_EQ(project.read("theirs.rs"), fixable_source);
  EXPECT_NE(project.read("mine.rs"), fixable_source);
  EXPECT_EQ(project.shell("ls -A").out, "mine.rs\ntheirs.rs\n");
}

TEST(Writing, TheTemporaryFileStartsPrivate) {
  const Project project{{"a.rs", fixable_source}};
  const Output output =
      project.shell("ASAN_OPTIONS=detect_leaks=0 strace -f -e openat doclint --fix 2>&1");
  EXPECT_THAT(output.out, HasSubstr("O_EXCL|O_CLOEXEC, 0600"));
}

TEST(Writing, AnEditMadeMeanwhileIsNotOverwritten) {
  const Project project{{"a.rs", "edited"}};
  EXPECT_THROW(write_atomically(project.path("a.rs"), "fixed", "as read"), FileError);
  EXPECT_EQ(project.shell("ls -A; cat a.rs").out, "a.rs\nedited");
  write_atomically(project.path("a.rs"), "fixed", "edited");
  EXPECT_EQ(project.read("a.rs"), "fixed");
}

TEST(Writing, AFullNonBlockingPipeIsWaitedFor) {
  std::array<int, 2> ends{};
  ASSERT_EQ(::pipe(ends.data()), 0);
  ASSERT_EQ(::fcntl(ends[1], F_SETFL, O_NONBLOCK), 0);
  const std::string report(1'000'000, 'x');
  std::size_t received = 0;
  std::thread slow_reader([&] {
    std::array<char, 64> chunk{};
    for (ssize_t count = 0; (count = ::read(ends[0], chunk.data(), chunk.size())) > 0;) {
      received += static_cast<std::size_t>(count);
    }
  });
  EXPECT_NO_THROW(write_all(ends[1], report));
  ::close(ends[1]);
  slow_reader.join();
  ::close(ends[0]);
  EXPECT_EQ(received, report.size());
}

} // namespace
} // namespace doclint::testing
