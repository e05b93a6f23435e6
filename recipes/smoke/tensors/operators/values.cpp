#include "values.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <limits>
#include <stdexcept>

#include "cases.hpp"

namespace operators {
namespace {

constexpr std::size_t most_kept_whole = 160;
constexpr std::size_t samples = 96;
constexpr std::size_t sums = 12;
constexpr double unlike = std::numeric_limits<double>::infinity();

std::size_t place_of(std::size_t sample, std::size_t count) {
  return count <= most_kept_whole ? sample : sample * (count - 1) / (samples - 1);
}

// An error is allowed up to this share of the value's size plus the average size in its tensor.
double tolerance_of(const std::string& type, bool only_gross) {
  static const std::map<std::string, std::array<double, 2>> table{
      {"float64", {1e-7, 1e-4}},   {"complex128", {1e-7, 1e-4}}, {"float32", {2e-4, 1e-2}},
      {"complex64", {2e-4, 1e-2}}, {"onednn", {2e-4, 1e-2}},     {"xnnpack", {2e-4, 1e-2}},
      {"float16", {2e-2, 0.1}},    {"bfloat16", {8e-2, 0.25}}};
  if (type.compare(0, 5, "qint8") == 0) {
    return only_gross ? 0.25 : 0.1;
  }
  const auto found = table.find(type);
  return found == table.end() ? 0 : found->second.at(only_gross ? 1 : 0);
}

std::string text_of(double number, int digits) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*g", digits, number);
  return std::isnan(number) ? "nan" : text.data();
}

double error_of(double found, double wanted, double allowed) {
  if (found == wanted || (std::isnan(found) && std::isnan(wanted))) {
    return 0;
  }
  return std::isfinite(found) && std::isfinite(wanted) ? std::fabs(found - wanted) / allowed
                                                       : unlike;
}

std::string name_of_number(const Part& part, std::size_t index) {
  if (part.count > most_kept_whole && index >= samples) {
    return "a checksum of the elements";
  }
  const std::size_t place = place_of(index, part.count);
  if (part.type.compare(0, 7, "complex") == 0) {
    return std::string(place % 2 == 0 ? "the real" : "the imaginary") + " part of element " +
           std::to_string(place / 2);
  }
  return "element " + std::to_string(place);
}

Difference compare_part(const Part& found, const Part& wanted, const std::string& type,
                        bool only_gross) {
  if (found.shape != wanted.shape || found.count != wanted.count) {
    return {unlike, "the shape is " + found.shape + ", and should be " + wanted.shape};
  }
  // Integers must be equal. The file has ten digits of their checksums.
  const double own = tolerance_of(found.type, only_gross);
  const double tolerance = own == 0 ? 1e-9 : std::max(own, tolerance_of(type, only_gross));
  double average = 0;
  for (const double number : wanted.numbers) {
    average +=
        std::isfinite(number) ? std::fabs(number) / static_cast<double>(wanted.numbers.size()) : 0;
  }
  Difference worst;
  for (std::size_t i = 0; i < wanted.numbers.size(); ++i) {
    const double right = wanted.numbers[i];
    const double error =
        error_of(found.numbers.at(i), right, tolerance * (std::fabs(right) + average));
    const bool is_checksum = found.count > most_kept_whole && i >= samples;
    if (error > worst.size && !(is_checksum && worst.size > 1)) {
      worst = {error, name_of_number(found, i) + " is " + text_of(found.numbers[i], 8) +
                          ", and should be " + text_of(right, 8)};
    }
  }
  return worst;
}

std::vector<std::string> split_at_commas(std::string text) {
  std::replace(text.begin(), text.end(), ',', ' ');
  return words_of(text);
}

}  // namespace

Part Part::of(std::string type, std::string shape, const std::vector<double>& all) {
  Part part{std::move(type), std::move(shape), all.size(), all};
  if (all.size() > most_kept_whole) {
    part.numbers.assign(samples + sums, 0);
    for (std::size_t i = 0; i < samples; ++i) {
      part.numbers[i] = all[place_of(i, all.size())];
    }
    // With signs that look random, a sum and its rounding error are as large as one element's.
    const double weight = std::sqrt(static_cast<double>(sums) / static_cast<double>(all.size()));
    for (std::size_t i = 0; i < all.size(); ++i) {
      const bool is_negative = (static_cast<std::uint32_t>(i * i * 2654435761U) >> 31U) == 1;
      part.numbers[samples + i % sums] +=
          (std::isfinite(all[i]) ? all[i] : 7) * (is_negative ? -weight : weight);
    }
  }
  return part;
}

std::string types_of(const Result& result) {
  std::string types;
  for (const Part& part : result) {
    types += (types.empty() ? "" : ",") + part.type;
  }
  return types;
}

