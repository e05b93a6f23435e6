#include "sdk/relocate.hpp"

#include "core/files.hpp"
#include "os/process.hpp"

namespace ltbuild {
namespace {

class Relocator {
 public:
  Relocator(const fs::path& prefix, const fs::path& work, const Variables& env)
      : prefix_(prefix), work_(work), env_(env) {}

  void elf(const fs::path& file) const {
    const auto current = run({"patchelf", "--print-rpath", file.string()});
    if (!current.outcome.ok() && contains(current.output, ".dynamic")) {
      return;  // statically linked
    }
    Strings paths{to_lib("$ORIGIN", file)};
    for (const auto& path : split(output_of(current, "patchelf", file), ":\n")) {
      if (!has(paths, path) && !is_within(path, work_)) {
        paths.push_back(path);
      }
    }
    edit({"patchelf", "--set-rpath", join(paths, ":")}, file);
  }

  void mach_o(const fs::path& file) const {
    Strings changes;
    const std::string wanted = to_lib("@loader_path", file);
    bool has_wanted = false;
    std::string command;
    for (const auto& raw :
         split(output_of(run({"otool", "-l", file.string()}), "otool", file), "\n")) {
      const std::string line(trim(raw));
      if (line.starts_with("cmd ")) {
        command = line.substr(4);
      } else if (line.starts_with("path ") || line.starts_with("name ")) {
        const std::string path = line.substr(5, line.rfind(" (offset") - 5);
        has_wanted |= command == "LC_RPATH" && path == wanted;
        if (is_within(path, work_) && !has(changes, path)) {
          const Strings change = mach_o_change(command, path);
          changes.insert(changes.end(), change.begin(), change.end());
        }
      }
    }
    if (!has_wanted) {
      changes.insert(changes.end(), {"-add_rpath", wanted});
    }
    if (!changes.empty()) {
      changes.insert(changes.begin(), "install_name_tool");
      edit(changes, file);
      edit({"codesign", "--force", "--sign", "-"}, file);  // arm64 runs no unsigned code
    }
  }

  void cmake_file(const fs::path& file) const {
    const std::string up = prefix_.lexically_relative(file.parent_path()).generic_string();
    write_file(file, replace_all(read_file(file), prefix_.generic_string(),
                                 "${CMAKE_CURRENT_LIST_DIR}/" + up));
  }

 private:
  static Strings mach_o_change(const std::string& command, const std::string& path) {
    const std::string relative = "@rpath/" + fs::path(path).filename().string();
    if (command == "LC_RPATH") {
      return {"-delete_rpath", path};
    }
    return command == "LC_ID_DYLIB" ? Strings{"-id", relative} : Strings{"-change", path, relative};
  }

  std::string to_lib(const std::string& origin, const fs::path& file) const {
    const auto relative = (prefix_ / "lib").lexically_relative(file.parent_path());
    return relative == "." ? origin : origin + "/" + relative.generic_string();
  }

  os::Captured run(Strings argv) const {
    const auto program = os::find_program(argv[0], env_);
    if (!program) {
      throw Error(Exit::host, argv[0] + " is not on the PATH",
                  "Install it, and run the same command.");
    }
    argv[0] = program->string();
    return os::capture({.argv = argv, .env = env_});
  }

  static std::string output_of(const os::Captured& result, const std::string& tool,
                               const fs::path& file) {
    if (!result.outcome.ok()) {
      throw Error(Exit::other,
                  tool + " failed on " + file.string() + ": " + std::string(trim(result.output)));
    }
    return result.output;
  }

  void edit(Strings argv, const fs::path& file) const {
    fs::permissions(file, fs::perms::owner_write, fs::perm_options::add);
    argv.push_back(file.string());
    output_of(run(argv), argv[0], file);
  }

  const fs::path& prefix_;
  const fs::path& work_;
  const Variables& env_;
};

// Little-endian programs and shared libraries; object files have no run path.
bool is_linked_elf(const std::string& start) {
  return start.size() > 16 && start.starts_with("\177ELF") && (start[16] == 2 || start[16] == 3);
}

bool is_linked_mach_o(const std::string& start) {
  constexpr char object_file = 1;
  return start.size() > 16 && start.starts_with("\xCF\xFA\xED\xFE") && start[12] != object_file;
}

}  // namespace

void relocate(const fs::path& prefix, const fs::path& work, Os os, const Variables& env) {
  const Relocator relocator(prefix, work, env);
  const std::vector<fs::directory_entry> entries(fs::recursive_directory_iterator(prefix), {});
  for (const auto& entry : entries) {
    if (entry.is_symlink() || !entry.is_regular_file()) {
      continue;
    }
    const fs::path& file = entry.path();
    if (file.extension() == ".cmake") {
      relocator.cmake_file(file);
    } else if (os == Os::gnu_linux && is_linked_elf(read_start(file, 20))) {
      relocator.elf(file);
    } else if (os == Os::macos && is_linked_mach_o(read_start(file, 20))) {
      relocator.mach_o(file);
    }
  }
}

}  // namespace ltbuild
