#pragma once

// What a case gives, how two such results compare, and the file of recorded ones.

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace operators {

// One tensor or number. Of a large tensor `numbers` holds evenly spread elements, and then a few
// sums, in one of which each element counts.
struct Part {
  std::string type;
  std::string shape;      // as "3x4", or "scalar"
  std::size_t count = 0;  // of all its numbers; a complex element has two
  std::vector<double> numbers;

  static Part of(std::string type, std::string shape, const std::vector<double>& all);
};

using Result = std::vector<Part>;

// The types of its parts, as one word.
std::string types_of(const Result& result);

struct Difference {
  double size = 0;  // the largest error, over what is allowed; so above 1 is wrong
  std::string text;
};

// `type` is the case's. With `only_gross`, far more is put down to rounding.
Difference compare(const Result& found, const Result& wanted, const std::string& type,
                   bool only_gross);

// values.txt. Releases are numbers, such as 113 for 1.13.
class Recorded {
 public:
  // Empty if there is no such file.
  explicit Recorded(const std::string& file);
  void write(const std::string& file) const;

  const std::vector<int>& releases() const { return releases_; }  // newest first
  bool has(const std::string& key, const std::string& type) const;

  // What the case gave in that release; nothing if it did not run there.
  Result result(const std::string& key, const std::string& type, int release) const;

  // Releases are added from the newest down, and a case's types from the most exact. A result that
  // is well within the tolerance of an earlier one is not stored again, so most types are compared
  // with the float64 value. Returns how far a result that is stored is from the nearest of those.
  void start_release(int release);
  Difference add(const std::string& key, const std::string& type, const Result& result);

 private:
  struct Run {
    std::size_t value = 0;
    std::string types;
  };
  struct Entry {
    std::vector<Result> values;
    std::map<std::string, std::map<int, Run>> runs;  // by type and release
  };

  std::vector<int> releases_;
  std::map<std::string, Entry> entries_;
};

}  // namespace operators
