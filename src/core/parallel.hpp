#pragma once

#include <cstddef>
#include <functional>

namespace ltbuild {

// Calls `work` with each number below `count`, on up to `threads` threads. After an exception no
// further call starts, and it is thrown again once the others have ended.
void in_parallel(std::size_t count, std::size_t threads,
                 const std::function<void(std::size_t)>& work);

}  // namespace ltbuild
