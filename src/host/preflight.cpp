#include "host/preflight.hpp"

namespace ltbuild {

Findings check_platform(const Recipe& recipe, const os::Machine& machine) {
  const Target& target = recipe.target;
  if (target.os == machine.os && target.arch == machine.arch) {
    return {};
  }
  const std::string wanted = title_of(target.os) + " on " + name_of(target.arch);
  return {{.rule = target.os == machine.os ? "architecture" : "os",
           .problem = recipe.name + " is for " + wanted + ", and this host is " +
                      title_of(machine.os) + " on " + name_of(machine.arch),
           .fix = "Build it under " + wanted +
                  ". `ltbuild recipes` shows what this host can build."}};
}

Findings preflight(const Recipe& recipe, const Host& host) {
  Findings findings = check_platform(recipe, host.machine);
  for (const Tool* tool : {&host.cmake, &host.ninja, &host.c, static_cast<const Tool*>(&host.cxx)}) {
    if (!*tool && !tool->name.empty()) {
      findings.push_back({.rule = tool->name,
                          .problem = tool->name + " is not on the PATH, or does not run",
                          .fix = "Install " + tool->name + "."});
    }
  }
  return findings;
}

}  // namespace ltbuild
