#include "recipe/recipe.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include "core/files.hpp"
#include "core/hash.hpp"

namespace ltbuild {
namespace {

Json describe(const Source& source) {
  const char* kind = std::array{"git", "archive", "path"}.at(static_cast<std::size_t>(source.kind));
  Json json = Json::object();
  for (const auto& [key, value] : Variables{{kind, without_credentials(source.location.written)},
                                            {"tag", source.tag},
                                            {"branch", source.branch},
                                            {"commit", source.commit},
                                            {"sha256", source.sha256}}) {
    if (!value.empty()) {
      json[key] = value;
    }
  }
  if (!source.skip.empty()) {
    json["submodules"]["skip"] = source.skip;
  }
  for (const auto& [path, other] : source.overrides) {
    json["submodules"]["override"][path] =
        Variables{{"git", without_credentials(other.git.written)}, {"commit", other.commit}};
  }
  for (const auto* patches : {&source.patches, &source.workarounds}) {
    for (const auto& patch : *patches) {
      json["patches"].push_back(
          Variables{{"file", patch.filename().string()}, {"sha256", hash_of_text_file(patch)}});
    }
  }
  return json;
}

Json describe(const Bundling& bundle) {
  if (!bundle.enabled) {
    return false;
  }
  Json json;
  if (bundle.cuda) {
    json["cuda"] = true;
  }
  for (const auto& pattern : bundle.skip) {
    json["skip"].push_back(pattern);
  }
  for (const auto& entry : bundle.add) {
    json["add"].push_back(entry.first);
  }
  for (const auto& [pattern, file] : bundle.licenses) {
    json["licenses"][pattern] = file.filename().string();
  }
  return json;
}

// Only keys that are set appear, so a key added in a later release changes no existing digest.
Json identity_of(const Recipe& recipe) {
  Json json;
  json["source"] = describe(recipe.source);
  json["target"] = Variables{{"os", name_of(recipe.target.os)},
                             {"arch", name_of(recipe.target.arch)},
                             {"device", name_of(recipe.target.device)}};
  json["toolchain"] = recipe.toolchain.name;
  if (recipe.toolchain.cmake_file) {
    json["toolchain_file"] = hash_of_text_file(*recipe.toolchain.cmake_file);
  }
  json["build"]["type"] = recipe.build.type;
  json["build"]["targets"] = recipe.build.targets;
  json["build"]["install_dir"] = recipe.build.install_dir.generic_string();
  if (recipe.build.host_kernels) {
    json["build"]["cpu_kernels"] = "host";
  }
  json["options"] = public_values(recipe.options);
  json["env"] = public_values(recipe.env);
  if (!recipe.expect.empty()) {
    json["expect"] = public_values(recipe.expect);
  }
  if (const Json bundle = describe(recipe.bundle); !bundle.is_null()) {
    json["bundle"] = bundle;
  }
  if (!recipe.waived.empty()) {
    json["audit"]["waive"] = recipe.waived;
  }
  for (const Extension& extension : recipe.extensions) {
    json["extensions"].push_back(describe(extension));
  }
  return json;
}

}  // namespace

std::string Source::version() const {
  const auto parsed = Version::parse(tag);
  if (!parsed || parsed->count() < 2) {
    return {};
  }
  return tag.substr(tag.find(parsed->text()));
}

bool Source::takes_submodule(const std::string& path) const {
  const bool is_asked_for = std::ranges::any_of(
      overrides, [&](const auto& entry) { return is_within(entry.first, path); });
  return !has(skip, path) && (is_asked_for || !fits_any(path, unread));
}

void label_apart(std::vector<Model>& models) {
  std::map<fs::path, int> seen;
  for (Model& model : models) {
    if (const int count = ++seen[model.file.filename()]; count > 1) {
      model.label = model.file.filename().string() + "#" + std::to_string(count);
    }
  }
}

Json describe(const Extension& extension) {
  Json json =
      Variables{{"name", extension.name}, {"directory", extension.directory.generic_string()}};
  json["source"] = describe(extension.source);
  json["options"] = public_values(extension.options);
  json["provides"] = {{"symbols", extension.symbols},
                      {"operators", extension.operators},
                      {"gpu_code", extension.gpu_code}};
  return json;
}

Json describe(const Recipe& recipe) {
  Json json = identity_of(recipe);
  json["name"] = recipe.name;
  json["description"] = recipe.description;
  if (recipe.build.merge_plan) {
    json["build"]["merge_plan"] = recipe.build.merge_plan->filename().string();
  }
  for (const auto& requirement : recipe.python.requirements) {
    json["python"]["requirements"].push_back(without_credentials(requirement.written));
  }
  if (recipe.smoke_project) {
    json["smoke"]["project"] = recipe.smoke_project->filename().string();
  }
  for (const Model& model : recipe.models) {
    json["smoke"]["models"].push_back(model.file.filename().string());
  }
  if (!recipe.waived_operators.empty()) {
    json["smoke"]["waive"] = recipe.waived_operators;
  }
  return json;
}

std::string digest_of(const Recipe& recipe) {
  return hash_of(identity_of(recipe));
}

std::string hash_of_text_file(const fs::path& file) {
  return sha256(replace_all(std::string(without_bom(read_file(file))), "\r\n", "\n"));
}

}  // namespace ltbuild
