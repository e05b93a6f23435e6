// smoke CHECK DEVICE: runs one check and exits with 0 if its values are right.
//
// One source serves every release from 1.6 and every device, so it is C++14, uses only float32
// (MPS has no float64), and waits for a device by copying from it. Expected values are worked out
// here without LibTorch. RELEASE is 113 for 1.13.

#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/script.h>
#include <torch/torch.h>

#if __has_include(<torch/version.h>)
#include <torch/version.h>
#endif

#include <cmath>
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using torch::Device;
using torch::Tensor;
using Values = std::vector<float>;

void require(bool condition, const std::string& problem) {
  if (!condition) {
    throw std::runtime_error(problem);
  }
}

// Multiples of 1/8 in [-1, 1]: exact even in TF32, which CUDA uses for convolutions.
Values pattern(std::size_t count, std::size_t seed) {
  Values values(count);
  for (std::size_t i = 0; i < count; ++i) {
    values[i] = static_cast<float>((i * i * 3 + i * 7 + seed * 5) % 17) / 8.0F - 1.0F;
  }
  return values;
}

Tensor tensor_of(const Values& values, at::IntArrayRef shape, Device device) {
  return torch::tensor(values).reshape(shape).to(device);
}

Values values_of(const Tensor& tensor, Device device) {
  require(tensor.device().type() == device.type(), "the result is on " + tensor.device().str());
  const Tensor copy = tensor.detach().cpu().contiguous();
  return {copy.data_ptr<float>(), copy.data_ptr<float>() + copy.numel()};
}

void require_close(const Values& actual, const Values& expected, const std::string& reference) {
  require(actual.size() == expected.size(), "the result's size differs from " + reference);
  for (std::size_t i = 0; i < actual.size(); ++i) {
    require(std::fabs(actual[i] - expected[i]) <= 1e-3F * (1.0F + std::fabs(expected[i])),
            "value " + std::to_string(i) + " is " + std::to_string(actual[i]) + ", but " +
                reference + " is " + std::to_string(expected[i]));
  }
}

Values verified(const Tensor& result, Device device, const Values& expected) {
  Values values = values_of(result, device);
  require_close(values, expected, "the right answer");
  return values;
}

Values product(const Values& a, const Values& b, std::size_t inner) {
  const std::size_t columns = b.size() / inner;
  Values result(a.size() / inner * columns);
  for (std::size_t i = 0; i < result.size(); ++i) {
    for (std::size_t k = 0; k < inner; ++k) {
      result[i] += a[i / columns * inner + k] * b[k * columns + i % columns];
    }
  }
  return result;
}

// Large enough to reach the BLAS library.
Values matmul(Device device) {
  const Values a = pattern(std::size_t{70} * 90, 1);
  const Values b = pattern(std::size_t{90} * 50, 2);
  return verified(torch::matmul(tensor_of(a, {70, 90}, device), tensor_of(b, {90, 50}, device)),
                  device, product(a, b, 90));
}

// Two 3x3 filters over a 3-channel 10x10 image.
Values convolution(Device device) {
  const Values image = pattern(300, 3);
  const Values filters = pattern(54, 4);
  Values expected(128);
  for (std::size_t out = 0; out < expected.size(); ++out) {
    for (std::size_t tap = 0; tap < 27; ++tap) {
      const std::size_t row = out % 64 / 8 + tap % 9 / 3;
      const std::size_t column = out % 8 + tap % 3;
      expected[out] += image[tap / 9 * 100 + row * 10 + column] * filters[out / 64 * 27 + tap];
    }
  }
  return verified(torch::conv2d(tensor_of(image, {1, 3, 10, 10}, device),
                                tensor_of(filters, {2, 3, 3, 3}, device)),
                  device, expected);
}

// Needs LAPACK, which PyTorch leaves out without an error if it finds none.
Values solve(Device device) {
  Values matrix = pattern(144, 5);
  for (std::size_t i = 0; i < 12; ++i) {
    matrix[i * 13] += 13.0F;  // a dominant diagonal
  }
  const Values answer = pattern(24, 6);
  const Tensor left = tensor_of(matrix, {12, 12}, device);
  const Tensor right = tensor_of(product(matrix, answer, 12), {12, 2}, device);
#if RELEASE >= 108
  return verified(at::linalg_solve(left, right), device, answer);
#else
  return verified(std::get<0>(at::solve(right, left)), device, answer);
#endif
}

// Long enough for the vectorised kernels and their remainder loops.
Values autograd(Device device) {
  const Values points = pattern(101, 7);
  Values expected;
  for (const float point : points) {
    expected.push_back(std::sin(point) + point * std::cos(point));
  }
  const Tensor x = tensor_of(points, {101}, device).requires_grad_(true);
  (x * x.sin()).sum().backward();
  return verified(x.grad(), device, expected);
}

