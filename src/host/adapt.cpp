#include "host/adapt.hpp"

namespace ltbuild {

std::string trigger_of(const Fix& fix, const Host& host) {
  for (const auto& [tool, range] : fix.when.all()) {
    const auto version = tool == "cmake"           ? host.cmake.version
                         : tool == host.cxx.family ? host.cxx.version
                                                   : std::nullopt;
    if (version && range.includes(*version)) {
      return tool + " " + version->text();
    }
  }
  return {};
}

Recipe adapt(Recipe recipe, const Host& host) {
  std::erase_if(recipe.fixes, [&](const Fix& fix) { return trigger_of(fix, host).empty(); });
  for (const Fix& fix : recipe.fixes) {
    recipe.options.insert(fix.options.begin(), fix.options.end());
    recipe.env.insert(fix.env.begin(), fix.env.end());
    if (!fix.cxx_flags.empty()) {
      // Giving the option makes CMake ignore CXXFLAGS, so that is its first value.
      auto& flags =
          recipe.options.emplace("CMAKE_CXX_FLAGS", value_of(recipe.env, "CXXFLAGS")).first->second;
      flags += (flags.empty() ? "" : " ") + fix.cxx_flags;
    }
    auto& patches = recipe.source.workarounds;
    patches.insert(patches.end(), fix.patches.begin(), fix.patches.end());
  }
  if (recipe.build.host_kernels && recipe.target.arch == Arch::x86_64) {
    // Most kernels have no code for AVX-512, and fall back on that for AVX2.
    recipe.build.kernel_copies = !host.machine.has_avx2    ? Strings{"DEFAULT"}
                                 : host.machine.has_avx512 ? Strings{"AVX2", "AVX512"}
                                                           : Strings{"AVX2"};
  }
  return recipe;
}

}  // namespace ltbuild
