#include "sdk/relocate.hpp"

#include "core/files.hpp"
#include "os/process.hpp"
#include "sdk/needs.hpp"

namespace ltbuild {
namespace {

class Relocator {
 public:
  Relocator(const Relocation& job, const Bundle& bundle)
      : job_(job), bundle_(bundle), inventory_(Inventory::of(job.prefix)) {}

  void run() const {
    for (const SdkBinary& binary : inventory_.binaries) {
      if (is_for(binary, job_.target) && binary.os == Os::macos) {
        mach_o(binary);
      } else if (is_for(binary, job_.target) && binary.os == Os::gnu_linux && binary.is_dynamic) {
        elf(binary);
      }
    }
  }

 private:
  void elf(const SdkBinary& binary) const {
    for (const auto& needed : binary.needed) {  // a library without a soname is named by its path
      if (contains(needed, "/") && inventory_.find_library(needed)) {
        edit({"patchelf", "--replace-needed", needed, leaf_of(needed)}, binary);
      }
    }
    if (const Strings paths = run_paths_for(binary, "$ORIGIN"); paths != binary.run_paths) {
      edit({"patchelf", "--set-rpath", join(paths, ":")}, binary);
    }
  }

  void mach_o(const SdkBinary& binary) const {
    Strings argv{"install_name_tool"};
    if (!binary.own_name.empty() && !binary.own_name.starts_with("@rpath/")) {
      argv.insert(argv.end(), {"-id", "@rpath/" + leaf_of(binary.own_name)});
    }
    for (const auto& needed : binary.needed) {
      const std::string relative = "@rpath/" + leaf_of(needed);
      if (needed != relative && !job_.table.is_base(Os::macos, needed) &&
          !inventory_.resolve(binary, needed) && inventory_.find_library(needed)) {
        argv.insert(argv.end(), {"-change", needed, relative});
      }
    }
    const Strings paths = run_paths_for(binary, "@loader_path");
    for (const auto& path : std::set(binary.run_paths.begin(), binary.run_paths.end())) {
      if (!has(paths, path)) {
        argv.insert(argv.end(), {"-delete_rpath", path});
      }
    }
    for (const auto& path : paths) {
      if (!has(binary.run_paths, path)) {
        argv.insert(argv.end(), {"-add_rpath", path});
      }
    }
    if (argv.size() > 1) {
      edit(argv, binary);
      edit({"codesign", "--force", "--sign", "-"}, binary);  // arm64 runs no unsigned code
    }
  }

  Strings run_paths_for(const SdkBinary& binary, const std::string& origin) const {
    const fs::path file = inventory_.prefix / binary.name;
    Strings paths;
    const auto add = [&](const fs::path& directory) {
      const std::string up = directory.lexically_relative(file.parent_path()).generic_string();
      const std::string path = !is_within(directory, inventory_.prefix) ? directory.generic_string()
                               : up == "."                              ? origin
                                                                        : origin + "/" + up;
      if (!directory.empty() && !has(paths, path)) {
        paths.push_back(path);
      }
    };
    add(inventory_.prefix / "lib");
    for (const auto& needed : binary.needed) {
      const auto resolved = inventory_.resolve(binary, needed);
      add((resolved ? resolved : inventory_.find_library(needed)).value_or("").parent_path());
    }
    for (const auto& needed : binary.needed) {
      const auto outside = bundle_.left.find(leaf_of(needed));
      if (outside != bundle_.left.end() && !needed.starts_with('/')) {
        add(outside->second.parent_path());
      }
    }
    return paths;
  }

  void edit(Strings argv, const SdkBinary& binary) const {
    const fs::path file = inventory_.prefix / binary.name;
    const std::string tool = argv.front();
    const auto program = os::find_program(tool, job_.env);
    if (!program) {
      throw Error(Exit::host, tool + " is not on the PATH",
                  "Install it, and run the same command.");
    }
    fs::permissions(file, fs::perms::owner_write, fs::perm_options::add);
    argv.front() = program->string();
    argv.push_back(file.string());
    if (const auto result = os::capture({.argv = argv, .env = job_.env}); !result.outcome.ok()) {
      throw Error(Exit::other,
                  tool + " failed on " + file.string() + ": " + std::string(trim(result.output)));
    }
  }

  const Relocation& job_;
  const Bundle& bundle_;
  Inventory inventory_;
};

}  // namespace

void relocate_binaries(const Relocation& job, const Bundle& bundle) {
  Relocator(job, bundle).run();
}

}  // namespace ltbuild
