#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cmake/diagnosis.hpp"

namespace ltbuild {

Exit command_explain(const Invocation& call) {
  const fs::path log = call.arguments.operands.front();
  if (!fs::exists(log) || fs::is_directory(log)) {
    throw Error(Exit::usage, "there is no log file " + log.string());
  }
  const Diagnosis diagnosis = diagnose_log(log, call.settings().data);
  const Failure& failure = diagnosis.failure;
  const KnownFailure known = diagnosis.known.value_or(KnownFailure{});
  Json json;
  for (const auto& [key, text] : Variables{{"step", failure.step},
                                           {"error", failure.line},
                                           {"id", known.id},
                                           {"cause", known.cause},
                                           {"fix", known.fix}}) {
    json[key] = text_or_null(text);
  }
  json["line"] = failure.line.empty() ? Json() : Json(failure.number);
  json["context"] = failure.context;
  json["also"] = Json::array();
  for (const Sighting& other : diagnosis.also) {
    Json entry =
        Variables{{"id", other.known.id}, {"cause", other.known.cause}, {"fix", other.known.fix}};
    entry["line"] = other.line_number;
    json["also"].push_back(entry);
  }
  call.print(json, diagnosis.text());
  return Exit::ok;
}

}  // namespace ltbuild
