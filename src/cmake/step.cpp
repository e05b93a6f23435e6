#include "cmake/step.hpp"

#include <fmt/core.h>

#include <fstream>

namespace ltbuild {

StepResult try_step(const Step& step, Events& events) {
  fs::create_directories(step.log.parent_path());
  std::ofstream log(step.log, std::ios::binary | (step.append ? std::ios::app : std::ios::trunc));
  Variables secrets = secrets_in(step.command.env);
  overlay(secrets, step.secrets);
  const auto write = [&](std::string_view raw) {
    std::string line = without_secrets(printable(raw), secrets);
    if (!(log << line << '\n' << std::flush)) {
      throw Error(Exit::other, "cannot write " + step.log.string(),
                  "Free some disk space, then run the same command to resume.");
    }
    return line;
  };

  write("$ " + join(step.command.argv, " "));
  StepResult result;
  result.outcome = os::run(step.command, [&](std::string_view raw) {
    const std::string line = write(raw);
    result.scanner.add(line);
    if (const auto status = NinjaStatus::parse(line)) {
      events.progress(status->done, status->total, status->description);
    }
  });
  return result;
}

Error failure_of(const Step& step, const StepResult& result) {
  const Failure failure = result.scanner.result();
  std::string text = step.title + " failed";
  if (!failure.step.empty() && failure.step != "configure") {
    text += " at " + failure.step;
  }
  if (failure.line.empty()) {
    text += fmt::format(" with exit status {}", result.outcome.status);
  }
  for (const auto& line : failure.context) {
    text += "\n    " + line;
  }
  return {step.exit_on_failure, text,
          "Fix the cause and run the same command: what is already compiled is kept.", step.log};
}

void run_step(const Step& step, Events& events) {
  if (const StepResult result = try_step(step, events); !result.outcome.ok()) {
    throw failure_of(step, result);
  }
}

}  // namespace ltbuild
