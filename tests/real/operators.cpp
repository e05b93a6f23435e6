// Prints the seconds that each of some operators takes: the least of many calls.

#include <ATen/ATen.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <iostream>

namespace {

void measure(const char* name, const std::function<at::Tensor()>& call) {
  using Clock = std::chrono::steady_clock;
  std::chrono::duration<double> least = std::chrono::hours(1);
  for (const auto end = Clock::now() + std::chrono::milliseconds(200); Clock::now() < end;) {
    const auto start = Clock::now();
    call();
    least = std::min<decltype(least)>(least, Clock::now() - start);
  }
  std::cout << name << '\t' << least.count() << '\n';
}

}  // namespace

int main() {
  const at::Tensor small = at::rand({8, 8});
  const at::Tensor large = at::rand({256, 256});
  const at::Tensor integers = at::ones({96, 96}, at::kLong);  // these do not go to the BLAS
  const at::Tensor images = at::rand({2, 16, 32, 32});
  const at::Tensor filters = at::rand({16, 16, 3, 3});
  measure("matmul 8x8", [&] { return at::matmul(small, small); });
  measure("matmul 256x256", [&] { return at::matmul(large, large); });
  measure("matmul 96x96, integers", [&] { return at::matmul(integers, integers); });
  measure("conv2d 2x16x32x32", [&] { return at::conv2d(images, filters); });
  measure("add 8x8", [&] { return small + small; });
  measure("add 256x256", [&] { return large + large; });
  measure("div 256x256", [&] { return large / large; });
}
