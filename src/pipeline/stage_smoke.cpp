#include <algorithm>

#include "compile/commands.hpp"
#include "host/device.hpp"
#include "pipeline/job.hpp"
#include "source/directory.hpp"
#include "verify/smoke.hpp"

namespace ltbuild {
namespace {

fs::path project_of(const Job& job) {
  return job.recipe.smoke_project.value_or(job.settings.data / "recipes" / "smoke" / "tensors");
}

std::string hash_of_project(const Job& job) {
  return Directory(project_of(job), job.settings.home).content_hash();
}

std::string reason_to_skip_device(const Job& job) {
  return job.settings.device == DevicePolicy::never
             ? "--no-device was given"
             : why_no_device(job.recipe.target.device, job.host);
}

bool awaits_device(const Check& check) {
  return check.needs_device && check.status == Check::Status::not_run;
}

}  // namespace

CheckRecord run_checks(const Job& job, const fs::path& prefix, const Manifest& manifest) {
  SmokeTest test{.project = project_of(job),
                 .prefix = prefix,
                 .directory = job.tree.smoke(),
                 .data = job.settings.data,
                 .log = job.tree.log("smoke"),
                 .options = toolchain_options(job.recipe, job.host),
                 .env = job.host.env,
                 .no_device = reason_to_skip_device(job)};
  overlay(test.env, job.recipe.env);
  overlay(test.options, {{"LTBUILD_DEVICE", name_of(job.recipe.target.device)},
                         {"LTBUILD_VERSION", manifest.version},
                         {"LTBUILD_CXX_STANDARD", job.recipe.release.cxx_standard}});
  return {manifest.files_sha256, hash_of_project(job), now_in_utc(),
          run_smoke_test(test, job.host, job.events)};
}

bool needs_checks(const Job& job, const Sdk& sdk) {
  const CheckRecord& last = sdk.records.back();
  const auto any = [&](auto test) {
    return std::any_of(last.checks.begin(), last.checks.end(), test);
  };
  return last.smoke_sha256 != hash_of_project(job) ||
         any([](const Check& check) { return check.status == Check::Status::failed; }) ||
         (any(awaits_device) && reason_to_skip_device(job).empty());
}

void judge(const Job& job, const CheckRecord& record) {
  std::string failed;
  Strings waiting;
  std::string reason;
  bool any_passed = false;
  for (const Check& check : record.checks) {
    any_passed |= check.status == Check::Status::passed;
    if (check.status == Check::Status::failed) {
      failed += "\n  " + check.name + ": " + replace_all(check.reason, "\n", "\n    ");
    } else if (awaits_device(check)) {
      waiting.push_back(check.name);
      reason = check.reason;
    }
  }
  const fs::path log = job.tree.log("smoke");
  if (!failed.empty()) {
    throw Error(Exit::verification, "the smoke test failed:" + failed,
                "Fix the cause and run the same command: what is already compiled is kept.", log);
  }
  if (!any_passed) {
    throw Error(Exit::verification, "the smoke project ran no test, so it proves nothing",
                "It must call enable_testing() and add_test().", log);
  }
  if (!waiting.empty()) {
    const std::string text = "not run, because " + reason + ": " + join(waiting, ", ");
    if (job.settings.device == DevicePolicy::require) {
      throw Error(Exit::verification, text,
                  "Run on a machine with the device, or leave out "
                  "--require-device.");
    }
    job.events.warning(text);
  }
}

}  // namespace ltbuild
