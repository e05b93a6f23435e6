#include "pipeline/plan.hpp"

#include "compile/commands.hpp"
#include "host/preflight.hpp"
#include "host/probe.hpp"
#include "pipeline/keys.hpp"
#include "source/sources.hpp"

namespace ltbuild {

Plan make_plan(const Recipe& recipe, const Settings& settings, Events& events) {
  Plan plan{.for_this_host = check_platform(recipe, settings.machine).empty()};
  const Network none{{}, true, events};
  plan.revision = Sources(recipe.source, settings.home, none).known_revision().value_or("");

  Host host = nominal_host(recipe, settings.machine);
  WorkTree tree{"<home>/work/<build key>"};
  if (plan.for_this_host) {
    host = probe_toolchain(recipe, settings.machine);
    probe_the_rest(host, recipe);
    tree.root = settings.home / "work" / "<build key>";
    if (!plan.revision.empty()) {
      const BuildKey key(recipe, host, plan.revision);
      plan.build_key = key.hash();
      plan.changes = key.changes_since_last(settings.home, recipe.name);
      tree = key.tree_in(settings.home);
    }
  }
  Recipe shown = recipe;
  shown.options = public_values(recipe.options);
  shown.env = public_values(recipe.env);
  host.env.clear();
  plan.commands = {{Stage::configure, configure_command(shown, host, tree)},
                   {Stage::compile, compile_command(shown, host, tree, settings.job_count())},
                   {Stage::install, install_command(shown, host, tree)}};
  return plan;
}

}  // namespace ltbuild
