#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <libproc.h>
#else
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>

#include "os/interrupt.hpp"
#include "os/process.hpp"

namespace ltbuild::os {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

class Pipe {
 public:
  Pipe() {
    if (pipe(ends_.data()) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    for (const int end : ends_) {
      fcntl(end, F_SETFD, FD_CLOEXEC);
    }
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close(ends_[0]);
    close_writer();
  }

  int reader() const { return ends_[0]; }
  int writer() const { return ends_[1]; }
  void close_writer() {
    if (ends_[1] >= 0) {
      close(std::exchange(ends_[1], -1));
    }
  }

 private:
  std::array<int, 2> ends_{};
};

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

// The child leads a session of its own. Ninja gives each compiler its own process group, so the
// session is the only thing that all descendants share.
class Child {
 public:
  Child(const Command& command, int input, int output) {
    Strings arguments = command.argv;
    Strings variables;
    for (const auto& [name, value] : command.env) {
      variables.push_back(name + "=" + value);
    }
    const auto argv = pointers_to(arguments);
    const auto envp = pointers_to(variables);
    const std::string complaint = "ltbuild: error: cannot run " + arguments.at(0) + "\n";
    id_ = fork();
    if (id_ < 0) {
      throw std::system_error(errno, std::generic_category(), "cannot start " + arguments[0]);
    }
    if (id_ == 0) {
      setsid();
      std::signal(SIGPIPE, SIG_DFL);
#ifndef __APPLE__
      prctl(PR_SET_PDEATHSIG, SIGTERM);  // Ninja stops its compilers even if ltbuild is killed
#endif
      dup2(input, STDIN_FILENO);
      dup2(output, STDOUT_FILENO);
      dup2(output, STDERR_FILENO);
      if (command.directory.empty() || chdir(command.directory.c_str()) == 0) {
        execve(argv[0], argv.data(), envp.data());
      }
      [[maybe_unused]] const auto written = write(output, complaint.data(), complaint.size());
      _exit(127);
    }
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (!ended()) {
      end_all();
    }
  }

  bool ended() {
    int raw = 0;
    if (!status_ && waitpid(id_, &raw, WNOHANG) == id_) {
      status_ = WIFSIGNALED(raw) ? 128 + WTERMSIG(raw) : WEXITSTATUS(raw);
    }
    return status_.has_value();
  }

  int status() const {
    return status_.value_or(128 + SIGKILL);
  }

  // TERM comes first, so that Ninja deletes half-written objects and saves its log.
  void end_all() {
    signal_session(SIGTERM);
    for (const auto deadline = Clock::now() + 2s; !ended() && Clock::now() < deadline;) {
      std::this_thread::sleep_for(10ms);
    }
    // Repeated because a process can fork between the listing and the signal.
    for (int round = 0; round < 20 && (signal_session(SIGKILL) || !ended()); ++round) {
      std::this_thread::sleep_for(10ms);
      ended();
    }
  }

 private:
  bool signal_session(int signal) const {
    bool any = false;
    for (const pid_t id : all_processes()) {
      if (id > 0 && (getsid(id) == id_ || (id == id_ && !status_))) {
        any |= kill(id, signal) == 0;
      }
    }
    return any;
  }

  pid_t id_ = -1;
  std::optional<int> status_;
};

// Passes on what arrives within `wait_ms`. Returns the number of bytes; -1 at the end of output.
ssize_t pump(int descriptor, int wait_ms, LineSplitter& lines) {
  pollfd request{descriptor, POLLIN, 0};
  if (poll(&request, 1, wait_ms) <= 0) {
    return 0;
  }
  std::array<char, 16384> block{};
  const ssize_t count = read(descriptor, block.data(), block.size());
  if (count <= 0) {
    return count < 0 && errno == EINTR ? 0 : -1;
  }
  lines.add({block.data(), static_cast<std::size_t>(count)});
  return count;
}

}  // namespace

Outcome run(const Command& command, const TextSink& on_line) {
  throw_if_interrupted();
  // macOS has no pipe2: no other thread may fork before the pipes are marked close-on-exec.
  static std::mutex starting;
  std::unique_lock lock(starting);
  Pipe input;
  Pipe output;
  Child child(command, input.reader(), output.writer());
  lock.unlock();
  output.close_writer();
  if (write(input.writer(), command.input.data(), command.input.size()) < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write to " + command.argv[0]);
  }
  input.close_writer();

  Outcome outcome;
  LineSplitter lines(on_line);
  const auto start = Clock::now();
  while (!child.ended()) {
    outcome.timed_out = command.time_limit && Clock::now() - start > *command.time_limit;
    if (outcome.timed_out || interrupted()) {
      child.end_all();
      break;
    }
    if (pump(output.reader(), 50, lines) < 0) {
      std::this_thread::sleep_for(1ms);
    }
  }
  // A daemon that the child started may keep the pipe open: take what is there, and do not wait.
  for (int blocks = 0; blocks < 256 && pump(output.reader(), 0, lines) > 0; ++blocks) {
  }
  lines.finish();
  throw_if_interrupted();
  outcome.status = child.status();
  return outcome;
}

}  // namespace ltbuild::os
