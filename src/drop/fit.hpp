#pragma once

#include "drop/description.hpp"
#include "host/runtime.hpp"

namespace ltbuild {

// How well a drop suits a machine. Each line gives both values.
struct Fit {
  Strings obstacles{};
  Strings doubts{};

  static Fit of(const Drop& drop, const Runtime& runtime);
};

}  // namespace ltbuild
