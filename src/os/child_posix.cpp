#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <libproc.h>
#else
#include <sys/prctl.h>
#endif

#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include "os/child.hpp"

namespace ltbuild::os {
namespace {

std::vector<pid_t> all_processes() {
  std::vector<pid_t> ids;
#ifdef __APPLE__
  ids.resize(static_cast<std::size_t>(std::max(proc_listallpids(nullptr, 0), 0)) + 256);
  const int count = proc_listallpids(ids.data(), static_cast<int>(ids.size() * sizeof(pid_t)));
  ids.resize(static_cast<std::size_t>(std::max(count, 0)));
#else
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator("/proc", ignored)) {
    if (const auto name = entry.path().filename().string(); consists_of(name, "0123456789")) {
      ids.push_back(std::stoi(name));
    }
  }
#endif
  return ids;
}

std::vector<char*> pointers_to(Strings& strings) {
  std::vector<char*> pointers;
  for (auto& text : strings) {
    pointers.push_back(text.data());
  }
  pointers.push_back(nullptr);
  return pointers;
}

// Notes the status of a child that has ended, and says whether it has.
bool reap(pid_t child, std::optional<int>& status) {
  if (int raw = 0; !status && waitpid(child, &raw, WNOHANG) == child) {
    status = WIFSIGNALED(raw) ? 128 + WTERMSIG(raw) : WEXITSTATUS(raw);
  }
  return status.has_value();
}

bool signal_session(pid_t session, int signal) {
  bool any = false;
  for (const pid_t id : all_processes()) {
    if (id > 0 && id != getpid() && getsid(id) == session) {
      any |= kill(id, signal) == 0;
    }
  }
  return any;
}

// TERM comes first, so that Ninja deletes half-written objects and saves its log.
void end_session(pid_t session, pid_t child, std::optional<int>& status) {
  const auto pause = std::chrono::milliseconds(10);
  signal_session(session, SIGTERM);
  for (int round = 0; round < 200 && !reap(child, status); ++round) {
    std::this_thread::sleep_for(pause);
  }
  // Repeated because a process can fork between the listing and the signal.
  for (int round = 0; round < 20 && (signal_session(session, SIGKILL) || !status); ++round) {
    std::this_thread::sleep_for(pause);
    reap(child, status);
  }
}

// The keeper's life. It takes no signal but that of its child's end.
[[noreturn]] void keep(pid_t program, pid_t ltbuild) {
#ifndef __APPLE__
  prctl(PR_SET_NAME, "lt-keeper");  // so that `pkill -9 ltbuild` spares it
#endif
  std::signal(SIGCHLD, [](int /*signal*/) {});
  sigset_t others;
  sigfillset(&others);
  sigdelset(&others, SIGCHLD);
  std::optional<int> status;
  while (!reap(program, status) && getppid() == ltbuild) {
    const timespec wait{0, 100'000'000};
    pselect(0, nullptr, nullptr, nullptr, &wait, &others);
  }
  if (getppid() != ltbuild) {
    end_session(getpid(), program, status);
  }
  _exit(status.value_or(128 + SIGKILL));
}

void take_signals_as_usual() {
  for (const int signal : {SIGINT, SIGTERM, SIGPIPE}) {
    std::signal(signal, SIG_DFL);
  }
#ifndef __APPLE__
  prctl(PR_SET_PDEATHSIG, SIGTERM);  // Ninja stops its compilers even if the keeper is killed
#endif
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

}  // namespace

Child::Child(const Command& command, int input, int output) {
  Strings arguments = command.argv;
  Strings variables;
  for (const auto& [name, value] : command.env) {
    variables.push_back(name + "=" + value);
  }
  const auto argv = pointers_to(arguments);
  const auto envp = pointers_to(variables);
  const std::string complaint = "ltbuild: error: cannot run " + arguments.at(0) + "\n";
  const pid_t ltbuild = getpid();
  keeper_ = fork();
  if (keeper_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start " + arguments[0]);
  }
  if (keeper_ > 0) {
    return;
  }
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  setsid();
  dup2(input, STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  const pid_t program = fork();
  if (program > 0) {
    keep(program, ltbuild);
  }
  take_signals_as_usual();
  if (program == 0 && (command.directory.empty() || chdir(command.directory.c_str()) == 0)) {
    execve(argv[0], argv.data(), envp.data());
  }
  [[maybe_unused]] const auto written = write(output, complaint.data(), complaint.size());
  _exit(127);
}

Child::~Child() {
  if (!ended()) {
    end_all();
  }
}

bool Child::ended() {
  return reap(keeper_, status_);
}

int Child::status() const {
  return status_.value_or(128 + SIGKILL);
}

void Child::end_all() {
  end_session(keeper_, keeper_, status_);
}

}  // namespace ltbuild::os
