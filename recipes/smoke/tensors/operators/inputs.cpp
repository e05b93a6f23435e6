#include "inputs.hpp"

#include <array>
#include <limits>
#include <map>
#include <numeric>
#include <random>
#include <stdexcept>

namespace operators {
namespace {

// The standard fixes what mt19937 gives, but not what its distributions make of that.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}

  int between(int least, int most) {
    return least + static_cast<int>(engine_() % static_cast<unsigned>(most - least + 1));
  }

  // An odd multiple of 1/64 is no integer and no half, which is where functions have their kinks.
  double odd_between(double least, double most) {
    return (2 * between(static_cast<int>(least * 32), static_cast<int>(most * 32) - 1) + 1) / 64.0;
  }

  std::vector<double> permutation(std::size_t count) {
    std::vector<double> values(count);
    std::iota(values.begin(), values.end(), 0.0);
    for (std::size_t i = count; i > 1; --i) {
      std::swap(values[i - 1], values[engine_() % i]);
    }
    return values;
  }

 private:
  std::mt19937 engine_;
};

double one_number(const std::string& kind, Numbers numbers, Dice& dice) {
  if (kind.compare(0, 5, "below") == 0) {
    return dice.between(0, std::stoi(kind.substr(5)) - 1);
  }
  if (numbers == Numbers::boolean) {
    return dice.between(0, 1);
  }
  static const std::map<std::string, std::array<double, 2>> ranges{
      {"any", {-2, 2}},        {"special", {-2, 2}},      {"positive", {0.5, 2.5}},
      {"large", {1.25, 3.25}}, {"unit", {-0.875, 0.875}}, {"chance", {0.125, 0.875}}};
  const auto range = ranges.at(kind);
  if (numbers == Numbers::integer || numbers == Numbers::natural) {
    const int size = dice.between(1, range[1] < 1 ? 3 : 9);
    return numbers == Numbers::integer && range[0] < 0 && dice.between(0, 1) == 1 ? -size : size;
  }
  if (kind == "special" && dice.between(0, 3) == 0) {
    const double infinity = std::numeric_limits<double>::infinity();
    const std::array<double, 4> values{
        {0, infinity, -infinity, std::numeric_limits<double>::quiet_NaN()}};
    return values.at(static_cast<std::size_t>(dice.between(0, 3)));
  }
  return dice.odd_between(range[0], range[1]);
}

// The diagonal is 2, 2.5, 3 and so on, and the rest of a row or column adds up to far less. So the
// matrix is well conditioned, and its eigenvalues and singular values lie apart.
std::vector<double> matrices(std::size_t count, std::size_t rows, std::size_t columns,
                             std::size_t parts, bool is_hermitian, Dice& dice) {
  std::vector<double> values(count * parts);
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::size_t row = i / parts / columns % rows;
    const std::size_t column = i / parts % columns;
    const bool is_imaginary = i % parts == 1;
    values[i] = dice.odd_between(-1, 1) / (columns > 8 ? 16 : 8);
    if (row == column) {
      values[i] = is_imaginary ? 0 : 2 + static_cast<double>(row) / 2;
    } else if (is_hermitian && column < row) {
      values[i] = values[i - (row - column) * (columns - 1) * parts] * (is_imaginary ? -1 : 1);
    }
  }
  return values;
}

}  // namespace

std::string fixed_type_of(const std::string& kind) {
  if (kind == "order" || kind.compare(0, 5, "below") == 0) {
    return "int64";
  }
  return kind == "mask" ? "bool" : "";
}

std::vector<double> make_input(const std::string& kind, const std::vector<std::int64_t>& shape,
                               Numbers numbers, std::uint32_t seed) {
  std::size_t count = 1;
  for (const std::int64_t size : shape) {
    count *= static_cast<std::size_t>(size);
  }
  const std::size_t parts = numbers == Numbers::complex ? 2 : 1;
  Dice dice(seed);
  if (kind == "matrix" || kind == "hermitian") {
    return matrices(count, static_cast<std::size_t>(shape.at(shape.size() - 2)),
                    static_cast<std::size_t>(shape.back()), parts, kind == "hermitian", dice);
  }
  if (kind == "order" || kind == "distinct") {
    std::vector<double> values = dice.permutation(count * parts);
    for (double& value : values) {
      value = numbers == Numbers::real || numbers == Numbers::complex ? (value - 64) / 32 : value;
    }
    return values;
  }
  std::vector<double> values(count * parts);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = one_number(i % parts == 1 && kind != "any" ? "unit" : kind, numbers, dice);
  }
  return values;
}

}  // namespace operators
