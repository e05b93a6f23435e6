#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <ostream>

#include "core/error.hpp"
#include "core/events.hpp"

namespace ltbuild {

// Events as text. A terminal gets a live progress bar; a pipe gets plain lines, at most one of
// progress per percent or per half minute.
class Console : public Events {
 public:
  // `width` is the terminal's, and nothing for a pipe.
  // For GitHub Actions each stage is a group, and warnings and errors are annotations.
  Console(std::ostream& out, std::optional<unsigned> width, bool colour, bool for_github = false);
  ~Console() override;

  void stage(std::string_view name) override;
  void note(std::string_view text) override;
  void warning(std::string_view text) override;
  void progress(std::size_t done, std::size_t total, std::string_view item) override;
  void time_left(std::chrono::seconds left) override;
  void error(const Error& error);

  // Takes the bar off the screen and ends the group, so that other output can follow.
  void end_stage();

 private:
  using Clock = std::chrono::steady_clock;

  void clear();
  void command(std::string_view name, std::string_view text);
  void line(std::string_view label, std::string_view colour, std::string_view text);
  std::string times() const;
  void draw_bar(std::size_t done, std::size_t total, std::string_view item);

  std::ostream& out_;
  std::optional<unsigned> width_;
  bool colour_;
  bool for_github_;
  bool in_group_ = false;
  std::recursive_mutex mutex_;
  bool bar_shown_ = false;
  Clock::time_point stage_start_ = Clock::now();
  Clock::time_point last_progress_;
  std::optional<std::size_t> last_percent_;
  std::optional<std::chrono::seconds> time_left_;
};

}  // namespace ltbuild
