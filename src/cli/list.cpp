#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "report/table.hpp"
#include "sdk/store.hpp"

namespace ltbuild {
namespace {

std::string summary_of(const std::vector<Check>& checks) {
  std::map<Check::Status, int> counts;
  for (const Check& check : checks) {
    ++counts[check.status];
  }
  Strings parts;
  for (const auto& [status, count] : counts) {
    parts.push_back(std::to_string(count) + " " + name_of(status));
  }
  return join(parts, ", ");
}

}  // namespace

Exit command_list(const Invocation& call) {
  const std::vector<Sdk> sdks = SdkStore(call.settings().home, call.console).all();
  std::vector<Strings> rows{{"ID", "VERSION", "TARGET", "CREATED", "CHECKS"}};
  for (const Sdk& sdk : sdks) {
    const Manifest& manifest = sdk.manifest;
    rows.push_back({manifest.id, manifest.version, manifest.target, manifest.created,
                    summary_of(sdk.checks())});
  }
  if (sdks.empty()) {
    call.console.note("no SDKs in " + call.settings().home.string());
  }
  Json json;
  json["sdks"] = sdks;
  call.print(json, sdks.empty() ? "" : format_table(rows));
  return Exit::ok;
}

}  // namespace ltbuild
