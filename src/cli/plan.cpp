#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "report/plan_text.hpp"

namespace ltbuild {

Exit command_plan(const Invocation& call) {
  const Plan plan =
      make_plan(call.recipe(call.arguments.operands.front()), call.settings(), call.console);
  Json json;
  json["recipe"] = describe(plan.recipe);
  json["recipe_digest"] = plan.digest;
  json["buildable"] = plan.for_this_host;
  json["revision"] = text_or_null(plan.revision);
  json["build_key"] = text_or_null(plan.build_key);
  json["changes"] = plan.changes ? Json(*plan.changes) : Json();
  json["fixes"] = Json::array();
  for (const PlannedFix& fix : plan.fixes) {
    Json entry = Variables{{"name", fix.name}, {"condition", fix.condition}, {"why", fix.why}};
    entry["applied"] = fix.applied;
    json["fixes"].push_back(entry);
  }
  for (const auto& [stage, command] : plan.commands) {
    Json entry;
    entry["stage"] = name_of(stage);
    entry["argv"] = command.argv;
    entry["env"] = command.env;
    json["commands"].push_back(entry);
  }
  call.print(json, text_of(plan));
  return Exit::ok;
}

}  // namespace ltbuild
