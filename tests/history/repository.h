#pragma once

#include "support/project.h"

#include <gtest/gtest.h>

namespace doclint::testing {

/// A project whose files are the first commit of the branch `main`.
class Repository : public Project {
public:
  Repository(Files files = {}) : Project(files) {
    sh("git init -q -b main");
    commit();
  }

  /// Fails the test unless the line succeeds.
  std::string sh(const std::string& line) const {
    const Output done = shell("export GIT_AUTHOR_NAME=T GIT_AUTHOR_EMAIL=t@example.org "
                              "GIT_COMMITTER_NAME=T GIT_COMMITTER_EMAIL=t@example.org; set -e; " +
                              line);
    EXPECT_EQ(done.exit_code, 0) << line << '\n' << done.out << done.err;
    return done.out;
  }
  void commit() const { sh("git add -A; git commit -q --allow-empty -m Change"); }

  Lines new_findings(const std::string& revision = "HEAD") const {
    return findings({"--since", revision});
  }
  /// Fails the test unless that leaves nothing new.
  void mend() const { sh("doclint --since HEAD --fix"); }
};

} // namespace doclint::testing
