#pragma once

#include "cli/arguments.hpp"
#include "recipe/recipe.hpp"
#include "report/console.hpp"

namespace ltbuild {

// What every command gets.
struct Invocation {
  Arguments arguments;
  Catalog catalog;
  Console& console;

  const Settings& settings() const { return arguments.settings; }

  // With the command line's overrides. Shows the recipe's warnings if `warn` is set.
  Recipe recipe(const std::string& reference, bool warn = true) const;

  // Prints the result to stdout, in the form that was asked for.
  void print(const Json& json, const std::string& text) const;
};

void command_build(const Invocation& call);
void command_fetch(const Invocation& call);
void command_list(const Invocation& call);
void command_plan(const Invocation& call);
void command_prefix(const Invocation& call);
void command_recipes(const Invocation& call);
void command_remove(const Invocation& call);

// The prefix that an id, or else a recipe, means. Throws if there is none.
fs::path find_prefix(const Invocation& call, const std::string& reference);

}  // namespace ltbuild
