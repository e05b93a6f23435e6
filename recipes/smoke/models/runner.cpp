// runner WORD...: does what the words say, in their order, and exits with 0 if all of it worked.
//
//   library FILE                     loads an extension
//   operator NAME DEVICE             requires a kernel
//   device NAME                      where the model and its inputs go
//   input|output TYPE SHAPE FILE OFFSET ORDER
//                                    a tensor; FILE is - for made-up values, and ORDER is C or F
//   script FILE, script-as-saved FILE, package FILE
//                                    loads a model
//   run TOLERANCE                    runs it, and compares its outputs
//
// Results are lines that start with "ltbuild:". One source serves every release from 1.6, so it is
// C++14.

#include <ATen/DynamicLibrary.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/script.h>

#if __has_include(<torch/csrc/inductor/aoti_package/model_package_loader.h>)
#include <torch/csrc/inductor/aoti_package/model_package_loader.h>
#define HAS_PACKAGE_LOADER
#endif

#include <algorithm>
#include <chrono>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <sstream>

namespace {

using at::Tensor;
using Tensors = std::vector<Tensor>;

void require(bool condition, const std::string& problem) {
  if (!condition) {
    throw std::runtime_error(problem);
  }
}

// The tensors of a result, through any tuples, lists and dictionaries. A number counts as one.
void flatten(const c10::IValue& value, Tensors& tensors) {
  if (value.isTensor()) {
    tensors.push_back(value.toTensor());
  } else if (value.isDouble() || value.isInt()) {
    tensors.push_back(at::scalar_tensor(value.toScalar(), at::kDouble));
  } else if (value.isTuple()) {
    for (const auto& element : value.toTuple()->elements()) {
      flatten(element, tensors);
    }
  } else if (value.isList()) {
    const auto list = value.toList();
    for (std::size_t i = 0; i < list.size(); ++i) {
      flatten(list.get(i), tensors);
    }
  } else if (value.isGenericDict()) {
    for (const auto& entry : value.toGenericDict()) {
      flatten(entry.value(), tensors);
    }
  }
}

class Runner {
 public:
  explicit Runner(std::vector<std::string> words) : words_(std::move(words)) {}

  void obey() {
    while (at_ < words_.size()) {
      const std::string word = next();
      std::cout << "ltbuild: doing " << word << std::endl;
      if (word == "library") {  // never unloaded: the model's operators live in it
        libraries_.push_back(new at::DynamicLibrary(next().c_str()));
      } else if (word == "operator") {
        require_kernel();
      } else if (word == "device") {
        device_ = at::Device(next());
      } else if (word == "input") {
        inputs_.push_back(read_tensor().to(device_));
      } else if (word == "output") {
        expected_.push_back(read_tensor());
      } else if (word == "package") {
        load_package(next());
      } else if (word == "run") {
        run(std::stod(next()));
      } else {
        load_script(next(), word == "script-as-saved");
      }
    }
  }

 private:
  const std::string& next() { return words_.at(at_++); }

  void require_kernel() {
    const std::string name = next();
    const std::string device = next();
    const auto dot = std::min(name.find('.'), name.size());
    const auto found = c10::Dispatcher::singleton().findSchema(
        {name.substr(0, dot), name.substr(std::min(dot + 1, name.size()))});
    if (!found) {
      throw std::runtime_error("no library registers it");
    }
    // The dump's form is the same from 1.7 on, unlike the functions that ask.
    const std::string state = "\n" + dump_of(*found, 0);
    const std::string key = device == "cpu" ? "CPU" : device == "cuda" ? "CUDA" : "MPS";
    require(state == "\n" || state.find("\n" + key + ":") != std::string::npos ||
                state.find("\nComposite") != std::string::npos ||
                state.find("\ncatchall") != std::string::npos,
            "it is registered, but has no kernel for " + device);
  }

  template <typename Handle>
  static auto dump_of(const Handle& handle, int /*preferred*/) -> decltype(handle.dumpState()) {
    return handle.dumpState();
  }

  template <typename Handle>
  static std::string dump_of(const Handle& /*handle*/, long /*otherwise*/) {
    return {};
  }

