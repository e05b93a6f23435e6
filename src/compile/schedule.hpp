#pragma once

#include "compile/costs.hpp"
#include "host/jobs.hpp"

namespace ltbuild {

// CMake's build.ninja with the same commands, arranged for this machine: the longest compiles
// first, the heavy ones in a pool of their own, and, with a cluster, a pool for the steps that
// cannot leave this machine. CMake itself can only put whole targets in a pool.
std::string schedule(std::string_view manifest, const Costs& costs, const Jobs& jobs);

}  // namespace ltbuild
