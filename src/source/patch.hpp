#pragma once

#include "core/error.hpp"

namespace ltbuild {

// Applies a unified diff, as `git diff`, `git format-patch` or `diff -ur` write it, to the tree at
// `root`. The first part of each path is dropped, as by `patch -p1`. A hunk may have moved, but its
// context must match; line endings are ignored, and each file keeps its own.
//
// libgit2's git_apply is not used because it takes a hunk only at its exact line, and one patch
// must serve several releases.
void apply_patch(const fs::path& patch, const fs::path& root);

// Throws for all that is wrong with the patch whatever it is applied to.
void check_patch(const fs::path& patch);

}  // namespace ltbuild
