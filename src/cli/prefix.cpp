#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "sdk/store.hpp"

namespace ltbuild {

fs::path find_prefix(const Invocation& call, const std::string& reference) {
  const SdkStore store(call.settings().home, call.console);
  if (const auto prefix = store.prefix_of(reference)) {
    return *prefix;
  }
  const auto sdks = store.of_recipe(digest_of(call.recipe(reference, false)));
  if (sdks.empty()) {
    throw Error(
        Exit::other, "no SDK has been built from " + reference + " as it now reads",
        "Run `ltbuild --recipe " + reference + "`, with the same --tag, --commit and --set.");
  }
  return sdks.front().prefix;
}

Exit command_prefix(const Invocation& call) {
  const Sdk sdk = Sdk::open(find_prefix(call, call.arguments.operands.front()));
  call.print(sdk, sdk.prefix.string() + "\n");
  return Exit::ok;
}

}  // namespace ltbuild
