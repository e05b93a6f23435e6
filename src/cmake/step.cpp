#include "cmake/step.hpp"

#include <fmt/format.h>

#include <fstream>

namespace ltbuild {

StepResult try_step(const Step& step, Events& events) {
  fs::create_directories(step.log.parent_path());
  std::size_t earlier_lines = 0;
  if (step.append && fs::exists(step.log)) {
    read_lines(step.log, [&](std::string_view /*line*/) { ++earlier_lines; });
  }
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
  Diagnoser diagnoser(step.data);
  const os::Outcome outcome = os::run(step.command, [&](std::string_view raw) {
    const std::string line = write(raw);
    diagnoser.add(line);
    if (const auto status = NinjaStatus::parse(line)) {
      if (step.on_finished) {
        step.on_finished(status->description);
      }
      events.progress(status->done, status->total, status->description);
    }
  });
  StepResult result{outcome, diagnoser.result(), diagnoser.failed_steps()};
  // The diagnoser counted from this run's first line of output.
  result.diagnosis.failure.number += earlier_lines + 1;
  for (Sighting& other : result.diagnosis.also) {
    other.line_number += earlier_lines + 1;
  }
  return result;
}

Error failure_of(const Step& step, const StepResult& result) {
  return {step.exit_on_failure,
          fmt::format("{} failed with exit status {}\n{}", step.title, result.outcome.status,
                      trim(result.diagnosis.text())),
          "Fix the cause and run the same command: what is already compiled is kept.", step.log};
}

void run_step(const Step& step, Events& events) {
  if (const StepResult result = try_step(step, events); !result.outcome.ok()) {
    throw failure_of(step, result);
  }
}

}  // namespace ltbuild
