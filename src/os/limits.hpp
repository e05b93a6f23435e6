#pragma once

#include "os/system.hpp"

namespace ltbuild::os {

// Lowers the machine's cores and memory to what Linux lets this process have: the memory that is
// available now, and the limits of its control groups, version 1 or 2. `root` holds proc/ and sys/.
void apply_linux_limits(Machine& machine, const fs::path& root);

}  // namespace ltbuild::os
