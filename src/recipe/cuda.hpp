#pragma once

#include "recipe/releases.hpp"

namespace ltbuild {

// recipes/data/cuda.yaml: what each toolkit accepts.
struct CudaTable {
  std::map<Version, Limits> toolkits{};
  VersionRange verified{};
  Limits architectures{};  // the toolkits for each, by "8.6"
  VersionRange short_architectures_only{};

  static CudaTable load(const fs::path& file);

  // For host compilers and the driver. None for a toolkit that the table does not know.
  Limits limits_of(const Version& toolkit) const;
};

}  // namespace ltbuild
