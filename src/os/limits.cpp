#include "os/limits.hpp"

#include <algorithm>
#include <fstream>

namespace ltbuild::os {
namespace {

// The file's first number. "No limit" is a missing file, "max" or -1, and gives nothing.
std::optional<std::uint64_t> limit_in(std::istream&& file) {
  long long number = 0;
  return file >> number && number > 0 ? std::optional<std::uint64_t>(number) : std::nullopt;
}

void limit_cores(Machine& machine, std::optional<std::uint64_t> quota,
                 std::optional<std::uint64_t> period) {
  if (quota && period) {
    const std::uint64_t cores = (*quota + *period - 1) / *period;
    machine.cores = static_cast<unsigned>(std::min<std::uint64_t>(machine.cores, cores));
  }
}

void apply_group(Machine& machine, const fs::path& group) {
  for (const char* name : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
    machine.memory =
        std::min(machine.memory, limit_in(std::ifstream(group / name)).value_or(machine.memory));
  }
  limit_cores(machine, limit_in(std::ifstream(group / "cpu.cfs_quota_us")),
              limit_in(std::ifstream(group / "cpu.cfs_period_us")));
  std::uint64_t quota = 0;
  std::uint64_t period = 0;
  if (std::ifstream(group / "cpu.max") >> quota >> period && period > 0) {
    limit_cores(machine, quota, period);
  }
}

}  // namespace

void apply_linux_limits(Machine& machine, const fs::path& root) {
  std::ifstream memory(root / "proc/meminfo");
  for (std::string word; memory >> word;) {
    if (std::uint64_t kibibytes = 0; word == "MemAvailable:" && memory >> kibibytes) {
      machine.memory = std::min(machine.memory, kibibytes * 1024);
    }
  }
  // A line is "4:cpu,cpuacct:/a/b", or "0::/a/b" in version 2. The groups above limit it too, and a
  // container sees its own group at the top.
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                          std::getline(groups, controllers, ':') &&
                                          std::getline(groups, path);) {
    fs::path group = root / "sys/fs/cgroup" / controllers;
    apply_group(machine, group);
    for (const auto& name : split(path, "/")) {
      apply_group(machine, group /= name);
    }
  }
}

}  // namespace ltbuild::os
