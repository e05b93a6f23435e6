#include <nlohmann/json.hpp>
#include <set>

#include "cli/commands.hpp"
#include "sdk/store.hpp"

namespace ltbuild {

Exit command_remove(const Invocation& call) {
  std::set<fs::path> prefixes;  // all first: one wrong name removes nothing
  for (const auto& reference : call.arguments.operands) {
    prefixes.insert(find_prefix(call, reference));
  }
  Json json;
  std::string text;
  for (const auto& prefix : prefixes) {
    SdkStore(call.settings().home, call.console).remove(prefix);
    json["removed"].push_back(prefix.filename().string());
    text += "removed " + prefix.filename().string() + "\n";
  }
  call.print(json, text);
  return Exit::ok;
}

}  // namespace ltbuild
