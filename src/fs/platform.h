#pragma once

#include <sys/stat.h>

// A call that only Linux has stands under this macro, beside a way that POSIX has.
// DOCLINT_PORTABLE takes that other way on Linux too, so that it is compiled and tested.
#if defined(__linux__) && !defined(DOCLINT_PORTABLE)
#define DOCLINT_LINUX
#endif

namespace doclint {

#if defined(__APPLE__)
inline timespec changed_at(const struct stat& status) { return status.st_ctimespec; }
inline timespec modified_at(const struct stat& status) { return status.st_mtimespec; }
#else
inline timespec changed_at(const struct stat& status) { return status.st_ctim; }
inline timespec modified_at(const struct stat& status) { return status.st_mtim; }
#endif

} // namespace doclint
