#include "compile/units.hpp"

#include <algorithm>

namespace ltbuild {
namespace {

// The words of a shell command that expands nothing, which is all that CMake writes for a compile.
Strings shell_words(std::string_view line) {
  Strings words;
  char quote = 0;
  bool in_word = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (quote == 0 && c == ' ') {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) {
      words.emplace_back();
    }
    if (c == '\\' && i + 1 < line.size() &&
        (quote == 0 || (quote == '"' && contains("\"\\$`", line.substr(i + 1, 1))))) {
      words.back() += line[++i];
    } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  return words;
}

}  // namespace

std::optional<CompileUnit> CompileUnit::parse(std::string_view line, const std::string& compiler) {
  // [LAUNCHER] COMPILER FLAGS... -MD -MT OBJECT -MF DEPENDENCIES -o OBJECT -c SOURCE
  const Strings words = shell_words(line);
  const auto flags_end = std::find(words.begin(), words.end(), "-MD");
  if (words.end() - flags_end != 9 || flags_end[7] != "-c") {
    return std::nullopt;
  }
  const std::string& object = flags_end[2];
  const auto start = object.find("CMakeFiles/");
  const auto end = object.find(".dir/", start);
  if (end == std::string::npos) {
    return std::nullopt;
  }
  return CompileUnit{words.back(), object, object.substr(start + 11, end - start - 11),
                     Strings(std::find(words.begin(), flags_end, compiler), flags_end)};
}

}  // namespace ltbuild
