#include "host/python.hpp"
#include "os/lock.hpp"
#include "pipeline/job.hpp"

namespace ltbuild {
namespace {

void make_venv(const fs::path& venv, const Recipe& recipe, const Host& host,
               const Settings& settings, Events& events) {
  const std::string python = interpreter_in(venv, host.machine.os).string();
  // pip gets the user's whole environment, for its index, proxy and certificates; but not what
  // would send the modules, or look for them, anywhere else.
  Variables env = settings.machine.env;
  for (const char* name : {"PYTHONPATH", "PYTHONHOME", "PIP_TARGET", "PIP_PREFIX", "PIP_USER"}) {
    env.erase(name);
  }
  const auto run = [&](const std::string& title, const Strings& argv) {
    run_step({.title = title,
              .command = {.argv = argv, .env = env},
              .data = settings.data,
              .log = fs::path(venv).replace_extension(".log"),
              .exit_on_failure = Exit::fetch},
             events);
  };
  const auto install = [&](const Strings& requirements) {
    if (!requirements.empty()) {
      Strings argv{python, "-m", "pip", "install", "--no-input", "--disable-pip-version-check"};
      argv.insert(argv.end(), requirements.begin(), requirements.end());
      run("installing Python's modules", argv);
    }
  };

  fs::remove_all(venv);
  run("making a venv", {host.python.command(), "-m", "venv", venv.string()});
  Strings requirements;
  for (const auto& requirement : recipe.python.requirements) {
    requirements.push_back(requirement.resolved);
  }
  install(requirements);
  Strings defaults;
  for (const auto& module : probe_python(python, recipe.release, host.env).missing_modules) {
    defaults.push_back(recipe.release.python_modules.at(module));
  }
  install(defaults);
}

}  // namespace

void prepare_python(const Recipe& recipe, Host& host, const Settings& settings, Events& events) {
  if (!needs_venv(recipe, host.python)) {
    return;
  }
  const fs::path venv = venv_of(recipe, host);
  const os::FileLock lock(settings.home / "locks" / ("venv-" + venv.filename().string()),
                          venv.string(), events);
  if (!fs::exists(venv / "complete")) {
    Network{{}, settings.offline, events}.require("the Python environment for code generation");
    events.note("making a private Python environment in " + venv.string());
    make_venv(venv, recipe, host, settings, events);
    write_file(venv / "complete", "");
  }
  host.python.path = interpreter_in(venv, host.machine.os);
}

}  // namespace ltbuild