// A two-layer network learns a smooth function. Returns the first and the last loss.
Values training(Device device) {
  torch::manual_seed(1);  // everything random is made on the CPU, so devices start alike
  const Tensor inputs = torch::rand({64, 4}).to(device) * 2 - 1;
  const Tensor targets = inputs.sum({1}, true).mul(0.5).tanh();
  torch::nn::Sequential network(torch::nn::Linear(4, 16), torch::nn::Tanh(),
                                torch::nn::Linear(16, 1));
  network->to(device);
  torch::optim::SGD optimiser(network->parameters(), torch::optim::SGDOptions(0.1));
  Values losses;
  for (int step = 0; step < 100; ++step) {
    optimiser.zero_grad();
    const Tensor loss = torch::mse_loss(network->forward(inputs), targets);
    loss.backward();
    optimiser.step();
    losses.push_back(values_of(loss, device).at(0));
  }
  require(losses.back() < losses.front() / 10, "the loss went only from " +
                                                   std::to_string(losses.front()) + " to " +
                                                   std::to_string(losses.back()));
  return {losses.front(), losses.back()};
}

Values torchscript(Device device) {
  const Values input = pattern(24, 8);
  const Values weight = pattern(30, 9);
  torch::jit::Module module("Layer");
  module.register_parameter("weight", tensor_of(weight, {6, 5}, torch::kCPU), false);
  module.define("def forward(self, x):\n  return torch.relu(torch.mm(x, self.weight))\n");
  std::stringstream archive;
  module.save(archive);

  torch::jit::Module loaded = torch::jit::load(archive);
  loaded.to(device);
  Values expected = product(input, weight, 6);
  for (float& value : expected) {
    value = std::fmax(value, 0.0F);
  }
  return verified(loaded.forward({tensor_of(input, {4, 6}, device)}).toTensor(), device, expected);
}

// Whether the back end's kernels were built and their library is loaded. Touches no device.
void backend(Device device) {
  const auto product = c10::Dispatcher::singleton().findSchemaOrThrow("aten::mm", "");
#if RELEASE >= 112
  const auto key = device.is_cuda()  ? c10::DispatchKey::CUDA
                   : device.is_cpu() ? c10::DispatchKey::CPU
                                     : c10::DispatchKey::MPS;
  require(product.hasKernelForDispatchKey(key),
          "this LibTorch has no " + device.str() + " kernels");
#else
  if (device.is_cuda()) {
    at::detail::getCUDAHooks().showConfig();  // throws unless torch_cuda is loaded
  }
#endif
}

bool can_use(Device device) {
#if RELEASE >= 112
  return device.is_cuda() ? torch::cuda::is_available() : at::hasMPS();
#else
  return device.is_cuda() && torch::cuda::is_available();
#endif
}

// "2.6.0" of "2.6.0a0+git1eba9b3".
std::string numbers_of(const std::string& version) {
  return version.substr(0, version.find_first_not_of("0123456789."));
}

void version(const std::string& expected, const std::string& of_package) {
#ifdef TORCH_VERSION_MAJOR
  const std::string of_headers = std::to_string(TORCH_VERSION_MAJOR) + "." +
                                 std::to_string(TORCH_VERSION_MINOR) + "." +
                                 std::to_string(TORCH_VERSION_PATCH);
  require(of_headers == numbers_of(expected),
          "the headers say " + of_headers + ", not " + expected);
#endif
  require(numbers_of(of_package) == numbers_of(expected),
          "the CMake package says " + of_package + ", not " + expected);
}

void run(const std::vector<std::string>& arguments) {
  require(arguments.size() >= 2, "usage: smoke CHECK DEVICE, or smoke version WANTED FOUND");
  if (arguments[0] == "version") {
    version(arguments[1], arguments.at(2));
    return;
  }
  const Device device(arguments[1]);
  if (arguments[0] == "backend") {
    backend(device);
    return;
  }
  const std::map<std::string, Values (*)(Device)> checks{
      {"matmul", matmul},     {"convolution", convolution}, {"solve", solve},
      {"autograd", autograd}, {"training", training},       {"torchscript", torchscript}};
  const auto check = checks.at(arguments[0]);
  const Values on_cpu = check(torch::kCPU);
  if (!device.is_cpu()) {
    require(can_use(device), "the system has the device, but LibTorch cannot use " + device.str());
    require_close(check(device), on_cpu, "the CPU's");
  }
}

}  // namespace

int main(int argc, char** argv) {
  try {
    run({argv + 1, argv + argc});
    return 0;
  } catch (const c10::Error& error) {
    std::cerr << error.what_without_backtrace() << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
  return 1;
}
