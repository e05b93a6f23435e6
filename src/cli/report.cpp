#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "pipeline/plan.hpp"
#include "report/profile.hpp"

namespace ltbuild {

Exit command_report(const Invocation& call) {
  const Recipe recipe = call.recipe(call.arguments.operands.front());
  const Plan plan = make_plan(recipe, call.settings(), call.console);
  const auto timeline = plan.build_key.empty() ? std::vector<Span>{} : read_timeline(plan.tree);
  if (timeline.empty()) {
    throw Error(Exit::other, "nothing of " + recipe.name + " has been compiled in this home",
                "Give the same --tag and --set as the build. `gc` removes the record with the "
                "work tree.");
  }
  if (!call.arguments.trace.empty()) {
    write_file(fs::absolute(call.arguments.trace), to_text(trace_of(timeline)));
  }
  const Json profile = profile_of(timeline);
  call.print(profile, text_of_profile(profile));
  return Exit::ok;
}

}  // namespace ltbuild
