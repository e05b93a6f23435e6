#include <nlohmann/json.hpp>

#include "cli/commands.hpp"

namespace ltbuild {

Shipping shipping_of(const Arguments& arguments) {
  Shipping shipping{.waived = arguments.waived};
  if (!arguments.format.empty()) {
    shipping.format = arguments.format == "zip" ? ArchiveFormat::zip : ArchiveFormat::tar_zst;
  }
  if (!arguments.key.empty()) {
    shipping.key = Key::read_private(arguments.key);
  }
  return shipping;
}

Exit command_pack(const Invocation& call) {
  const Shipping shipping = shipping_of(call.arguments);
  const Packed packed = pack_into(call.arguments.out.empty() ? "." : call.arguments.out,
                                  find_subject(call, call.arguments.operands.front()), shipping,
                                  call.settings(), call.console);
  Json json = packed.drop;
  json["archive"] = packed.files.front().string();
  for (const auto& file : packed.files) {
    json["files"].push_back(file.string());
  }
  call.print(json, packed.files.front().string() + "\n");
  return Exit::ok;
}

}  // namespace ltbuild
