#include "compile/schedule.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ltbuild {
namespace {

// A line with the indented lines below it.
struct Statement {
  std::string_view text;
  std::string_view output{};  // these two only for "build OUTPUT: RULE ..."
  std::string_view rule{};

  // Takes the first statement off the manifest.
  static Statement take(std::string_view& manifest) {
    std::size_t size = 0;
    do {
      size = std::min(manifest.find('\n', size), manifest.size() - 1) + 1;
    } while (size < manifest.size() && manifest[size] == ' ');
    Statement statement{manifest.substr(0, size)};
    manifest.remove_prefix(size);
    const std::string_view start = "build ";
    if (statement.text.starts_with(start)) {
      const auto colon = statement.text.find(": ");  // in a path, a space is escaped
      const std::string_view rest = statement.text.substr(colon + 2);
      statement.output = statement.text.substr(start.size(), colon - start.size());
      statement.rule = rest.substr(0, rest.find_first_of(" \r\n"));
    }
    return statement;
  }

  bool compiles() const { return contains(rule, "_COMPILER_"); }
  bool stays_local() const { return contains(rule, "_LINKER_") || rule.starts_with("CUDA_"); }
};

std::string_view pool_of(const Statement& statement, const Costs& costs, const Jobs& jobs) {
  if (statement.rule.empty() || contains(statement.text, "\n  pool = ")) {
    return "";
  }
  if (statement.compiles() && costs.is_heavy(statement.output)) {
    return "  pool = ltbuild_heavy\n";
  }
  return jobs.cluster > 0 && statement.stays_local() ? "  pool = ltbuild_local\n" : "";
}

}  // namespace

std::string schedule(std::string_view manifest, const Costs& costs, const Jobs& jobs) {
  std::string text =
      fmt::format("pool ltbuild_heavy\n  depth = {}\npool ltbuild_local\n  depth = {}\n",
                  jobs.heavy, jobs.local);
  text.reserve(manifest.size() + manifest.size() / 50);
  const auto add = [&](const Statement& statement) {
    text.append(statement.text).append(pool_of(statement, costs, jobs));
  };
  std::vector<std::pair<double, Statement>> compiles;
  while (!manifest.empty()) {
    const Statement statement = Statement::take(manifest);
    if (statement.compiles()) {
      compiles.emplace_back(costs.seconds(statement.output), statement);
    } else {
      add(statement);
    }
  }
  // Of the steps that are ready, and equally far from the end, Ninja starts the one written first.
  std::stable_sort(compiles.begin(), compiles.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  for (const auto& compile : compiles) {
    add(compile.second);
  }
  return text;
}

}  // namespace ltbuild
