#include "host/probe.hpp"

#include "host/tools.hpp"

namespace ltbuild {
namespace {

std::vector<CompilerNames> candidates(const Recipe& recipe) {
  auto pairs = recipe.toolchain.compilers;
  const auto prefer = [](std::string& name, const std::string& other) {
    name = other.empty() ? name : other;
  };
  for (auto& pair : pairs) {
    prefer(pair.c, value_of(recipe.env, "CC"));
    prefer(pair.cxx, value_of(recipe.env, "CXX"));
    prefer(pair.c, value_of(recipe.options, "CMAKE_C_COMPILER"));
    prefer(pair.cxx, value_of(recipe.options, "CMAKE_CXX_COMPILER"));
  }
  return pairs;
}

}  // namespace

Host nominal_host(const Recipe& recipe, const os::Machine& machine) {
  Host host{.machine = machine};
  if (const auto pairs = candidates(recipe); !pairs.empty()) {
    host.c.name = pairs.front().c;
    host.cxx.name = pairs.front().cxx;
  }
  return host;
}

Host probe_toolchain(const Recipe& recipe, const os::Machine& machine) {
  Host host = nominal_host(recipe, machine);
  host.env = allowed_environment(machine.env);
  Variables env = host.env;
  overlay(env, recipe.env);
  host.cmake = probe_tool("cmake", env);
  for (const auto& pair : candidates(recipe)) {
    if (const Compiler cxx = probe_compiler(pair.cxx, env)) {
      host.cxx = cxx;
      host.c = locate_tool(pair.c, env);
      break;
    }
  }
  return host;
}

void probe_the_rest(Host& host, const Recipe& recipe) {
  Variables env = host.env;
  overlay(env, recipe.env);
  host.ninja = probe_tool("ninja", env);
  host.python = locate_tool("python3", env);
}

}  // namespace ltbuild
