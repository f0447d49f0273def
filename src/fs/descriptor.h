#pragma once

#include "doclint/fs/file_system.h"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace doclint {

[[noreturn]] inline void throw_errno() { throw FileError(std::generic_category().message(errno)); }

/// Owns the result of `open`. Throws FileError if that failed.
class Descriptor {
public:
  explicit Descriptor(int number) : number_(number) {
    if (number < 0) {
      throw_errno();
    }
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { ::close(number_); }

  int number() const { return number_; }

private:
  int number_;
};

} // namespace doclint
