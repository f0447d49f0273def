#include "doclint/fs/cores.h"

#include <sched.h>

#include <thread>

namespace doclint {

unsigned usable_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0
             ? static_cast<unsigned>(CPU_COUNT(&cores))
             : std::thread::hardware_concurrency();
}

} // namespace doclint
