#include "pipeline/plan.hpp"

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"

namespace ltbuild {
namespace {

// The recipe as indented `key: value` lines.
std::string outline(const Json& map, const std::string& indent) {
  const auto plain = [](const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
  };
  std::string text;
  for (const auto& item : map.items()) {
    const Json& value = item.value();
    if (value.empty()) {
      continue;
    }
    text += indent + item.key() + ":";
    if (value.is_object()) {
      text += "\n" + outline(value, indent + "  ");
    } else if (value.is_array()) {
      for (const Json& element : value) {
        text += "\n" + indent + "  - " + plain(element);
      }
      text += "\n";
    } else {
      text += " " + plain(value) + "\n";
    }
  }
  return text;
}

// As it could be typed on the target, with one option to a line.
std::string typed(const os::Command& command, Os target) {
  const bool windows = target == Os::windows;
  std::string text;
  for (const auto& word : command.argv) {
    text += word.starts_with("-D") ? std::string(windows ? " ^" : " \\") + "\n    " : " ";
    text += windows ? os::quote_for_windows(word) : os::quote_for_posix(word);
  }
  return " " + text + "\n";
}

std::string text_of(const Recipe& recipe, const Plan& plan) {
  std::string text = "recipe:\n" + outline(describe(recipe), "  ");
  text += "recipe digest: " + digest_of(recipe) + "\n";
  if (!plan.for_this_host) {
    text += "build key: known only on a host that can build this recipe\n";
  } else if (plan.build_key.empty()) {
    text += "build key: known once `ltbuild fetch` has resolved the source\n";
  } else {
    text += "build key: " + plan.build_key + "\n";
  }
  if (plan.changes) {
    text += "since the last build:" +
            (plan.changes->empty() ? " nothing differs" : "\n  " + join(*plan.changes, "\n  ")) + "\n";
  }
  text += "\nadded to the environment:\n";
  for (const auto& [name, value] : plan.commands.front().second.env) {
    text += "  " + name + "=" + value + "\n";
  }
  for (const auto& [stage, command] : plan.commands) {
    text += name_of(stage) + ":\n" + typed(command, recipe.target.os);
  }
  return text;
}

Json text_or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

}  // namespace

void command_plan(const Invocation& call) {
  const Recipe recipe = call.recipe(call.arguments.operands.front());
  const Plan plan = make_plan(recipe, call.settings(), call.console);
  Json json;
  json["recipe"] = describe(recipe);
  json["recipe_digest"] = digest_of(recipe);
  json["buildable"] = plan.for_this_host;
  json["revision"] = text_or_null(plan.revision);
  json["build_key"] = text_or_null(plan.build_key);
  json["changes"] = plan.changes ? Json(*plan.changes) : Json();
  for (const auto& [stage, command] : plan.commands) {
    Json entry;
    entry["stage"] = name_of(stage);
    entry["argv"] = command.argv;
    entry["env"] = command.env;
    json["commands"].push_back(entry);
  }
  call.print(json, text_of(recipe, plan));
}

}  // namespace ltbuild
