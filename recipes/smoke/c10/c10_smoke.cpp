// c10_smoke CHECK: exits with 0 if that part of libc10 gives the right values.

#include <c10/core/CPUAllocator.h>
#include <c10/core/Device.h>
#include <c10/core/TensorImpl.h>

#include <cstdint>
#include <map>
#include <string>

namespace {

bool allocator() {
  const c10::DataPtr memory = c10::GetCPUAllocator()->allocate(1000);
  return memory && memory.device().is_cpu() &&
         reinterpret_cast<std::uintptr_t>(memory.get()) % 64 == 0;
}

bool device() {
  const c10::Device parsed("cuda:3");
  return parsed.is_cuda() && parsed.index() == 3 && parsed.str() == "cuda:3";
}

bool tensor() {
  const auto impl = c10::make_intrusive<c10::TensorImpl>(
      c10::Storage(c10::Storage::use_byte_size_t(), 24 * sizeof(float), c10::GetCPUAllocator()),
      c10::DispatchKeySet(c10::DispatchKey::CPU), caffe2::TypeMeta::Make<float>());
  impl->set_sizes_contiguous({2, 3, 4});
  return impl->numel() == 24 && impl->strides() == c10::IntArrayRef{12, 4, 1} &&
         impl->itemsize() == sizeof(float);
}

// An exception must cross from the library into the program.
bool error() {
  try {
    c10::Device("abacus").str();
  } catch (const c10::Error& thrown) {
    return thrown.msg().find("abacus") != std::string::npos;
  }
  return false;
}

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, bool (*)()> checks{
      {"allocator", allocator}, {"device", device}, {"tensor", tensor}, {"error", error}};
  const auto check = checks.find(argc == 2 ? argv[1] : "");
  return check != checks.end() && check->second() ? 0 : 1;
}
