#pragma once

namespace doclint {

/// A container may be given fewer cores than its machine has.
unsigned usable_cores();

} // namespace doclint
