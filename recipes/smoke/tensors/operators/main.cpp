// Calls several hundred operators, and compares what they give with recorded values.
//
//   operators DIRECTORY                      prints what is wrong on the CPU; exits with 1 if any
//   is operators DIRECTORY report DEVICE FIRST  tells ltbuild of each run, from the one numbered
//   FIRST operators DIRECTORY record               adds this release's values to values.txt
//
// DIRECTORY holds cases.txt and values.txt. RELEASE is 113 for 1.13.

#include <algorithm>
#include <iostream>
#include <map>

#include "calls.hpp"

namespace operators {
namespace {

struct Verdict {
  std::string word;  // right, wrong or absent
  std::string text;
  bool has_thrown = false;
};

std::string first_line(const std::string& text) {
  std::string line = text.substr(0, std::min<std::size_t>(text.find('\n'), 300));
  std::replace(line.begin(), line.end(), '\t', ' ');
  return line;
}

bool says_unsupported(const std::string& error) {
  for (const char* words :
       {"not implemented", "not currently implemented", "not supported", "not support",
        "n't support", "nsupported", "not have support", "Could not run"}) {
    if (error.find(words) != std::string::npos) {
      return true;
    }
  }
  return false;
}

class Judge {
 public:
  Judge(const std::string& directory, std::string device)
      : recorded_(directory + "/values.txt"),
        device_(std::move(device)),
        only_gross_(device_ != "cpu" || !is_like_the_recorded_builds()) {
    if (recorded_.releases().empty()) {
      throw std::runtime_error("cannot read " + directory + "/values.txt");
    }
    // Where a later release gives another value, that is nearly always a correction, and another
    // processor may never have had the fault. So those count as right too.
    for (const int release : recorded_.releases()) {
      accepted_.insert(accepted_.begin(), release);
      if (release <= RELEASE) {
        break;
      }
    }
  }

  bool covers(const Case& one, const std::string& type) const {
    return recorded_.has(one.key, type) && (device_ == "cpu" || !is_engine(type));
  }

  Verdict judge(const Case& one, const std::string& type) const {
    Result found;
    try {
      found = run_case(one, type, device_);
    } catch (const Absent& absent) {
      return {"absent", absent.what()};
    } catch (const std::exception& error) {
      const bool is_excused =
          !must_run(one, type) || (device_ != "cpu" && says_unsupported(error.what()));
      return {is_excused ? "absent" : "wrong", "it throws: " + first_line(error.what()), true};
    }
    // What only a later release is recorded to compute may at first have been computed less
    // exactly.
    const bool only_gross = only_gross_ || !ran_in(accepted_.front(), one, type);
    Verdict verdict{"absent", "no value is recorded for this release"};
    for (const int release : accepted_) {
      const Result wanted = recorded_.result(one.key, type, release);
      if (wanted.empty()) {
        continue;
      }
      const Difference difference = compare(found, wanted, type, only_gross);
      if (difference.size <= 1) {
        return {"right", ""};
      }
      if (verdict.word == "absent") {
        verdict = {"wrong", difference.text};
      }
    }
    return verdict;
  }

 private:
  bool ran_in(int release, const Case& one, const std::string& type) const {
    return !recorded_.result(one.key, type, release).empty();
  }

  // Whether it ran in this release, or else in both of the recorded ones around it.
  bool must_run(const Case& one, const std::string& type) const {
    return ran_in(accepted_.front(), one, type) &&
           (accepted_.front() == RELEASE ||
            (accepted_.size() > 1 && ran_in(accepted_[1], one, type)));
  }

  Recorded recorded_;
  std::string device_;
  bool only_gross_;
  std::vector<int> accepted_;  // oldest first
};

std::string title_of(const Case& one, const std::string& type) {
  return type + (one.is_gradient ? " gradient" : "");
}

// Each line is flushed, so that after a crash ltbuild knows which run it was, and starts the next.
int report(const std::string& directory, const std::string& device, std::size_t first) {
  const Judge judge(directory, device);
  std::size_t number = 0;
  for (const Case& one : read_cases(directory + "/cases.txt")) {
    for (const std::string& type : one.types) {
      if (!judge.covers(one, type) || number++ < first) {
        continue;
      }
      std::cout << "\nstart\t" << one.subject << '\t' << title_of(one, type) << std::endl;
      const Verdict verdict = judge.judge(one, type);
      std::cout << '\n' << verdict.word << '\t' << verdict.text << std::endl;
      if (verdict.has_thrown && verdict.text.find("CUDA error") != std::string::npos) {
        return 0;  // the device is of no more use to this process
      }
    }
  }
  std::cout << "\nend";
  for (const std::string& name : public_operators()) {
    std::cout << '\t' << name;
  }
  std::cout << std::endl;
  return 0;
}

int check(const std::string& directory) {
  const Judge judge(directory, "cpu");
  std::map<std::string, int> counts;
  for (const Case& one : read_cases(directory + "/cases.txt")) {
    for (const std::string& type : one.types) {
      if (judge.covers(one, type)) {
        const Verdict verdict = judge.judge(one, type);
        ++counts[verdict.word];
        if (verdict.word == "wrong") {
          std::cout << one.subject << ", " << title_of(one, type) << ": " << verdict.text << '\n';
        }
      }
    }
  }
  std::cout << counts["right"] << " right, " << counts["wrong"] << " wrong, " << counts["absent"]
            << " absent\n";
  return counts["wrong"] == 0 && counts["right"] > 0 ? 0 : 1;
}

// Whether an earlier type of the case has had the same inputs.
bool repeats_inputs(const Case& one, const std::string& type) {
  if (type == "complex64") {
    return std::count(one.types.begin(), one.types.end(), "complex128") > 0;
  }
  return type.find("float") != std::string::npos || is_engine(type);
}

// Prints what the author of the cases must look at: one that never ran, and a result that does not
// agree with those of more exact types or of later releases.
int record(const std::string& directory) {
  Recorded recorded(directory + "/values.txt");
  recorded.start_release(RELEASE);
  for (const Case& one : read_cases(directory + "/cases.txt")) {
    std::string error;
    bool has_run = false;
    for (const std::string& type : one.types) {
      const bool is_known = recorded.has(one.key, type);
      try {
        const Difference difference = recorded.add(one.key, type, run_case(one, type, "cpu"));
        if (!difference.text.empty() && (is_known || repeats_inputs(one, type))) {
          std::cout << one.key << ", " << title_of(one, type) << ": " << difference.text << '\n';
        }
      } catch (const std::exception& thrown) {
        error = error.empty() ? first_line(thrown.what()) : error;
      }
      has_run = has_run || recorded.has(one.key, type);
    }
    if (!has_run) {
      std::cout << one.key << " has not run: " << error << '\n';
    }
  }
  recorded.write(directory + "/values.txt");
  return 0;
}

int run(const std::vector<std::string>& arguments) {
  prepare_libtorch();
  if (arguments.size() == 1) {
    return check(arguments[0]);
  }
  if (arguments.size() == 2 && arguments[1] == "record") {
    return record(arguments[0]);
  }
  if (arguments.size() == 4 && arguments[1] == "report") {
    return report(arguments[0], arguments[2], std::stoul(arguments[3]));
  }
  throw std::runtime_error("usage: operators DIRECTORY [record | report DEVICE FIRST]");
}

}  // namespace
}  // namespace operators

int main(int argc, char** argv) {
  try {
    return operators::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
  return 2;
}