Difference compare(const Result& found, const Result& wanted, const std::string& type,
                   bool only_gross) {
  if (found.size() != wanted.size()) {
    return {unlike, "it gives " + std::to_string(found.size()) + " results, and should give " +
                        std::to_string(wanted.size())};
  }
  Difference worst;
  for (std::size_t i = 0; i < found.size(); ++i) {
    Difference one = compare_part(found[i], wanted[i], type, only_gross);
    if (!wanted[i].type.empty() && found[i].type != wanted[i].type) {
      one = {unlike, "the type is " + found[i].type + ", and should be " + wanted[i].type};
    }
    if (one.size > worst.size) {
      worst = {one.size,
               (found.size() > 1 ? "in result " + std::to_string(i) + ", " : "") + one.text};
    }
  }
  return worst;
}

// A line is one of:
//   releases RELEASE...
//   case KEY
//   value                             starts the case's next result
//   part SHAPE COUNT NUMBER...        belongs to that result
//   TYPE RUN...                       one for each release: "-", or "VALUE:TYPES", or "=" for the
//   same
Recorded::Recorded(const std::string& file) {
  std::ifstream stream(file);
  std::string key;
  for (std::string line; std::getline(stream, line);) {
    const std::vector<std::string> words = words_of(line);
    if (words.empty() || words[0] == "#") {
      continue;
    }
    if (words[0] == "releases") {
      for (std::size_t i = 1; i < words.size(); ++i) {
        releases_.push_back(std::stoi(words[i]));
      }
    } else if (words[0] == "case") {
      key = words.at(1);
    } else if (words[0] == "value") {
      entries_[key].values.emplace_back();
    } else if (words[0] == "part") {
      Part part{"", words.at(1), std::stoul(words.at(2)), {}};
      for (std::size_t i = 3; i < words.size(); ++i) {
        part.numbers.push_back(std::strtod(words[i].c_str(), nullptr));
      }
      entries_.at(key).values.back().push_back(std::move(part));
    } else {
      Run run;
      for (std::size_t i = 1; i < words.size(); ++i) {
        if (words[i].size() > 1) {
          run = {std::stoul(words[i]), words[i].substr(words[i].find(':') + 1)};
        }
        if (words[i] != "-") {
          entries_.at(key).runs[words[0]][releases_.at(i - 1)] = run;
        }
      }
    }
  }
}

void Recorded::write(const std::string& file) const {
  std::ofstream out(file);
  out << "# What cases.txt gives in conda-forge's builds of PyTorch. ci/operator-values.sh writes "
         "it.\nreleases";
  for (const int release : releases_) {
    out << ' ' << release;
  }
  for (const auto& entry : entries_) {
    out << "\ncase " << entry.first;
    for (const Result& value : entry.second.values) {
      out << "\nvalue";
      for (const Part& part : value) {
        out << "\npart " << part.shape << ' ' << part.count;
        for (const double number : part.numbers) {
          out << ' ' << text_of(number, tolerance_of(part.type, false) > 1e-6 ? 7 : 10);
        }
      }
    }
    for (const auto& runs : entry.second.runs) {
      out << '\n' << runs.first;
      std::string last;
      for (const int release : releases_) {
        const auto run = runs.second.find(release);
        const std::string word = run == runs.second.end()
                                     ? "-"
                                     : std::to_string(run->second.value) + ":" + run->second.types;
        out << ' ' << (word == last && word != "-" ? "=" : word);
        last = word;
      }
    }
  }
  if (!(out << '\n' << std::flush)) {
    throw std::runtime_error("cannot write " + file);
  }
}

bool Recorded::has(const std::string& key, const std::string& type) const {
  return entries_.count(key) > 0 && entries_.at(key).runs.count(type) > 0;
}

Result Recorded::result(const std::string& key, const std::string& type, int release) const {
  if (!has(key, type) || entries_.at(key).runs.at(type).count(release) == 0) {
    return {};
  }
  const Run& run = entries_.at(key).runs.at(type).at(release);
  Result value = entries_.at(key).values.at(run.value);
  const std::vector<std::string> types = split_at_commas(run.types);
  for (std::size_t i = 0; i < value.size(); ++i) {
    value[i].type = types.at(i);
  }
  return value;
}

void Recorded::start_release(int release) {
  if (!releases_.empty() && releases_.back() <= release) {
    throw std::runtime_error("releases must be recorded from the newest down");
  }
  releases_.push_back(release);
}

Difference Recorded::add(const std::string& key, const std::string& type, const Result& result) {
  Entry& entry = entries_[key];
  Difference nearest{unlike, ""};
  std::size_t index = 0;
  for (; index < entry.values.size(); ++index) {
    Result value = entry.values[index];
    for (Part& part : value) {
      part.type.clear();
    }
    const Difference difference = compare(result, value, type, false);
    if (difference.size <= 0.5) {
      nearest = {};
      break;
    }
    nearest = difference.size <= nearest.size ? difference : nearest;
  }
  if (index == entry.values.size()) {
    entry.values.push_back(result);
  }
  entry.runs[type][releases_.back()] = {index, types_of(result)};
  return nearest;
}

}  // namespace operators
