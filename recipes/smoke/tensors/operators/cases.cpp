#include "cases.hpp"

#include <algorithm>
#include <cctype>
#include <fstream>
#include <map>
#include <stdexcept>

namespace operators {
namespace {

using Kind = Expression::Kind;

bool is_digit(char c) {
  return std::isdigit(static_cast<unsigned char>(c)) != 0;
}

bool is_in_name(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

class Parser {
 public:
  explicit Parser(std::string text) : text_(std::move(text)) {}

  std::vector<Expression> statements() {
    std::vector<Expression> all;
    do {
      all.push_back(labelled());
    } while (take(';'));
    expect('\0');
    return all;
  }

  const std::string& first_call() const { return first_call_; }

 private:
  char next() {
    while (text_[at_] == ' ') {
      ++at_;
    }
    return text_[at_];
  }

  bool take(char wanted) {
    const bool found = next() == wanted;
    at_ += found && wanted != '\0' ? 1 : 0;
    return found;
  }

  void expect(char wanted) {
    if (!take(wanted)) {
      throw std::runtime_error("cannot read column " + std::to_string(at_ + 1) + " of: " + text_);
    }
  }

  // A name may be "quantized::add.Scalar", but ends before the ".1" that takes an item.
  std::string name() {
    next();
    const std::size_t start = at_;
    while (is_in_name(text_[at_]) || text_[at_] == ':' ||
           (text_[at_] == '.' && !is_digit(text_[at_ + 1]))) {
      ++at_;
    }
    if (at_ == start) {
      expect('a');
    }
    return text_.substr(start, at_ - start);
  }

  std::string run_of(const char* characters) {
    const std::size_t start = at_;
    at_ = std::min(text_.find_first_not_of(characters, at_), text_.size());
    return text_.substr(start, at_ - start);
  }

  std::vector<Expression> members_until(char end) {
    std::vector<Expression> members;
    while (!take(end)) {
      if (!members.empty()) {
        expect(',');
      }
      members.push_back(labelled());
    }
    return members;
  }

  Expression labelled() {
    Expression first = value();
    if (first.kind != Kind::word || !take('=')) {
      return first;
    }
    Expression second = value();
    second.label = first.name;
    return second;
  }

  Expression value() {
    Expression result;
    if (is_digit(next()) || next() == '-') {
      result.kind = Kind::number;
      result.name = run_of("-.0123456789e");
    } else if (take('\'')) {
      result.kind = Kind::text;
      result.name = text_.substr(at_, text_.find('\'', at_) - at_);
      at_ += result.name.size();
      expect('\'');
    } else if (take('[')) {
      result.kind = Kind::list;
      result.members = members_until(']');
    } else {
      result = named();
    }
    while (take('.')) {
      result = Expression{Kind::item, run_of("0123456789"), "", "", {result}};
    }
    return result;
  }

  Expression named() {
    Expression result;
    result.name = name();
    if (take('(')) {
      result.kind = Kind::call;
      first_call_ = first_call_.empty() ? result.name : first_call_;
      result.members = members_until(')');
    } else if (take('[')) {
      result.kind = Kind::input;
      result.members = members_until(']');
      result.type = take(':') ? name() : "";
    }
    return result;
  }

  std::string text_;
  std::size_t at_ = 0;
  std::string first_call_;
};

// Replaces each whole word that is a key of `meanings`.
std::string expanded(const std::string& text, const std::map<std::string, std::string>& meanings) {
  std::string result;
  std::string word;
  for (const char c : text + " ") {
    if (is_in_name(c)) {
      word += c;
      continue;
    }
    const auto found = meanings.find(word);
    result += (found == meanings.end() ? word : found->second) + c;
    word.clear();
  }
  return result;
}

// FNV-1a of the text without its spaces. A case's inputs thus depend on no other line.
std::uint32_t hash_of(const std::string& text) {
  std::uint32_t hash = 2166136261U;
  for (const char c : text) {
    hash = c == ' ' ? hash : (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  }
  return hash;
}

Case case_of(const std::string& text, const std::vector<std::string>& types) {
  const std::string mark = "gradient";
  Case result;
  result.is_gradient = words_of(text).at(0) == mark;
  Parser parser(result.is_gradient ? text.substr(text.find(mark) + mark.size()) : text);
  result.statements = parser.statements();
  result.subject = parser.first_call().substr(0, parser.first_call().find('.'));
  result.seed = hash_of(text);
  result.key = result.subject + "#" + std::to_string(result.seed);
  result.types = types;
  return result;
}

// Without comments and empty lines. An indented line continues the one before it.
std::vector<std::string> lines_of(const std::string& file) {
  std::ifstream stream(file);
  if (!stream) {
    throw std::runtime_error("cannot read " + file);
  }
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) {
    line = line.substr(0, line.find_first_of("#\r"));
    if (words_of(line).empty()) {
      continue;
    }
    if (line[0] == ' ' && !lines.empty()) {
      lines.back() += line;
    } else {
      lines.push_back(line);
    }
  }
  return lines;
}

}  // namespace

std::vector<std::string> words_of(const std::string& text) {
  std::vector<std::string> words;
  for (auto start = text.find_first_not_of(" \r"); start != std::string::npos;) {
    const auto end = text.find_first_of(" \r", start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(" \r", end);
  }
  return words;
}

std::vector<Case> read_cases(const std::string& file) {
  std::vector<Case> cases;
  std::vector<std::string> types;
  std::map<std::string, std::string> meanings;
  for (const std::string& line : lines_of(file)) {
    const std::vector<std::string> words = words_of(line);
    if (words[0] == "define") {
      meanings[words.at(1)] = expanded(line.substr(line.find('=') + 1), meanings);
    } else if (words[0] == "types") {
      types = words_of(expanded(line.substr(line.find(' ')), meanings));
    } else if (words[0] == "each") {
      const std::size_t colon = line.find(": ");
      for (const std::string& name : words_of(line.substr(4, colon - 4))) {
        meanings["OP"] = name;
        cases.push_back(case_of(expanded(line.substr(colon + 2), meanings), types));
      }
    } else {
      cases.push_back(case_of(expanded(line, meanings), types));
    }
  }
  return cases;
}

}  // namespace operators
