#include "host/preflight.hpp"
#include "host/probe.hpp"
#include "pipeline/job.hpp"

namespace ltbuild {
namespace {

void refuse_errors(const Recipe& recipe, const Findings& findings) {
  std::string text;
  for (const Finding& finding : findings) {
    if (finding.level == Finding::Level::error) {
      text += "\n  " + finding.problem + "\n    fix: " + finding.fix;
    }
  }
  if (!text.empty()) {
    throw Error(Exit::host, "this host cannot build " + recipe.name + ":" + text);
  }
}

}  // namespace

void require_platform(const Recipe& recipe, const os::Machine& machine) {
  refuse_errors(recipe, check_platform(recipe, machine));
}

void run_preflight(const Recipe& recipe, Host& host, const Settings& settings, Events& events) {
  probe_the_rest(host, recipe, settings.home, settings.jobs);
  const Findings findings = preflight(recipe, host);
  for (const Finding& finding : findings) {
    if (finding.level == Finding::Level::warning) {
      events.warning(finding.problem + "\n  fix: " + finding.fix);
    }
  }
  refuse_errors(recipe, findings);
}

}  // namespace ltbuild