  Tensor read_tensor() {
    const std::map<std::string, at::ScalarType> types{
        {"float16", at::kHalf},   {"bfloat16", at::kBFloat16}, {"float32", at::kFloat},
        {"float64", at::kDouble}, {"uint8", at::kByte},        {"int8", at::kChar},
        {"int16", at::kShort},    {"int32", at::kInt},         {"int64", at::kLong},
        {"bool", at::kBool}};
    const at::ScalarType type = types.at(next());
    std::vector<std::int64_t> shape;
    std::istringstream sizes(next());
    for (std::int64_t size = 0; sizes >> size;) {
      shape.push_back(size);
    }
    const std::string file = next();
    const std::streamoff offset = std::stoll(next());
    const bool is_fortran = next() == "F";
    if (file == "-") {  // in [0, 1); for whole numbers, such as token ids, 0 or 1
      at::manual_seed(1);
      const Tensor values = at::rand(shape);
      return (c10::isFloatingType(type) ? values : values.round()).to(type);
    }
    std::vector<std::int64_t> axes;
    for (std::size_t i = 0; i < shape.size(); ++i) {
      axes.push_back(static_cast<std::int64_t>(is_fortran ? shape.size() - 1 - i : i));
    }
    if (is_fortran) {
      std::reverse(shape.begin(), shape.end());
    }
    const Tensor tensor = at::empty(shape, type);
    std::ifstream in(file, std::ios::binary);
    in.seekg(offset).read(static_cast<char*>(tensor.data_ptr()),
                          tensor.numel() * tensor.element_size());
    require(in.good(), "cannot read " + file);
    return tensor.permute(axes).contiguous();
  }

  void load_script(const std::string& file, bool as_saved) {
    torch::jit::Module module =
        as_saved ? torch::jit::load(file) : torch::jit::load(file, at::Device(at::kCPU));
    module.to(device_);
    if (module.hasattr("training")) {  // a frozen one has none
      module.eval();
    }
    model_ = [module](const Tensors& inputs) mutable {
      Tensors outputs;
      flatten(module.forward({inputs.begin(), inputs.end()}), outputs);
      return outputs;
    };
  }

  void load_package(const std::string& file) {
#ifdef HAS_PACKAGE_LOADER
    const auto loader = std::make_shared<torch::inductor::AOTIModelPackageLoader>(file);
    model_ = [loader](Tensors inputs) { return loader->run(inputs); };
#else
    throw std::runtime_error("this LibTorch has no loader for the package " + file);
#endif
  }

  // Copying from a device waits for it.
  Tensors outputs_on_cpu() const {
    Tensors inputs;
    for (const Tensor& input : inputs_) {
      inputs.push_back(input.clone());  // a model may write to them
    }
    Tensors outputs = model_(inputs);
    for (Tensor& output : outputs) {
      output = output.cpu();
    }
    return outputs;
  }

  void run(double tolerance) const {
    const at::NoGradGuard no_gradients;
    const Tensors outputs = outputs_on_cpu();
    // The first runs of a script are spent optimising it, so the quickest one counts.
    using Clock = std::chrono::steady_clock;
    const auto stop = Clock::now() + std::chrono::seconds(1);
    Clock::duration quickest = Clock::duration::max();
    for (int round = 0; round == 0 || (round < 10 && Clock::now() < stop); ++round) {
      const auto start = Clock::now();
      outputs_on_cpu();
      quickest = std::min(quickest, Clock::now() - start);
    }
    std::cout << "ltbuild: latency " << std::chrono::duration<double, std::milli>(quickest).count()
              << "\nltbuild: doing compare" << std::endl;
    if (!expected_.empty()) {
      compare(outputs, tolerance);
    }
  }

  void compare(const Tensors& outputs, double tolerance) const {
    require(outputs.size() == expected_.size(),
            "the model gave " + std::to_string(outputs.size()) + " outputs, and " +
                std::to_string(expected_.size()) + " are expected");
    double largest = 0;
    std::ostringstream problem;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      const Tensor actual = outputs[i].to(at::kDouble);
      const Tensor wanted = expected_[i].to(at::kDouble);
      if (actual.sizes() != wanted.sizes()) {
        problem << "output " << i + 1 << " has the shape " << actual.sizes() << ", not "
                << wanted.sizes() << "; ";
      } else if (actual.numel() > 0) {
        // Equal infinities, and NaN where NaN is expected, are right. Any other NaN is wrong.
        const Tensor same =
            (actual == wanted).logical_or((actual != actual).logical_and(wanted != wanted));
        const Tensor errors = (actual - wanted).abs().masked_fill(same, 0);
        const auto error = errors.max().item<double>();
        const Tensor allowed =
            ((wanted.abs() + 1) * tolerance).masked_fill(at::isfinite(wanted).logical_not(), 0);
        largest = error > largest || error != error ? error : largest;
        if (!(errors <= allowed).all().item<bool>()) {
          problem << "output " << i + 1 << " is off by up to " << error << "; ";
        }
      }
    }
    std::cout << "ltbuild: error " << largest << std::endl;
    const bool is_right = problem.str().empty();
    problem << "the tolerance is " << tolerance;
    require(is_right, problem.str());
  }

  std::vector<std::string> words_;
  std::size_t at_ = 0;
  std::vector<at::DynamicLibrary*> libraries_;
  at::Device device_{at::kCPU};
  Tensors inputs_;
  Tensors expected_;
  std::function<Tensors(const Tensors&)> model_;
};

}  // namespace

int main(int argc, char** argv) {
  try {
    Runner({argv + 1, argv + argc}).obey();
    return 0;
  } catch (const c10::Error& error) {
    std::cerr << error.what_without_backtrace() << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
  }
  return 1;
}
