#include "doclint/fs/cores.h"

#include "platform.h"

#include <sched.h>

#include <algorithm>
#include <thread>

namespace doclint {

unsigned usable_cores() {
#if defined(DOCLINT_LINUX)
  if (cpu_set_t cores; ::sched_getaffinity(0, sizeof cores, &cores) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&cores));
  }
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

} // namespace doclint
