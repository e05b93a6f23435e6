#pragma once

// Reads cases.txt, which describes its own language.

#include <cstdint>
#include <string>
#include <vector>

namespace operators {

struct Expression {
  enum class Kind { number, text, word, input, list, call, item };

  Kind kind = Kind::word;
  std::string name;                 // or the number, the text, or the item's index
  std::string label;                // what stands before "=": a parameter, or a new variable
  std::string type;                 // of an input that does not have the case's
  std::vector<Expression> members;  // a shape, a list, arguments, or what the item is taken from
};

// One line of the file, which is run once for each of its types.
struct Case {
  std::string subject;  // the first operator that it calls, without "aten::" and its overload
  std::string key;      // names it in values.txt
  std::uint32_t seed = 0;
  bool is_gradient = false;
  std::vector<std::string> types;
  std::vector<Expression> statements;
};

std::vector<Case> read_cases(const std::string& file);

std::vector<std::string> words_of(const std::string& text);

}  // namespace operators
