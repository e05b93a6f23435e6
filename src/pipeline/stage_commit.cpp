#include <nlohmann/json.hpp>

#include "pipeline/job.hpp"
#include "sdk/relocate.hpp"
#include "source/directory.hpp"

namespace ltbuild {
namespace {

std::string version_of(const Job& job) {
  std::string version = job.recipe.source.version();
  if (job.recipe.env.contains("PYTORCH_BUILD_VERSION")) {
    version = job.recipe.env.at("PYTORCH_BUILD_VERSION");
  }
  if (const fs::path file = job.tree.source() / "version.txt";
      version.empty() && fs::exists(file)) {
    version = trim(without_bom(read_start(file, 200)));
  }
  return version.empty() ? "unversioned" : version;
}

}  // namespace

Manifest seal(const Job& job, const Builder& builder) {
  Manifest manifest{.name = job.recipe.name,
                    .version = version_of(job),
                    .target = name_of(job.recipe.target),
                    .created = now_in_utc(),
                    .revision = job.revision,
                    .recipe_digest = job.digest,
                    .build_key = job.key.hash(),
                    .relocation = relocation_version};
  for (const auto& library : builder.outside_libraries()) {
    manifest.outside_libraries.push_back(OutsideLibrary::at(library));
  }
  manifest.sdk_key = hash_of(sdk_inputs(manifest));
  manifest.id = directory_name(manifest.name) + "-" + manifest.sdk_key.substr(0, 12);

  const fs::path staging = job.tree.staging();
  write_file(staging / "build-version", manifest.version + "\n");
  write_file(staging / "build-hash", manifest.revision + "\n");
  manifest.files_sha256 = Directory(staging).content_hash();
  return manifest;
}

Sdk commit(const Job& job, const Builder& builder, const Manifest& manifest,
           const CheckRecord& record) {
  Json details = record;
  details["recipe"] = describe(job.recipe);
  details["build_inputs"] = job.key.inputs();
  details["sdk_inputs"] = sdk_inputs(manifest);
  details["submodules"] = read_json(job.tree.submodule_list());
  details["effective_options"] = builder.effective_options();
  details["fixes"] = Json::array();
  for (const Fix& fix : job.recipe.fixes) {
    details["fixes"].push_back(fix.name);
  }
  details["merged"] = job.recipe.build.merge_plan.has_value();
  details["failed_groups"] = MergePlan::failed_groups(job.tree);
  details["tools"] = Variables{{"cmake", job.host.cmake.banner}, {"ninja", job.host.ninja.banner}};
  manifest.write(job.tree.staging(), details);
  return SdkStore(job.settings.home, job.events).commit(job.tree.staging());
}

}  // namespace ltbuild
