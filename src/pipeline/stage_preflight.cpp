#include "host/preflight.hpp"
#include "host/probe.hpp"
#include "pipeline/job.hpp"

namespace ltbuild {
namespace {

std::string text_of(const Findings& findings, Finding::Level level) {
  std::string text;
  for (const Finding& finding : findings) {
    if (finding.level == level) {
      text += "\n  " + finding.problem + "\n    fix: " + finding.fix;
    }
  }
  return text;
}

void refuse_errors(const Recipe& recipe, const Findings& findings) {
  if (const std::string text = text_of(findings, Finding::Level::error); !text.empty()) {
    throw Error(Exit::host, "this host cannot build " + recipe.name + ":" + text);
  }
}

}  // namespace

void require_platform(const Recipe& recipe, const os::Machine& machine) {
  refuse_errors(recipe, check_platform(recipe, machine));
}

void run_preflight(const Recipe& recipe, Host& host, const Settings& /*settings*/, Events& events) {
  probe_the_rest(host, recipe);
  const Findings findings = preflight(recipe, host);
  for (const Finding& finding : findings) {
    if (finding.level == Finding::Level::warning) {
      events.warning(finding.problem + ". " + finding.fix);
    }
  }
  refuse_errors(recipe, findings);
}

}  // namespace ltbuild
