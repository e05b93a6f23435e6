// Prints every operator that LibTorch has registered, each with its kernels.

#include <ATen/core/dispatch/Dispatcher.h>

#include <iostream>

int main() {
  auto& dispatcher = c10::Dispatcher::singleton();
  for (const auto& name : dispatcher.getAllOpNames()) {
    std::cout << dispatcher.findOp(name).value().dumpState();
  }
}
