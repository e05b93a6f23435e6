#pragma once

// What every form of a night's report says, in the same words.

#include "night/review.hpp"

namespace ltbuild {

// "3 passed, 1 failed"
std::string headline_of(const Review& review);

// "failed in compile", "passed, 6 checks not-run"
std::string outcome_of(const ReviewedJob& one);

// The cause and what to do next; empty for a job that has nothing to explain.
std::string explanation_of(const ReviewedJob& one);

// Checks that did not run, as "a, b: reason", and the wrong values that a check let pass.
Strings unchecked_in(const ReviewedJob& one);

// Each job that differs from the night before, with a line for each difference.
std::vector<std::pair<std::string, Strings>> changes_in(const Review& review);

std::string format_seconds(double seconds);

// Targets in the matrix's order, by releases from the oldest to the branches.
struct Grid {
  explicit Grid(const Review& review);

  Strings targets;
  Strings releases;
  std::map<std::pair<std::string, std::string>, std::vector<const ReviewedJob*>> cells;
};

std::string text_of(const Review& review);
std::string junit_of(const Review& review);
std::string markdown_of(const Review& review);
std::string html_of(const Review& review);

// Text as HTML shows it, in an element or a quoted attribute.
std::string html_escaped(std::string_view text);

}  // namespace ltbuild
