#include "os/process.hpp"

#include "os/system.hpp"

namespace ltbuild::os {

Captured capture(const Command& command) {
  constexpr std::size_t limit = std::size_t{1024} * 1024;
  Captured captured;
  captured.outcome = run(command, [&](std::string_view line) {
    if (captured.output.size() < limit) {
      captured.output.append(line) += '\n';
    }
  });
  return captured;
}

std::optional<fs::path> find_program(const std::string& name, const Variables& env) {
  const Strings directories =
      fs::path(name).has_parent_path() ? Strings{"."} : split_search_path(value_of(env, "PATH"));
  for (const auto& directory : directories) {
    if (const auto program = as_program(fs::path(directory) / name)) {
      return fs::absolute(*program).lexically_normal();
    }
  }
  return std::nullopt;
}

std::string quote_for_windows(const std::string& argument) {
  if (!argument.empty() && argument.find_first_of(" \t\n\v\"") == std::string::npos) {
    return argument;
  }
  // Backslashes are literal unless a quote follows them; then each must be doubled.
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char c : argument) {
    if (c == '"') {
      quoted.append(backslashes + 1, '\\');
    }
    backslashes = c == '\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, '\\') + '"';
}

std::string quote_for_posix(const std::string& argument) {
  if (consists_of(lower(argument), "abcdefghijklmnopqrstuvwxyz0123456789_-+=/.,:@%")) {
    return argument;
  }
  return "'" + replace_all(argument, "'", "'\\''") + "'";
}

}  // namespace ltbuild::os
