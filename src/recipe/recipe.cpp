#include "recipe/recipe.hpp"

#include <nlohmann/json.hpp>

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
  json["options"] = public_values(recipe.options);
  json["env"] = public_values(recipe.env);
  if (!recipe.expect.empty()) {
    json["expect"] = public_values(recipe.expect);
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
  return json;
}

std::string digest_of(const Recipe& recipe) {
  return hash_of(identity_of(recipe));
}

std::string hash_of_text_file(const fs::path& file) {
  return sha256(replace_all(std::string(without_bom(read_file(file))), "\r\n", "\n"));
}

}  // namespace ltbuild
