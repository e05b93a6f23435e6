#include <array>
#include <mutex>

#include "os/interrupt.hpp"
#include "os/process.hpp"
#include "os/win32.hpp"

namespace ltbuild::os {
namespace {

struct Pipe {
  OwnedHandle reader;
  OwnedHandle writer;

  Pipe() {
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    if (CreatePipe(&read_end, &write_end, nullptr, 65536) == 0) {
      throw_last_error("cannot make a pipe");
    }
    reader.reset(read_end);
    writer.reset(write_end);
  }
};

std::wstring command_line_of(const Strings& argv) {
  Strings quoted;
  for (const auto& argument : argv) {
    // cmd reads a forward slash in its own name as a switch.
    quoted.push_back(
        quote_for_windows(quoted.empty() ? replace_all(argument, "/", "\\") : argument));
  }
  return widen(join(quoted, " "));
}

// Names ignore case, and must be in order.
std::wstring environment_block(const Variables& env) {
  Variables by_upper_name;
  for (const auto& [name, value] : env) {
    by_upper_name[upper(name)] = name + "=" + value;
  }
  std::wstring block;
  for (const auto& entry : by_upper_name) {
    block += widen(entry.second) + L'\0';
  }
  return block + L'\0';
}

// The child and all its descendants live in a job, which ends them when its last handle closes:
// even if ltbuild itself is killed.
class Child {
 public:
  Child(const Command& command, HANDLE input, HANDLE output)
      : job_(CreateJobObjectW(nullptr, nullptr)) {
    if (!job_ || !limit_job(JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE)) {
      throw_last_error("cannot make a job object");
    }
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = input;
    startup.hStdOutput = output;
    startup.hStdError = output;
    for (HANDLE handle : {input, output}) {
      SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    std::wstring line = command_line_of(command.argv);
    std::wstring block = environment_block(command.env);
    PROCESS_INFORMATION started{};
    // Suspended, so that it starts nothing before it is in the job.
    if (CreateProcessW(widen(command.argv.at(0)).c_str(), line.data(), nullptr, nullptr, TRUE,
                       CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT, block.data(),
                       command.directory.empty() ? nullptr : command.directory.c_str(), &startup,
                       &started) == 0) {
      return;
    }
    process_.reset(started.hProcess);
    const OwnedHandle thread(started.hThread);
    if (AssignProcessToJobObject(job_.get(), process_.get()) == 0) {
      TerminateProcess(process_.get(), 1);
      throw_last_error("cannot put " + command.argv[0] + " in a job object");
    }
    ResumeThread(thread.get());
  }

  bool started() const { return process_ != nullptr; }
  bool ends_within(DWORD milliseconds) const {
    return WaitForSingleObject(process_.get(), milliseconds) == WAIT_OBJECT_0;
  }

  void end_all() const {
    TerminateJobObject(job_.get(), 137);
    ends_within(2000);
  }

  // After a normal end, servers such as sccache's and mspdbsrv may live on.
  int release() const {
    DWORD status = 1;
    GetExitCodeProcess(process_.get(), &status);
    limit_job(0);
    return static_cast<int>(status);
  }

 private:
  bool limit_job(DWORD flags) const {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = flags;
    return SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                   sizeof limits) != 0;
  }

  OwnedHandle job_;
  OwnedHandle process_;
};

// Passes on one block, if there is one. Never waits.
bool pump(HANDLE pipe, LineSplitter& lines) {
  DWORD count = 0;
  std::array<char, 16384> block{};
  if (PeekNamedPipe(pipe, nullptr, 0, nullptr, &count, nullptr) == 0 || count == 0 ||
      ReadFile(pipe, block.data(), static_cast<DWORD>(block.size()), &count, nullptr) == 0) {
    return false;
  }
  lines.add({block.data(), count});
  return true;
}

}  // namespace

void serve_as_keeper_if_asked(int /*argc*/, char** /*argv*/) {}  // a job object does that

Outcome run(const Command& command, const TextSink& on_line) {
  throw_if_interrupted();
  // While this child's ends of the pipes can be inherited, no other thread may start a process.
  static std::mutex starting;
  std::unique_lock lock(starting);
  Pipe input;
  Pipe output;
  const Child child(command, input.reader.get(), output.writer.get());
  input.reader.reset();
  output.writer.reset();
  lock.unlock();
  if (!child.started()) {
    on_line("ltbuild: error: cannot run " + command.argv[0]);
    return {.status = 127};
  }
  DWORD written = 0;
  if (!command.input.empty()) {
    WriteFile(input.writer.get(), command.input.data(), static_cast<DWORD>(command.input.size()),
              &written, nullptr);
  }
  input.writer.reset();

  Outcome outcome;
  LineSplitter lines(on_line);
  const auto start = std::chrono::steady_clock::now();
  while (!child.ends_within(pump(output.reader.get(), lines) ? 0 : 10)) {
    outcome.timed_out =
        command.time_limit && std::chrono::steady_clock::now() - start > *command.time_limit;
    if (outcome.timed_out || interrupted()) {
      child.end_all();
      break;
    }
  }
  for (int blocks = 0; blocks < 256 && pump(output.reader.get(), lines); ++blocks) {
  }
  lines.finish();
  throw_if_interrupted();
  outcome.status = child.release();
  return outcome;
}

}  // namespace ltbuild::os
