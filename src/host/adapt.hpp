#pragma once

#include "host/host.hpp"
#include "recipe/recipe.hpp"

namespace ltbuild {

// The tool of this host that calls for the fix, as "cmake 4.1.0"; empty if none does.
std::string trigger_of(const Fix& fix, const Host& host);

// The recipe with the fixes that this host's tools need; `fixes` then holds only those. The
// recipe's own options and environment win. This changes the build key, but must not change the
// digest.
Recipe adapt(Recipe recipe, const Host& host);

}  // namespace ltbuild
