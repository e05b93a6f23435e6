#pragma once

#include "core/environment.hpp"
#include "core/error.hpp"
#include "core/platform.hpp"

namespace ltbuild {

// Part of the SDK key. Raise it when `relocate` starts to give other results.
constexpr int relocation_version = 1;

// Makes a staged install independent of where it is and of `work`, the tree that built it: each
// binary finds the SDK's libraries relative to itself, and CMake files name no staging path.
// Run paths to outside libraries stay. `env` is for finding and running patchelf or Apple's tools.
void relocate(const fs::path& prefix, const fs::path& work, Os os, const Variables& env);

}  // namespace ltbuild
