#include "recipe/resolve.hpp"

#include "recipe/values.hpp"

namespace ltbuild {
namespace {

std::string read_ref(const Node& ref) {
  const std::string& name = ref.text();
  if (ref && (name.empty() || name.find_first_of(" \t\r\n~^:?*[\\") != std::string::npos ||
              contains(name, ".."))) {
    ref.fail("'" + name + "' is not a valid git " + ref.key);
  }
  return name;
}

void read_origin(const Node& node, const Variables& env, Source& source) {
  const Strings kinds{"git", "archive", "path"};
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    if (const Node& place = node[kinds[i]]) {
      if (!source.location.written.empty()) {
        place.fail("'source' takes only one of 'git', 'archive' and 'path'");
      }
      source.kind = static_cast<Source::Kind>(i);
      source.location = read_location(place, env);
    }
  }
  if (source.location.written.empty()) {
    node.fail("'source' needs 'git', 'archive' or 'path'");
  }
  source.tag = read_ref(node["tag"]);
  source.branch = read_ref(node["branch"]);
  source.commit = read_hex(node["commit"], 40);
  source.sha256 = read_hex(node["sha256"], 64);
}

void check_origin(const Node& node, const Source& source) {
  if (node["tag"] && node["branch"]) {
    node["branch"].fail("'source' takes 'tag' or 'branch', not both");
  }
  const bool is_archive = source.kind == Source::Kind::archive;
  if (is_archive && !node["sha256"]) {
    node["archive"].fail("an archive needs 'sha256'", "`sha256sum FILE` prints it.");
  }
  if (!is_archive && node["sha256"]) {
    node["sha256"].fail("'sha256' belongs to an 'archive' source");
  }
  for (const Node* key : {&node["branch"], &node["commit"], &node["submodules"]["override"]}) {
    if (*key && source.kind != Source::Kind::git) {
      key->fail("'" + key->key + "' belongs to a 'git' source");
    }
  }
}

void read_submodules(const Node& node, const Variables& env, Source& source) {
  node.allow({"skip", "override"});
  for (const Node& item : node["skip"].items()) {
    source.skip.push_back(read_inner_path(item, item.text()));
  }
  for (const Node& entry : node["override"].entries()) {
    entry.allow({"git", "commit"});
    const std::string path = read_inner_path(entry, entry.key);
    if (has(source.skip, path)) {
      entry.fail("'" + path + "' is both skipped and overridden");
    }
    source.overrides[path] = {entry["git"] ? read_location(entry["git"], env) : Location{},
                              read_hex(entry["commit"], 40)};
  }
}

Source read_source(const Node& node, const Variables& env, const ReleaseTable& releases) {
  node.allow({"git", "archive", "path", "sha256", "tag", "branch", "commit", "upstream",
              "submodules", "patches"});
  Source source;
  read_origin(node, env, source);
  check_origin(node, source);
  read_submodules(node["submodules"], env, source);
  for (const Node& patch : node["patches"].items()) {
    source.patches.push_back(read_existing_path(patch, env));
  }
  if (source.kind == Source::Kind::archive && source.tag.empty()) {
    // Upstream's release archives are called pytorch-v2.6.0.tar.gz, and say 2.6.0a0 inside.
    const auto name = fs::path(source.location.resolved).filename().string();
    if (const auto version = Version::after("-v", name); version && version->count() == 3) {
      source.tag = "v" + version->text();
    }
  }
  source.upstream = node["upstream"].flag_or(releases.is_upstream(source.location.resolved));
  if (source.upstream && source.kind == Source::Kind::git && source.commit.empty()) {
    source.commit = releases.commit_of(source.tag);
  }
  return source;
}

Target read_target(const Node& node, Target target) {
  node.allow({"os", "arch", "device"});
  if (node["os"]) {
    target.os = static_cast<Os>(node["os"].choice({"linux", "macos", "windows"}));
  }
  if (node["arch"]) {
    target.arch = static_cast<Arch>(node["arch"].choice({"x86_64", "arm64"}));
  }
  if (const Node& device = node["device"]) {
    target.device = static_cast<Device>(device.choice({"cpu", "cuda", "mps"}));
    if (target.device == Device::mps && !node["os"]) {
      target.os = Os::macos;
    }
    if (target.device != Device::cpu &&
        (target.device == Device::mps) != (target.os == Os::macos)) {
      device.fail(title_of(target.os) + " has no '" + name_of(target.device) + "' device");
    }
  }
  return target;
}

Toolchain read_toolchain(const Node& node, const Target& target, const Catalog& catalog) {
  const std::string name = node.text_or(default_toolchain(target));
  if (names_a_file(name)) {
    return Toolchain::load(read_existing_path(node, catalog.env));
  }
  auto files = yaml_files_in(catalog.data / "toolchains");
  if (node) {
    auto own = yaml_files_in(node.file.parent_path().parent_path() / "toolchains");
    own.merge(files);
    files = std::move(own);
  }
  if (!files.contains(name)) {
    Strings names;
    for (const auto& entry : files) {
      names.push_back(entry.first);
    }
    node.fail("there is no toolchain '" + name + "'",
              "Use one of " + join(names, ", ") + ", or the path of a .yaml or .cmake file.");
  }
  return Toolchain::load(files.at(name));
}

BuildSettings read_build(const Node& root, const Variables& env) {
  const Node& node = root["build"].allow({"type", "targets", "install_dir", "merge", "merge_plan"});
  BuildSettings build;
  const Strings types{"Release", "Debug", "RelWithDebInfo", "MinSizeRel"};
  for (const Node* type : {&node["type"], &root["options"]["CMAKE_BUILD_TYPE"]}) {
    build.type = *type ? types.at(type->choice(types)) : build.type;
  }
  if (const Node& targets = node["targets"]) {
    build.targets = targets.texts();
    if (build.targets.empty()) {
      targets.fail("'targets' is empty");
    }
  }
  build.install_dir = read_inner_path(node["install_dir"], node["install_dir"].text_or("."));
  if (node["merge"].flag_or(static_cast<bool>(node["merge_plan"]))) {
    if (!node["merge_plan"]) {
      node["merge"].fail("merging needs a plan, and the recipe names none",
                         "Set build.merge_plan to a plan made for this source.");
    }
    build.merge_plan = read_existing_path(node["merge_plan"], env);
  }
  return build;
}

void read_smoke(const Node& root, const Variables& env, Recipe& recipe) {
  const Node& smoke = root["smoke"].allow({"project", "models"});
  if (const Node& project = smoke["project"]) {
    recipe.smoke_project = read_existing_path(project, env);
    if (!fs::exists(*recipe.smoke_project / "CMakeLists.txt")) {
      project.fail(recipe.smoke_project->string() + " has no CMakeLists.txt");
    }
  }
  // Ignoring these would pass off an SDK as having something that it lacks.
  for (const Node* list : {&smoke["models"], &root["extensions"]}) {
    if (!list->items().empty()) {
      list->fail("'" + list->key + "' is not supported by this ltbuild and must be empty");
    }
  }
}

// An SDK for a device must have its back end, so its option is always requested and checked.
void require_back_end(const Node& root, Recipe& recipe) {
  if (recipe.target.device == Device::cpu) {
    return;
  }
  const std::string option = recipe.target.device == Device::mps ? "USE_MPS" : "USE_CUDA";
  if (!parse_bool(recipe.options.emplace(option, "ON").first->second).value_or(false)) {
    root["options"][option].fail(
        option + " is off, but the target's device is " + name_of(recipe.target.device),
        "For an SDK without it, use a recipe whose target.device is cpu.");
  }
}

fs::path locate(const std::string& reference, const Catalog& catalog) {
  if (!names_a_file(reference)) {
    if (const auto file = catalog.find(reference)) {
      return *file;
    }
  }
  if (fs::is_regular_file(reference)) {
    return fs::absolute(reference).lexically_normal();
  }
  throw Error(Exit::usage, "there is no recipe '" + reference + "'",
              catalog.advice_for_unknown(fs::path(reference).stem().string()));
}

}  // namespace

Recipe resolve_recipe(const std::string& reference, const Catalog& catalog,
                      const Overrides& overrides) {
  Recipe recipe{.file = locate(reference, catalog)};
  const Node root = flatten(recipe.file, catalog, overrides);
  const ReleaseTable releases(catalog.data / "recipes" / "releases.yaml");
  recipe.name = recipe.file.stem().string();
  recipe.description = root["description"].text();
  recipe.source = read_source(root["source"], catalog.env, releases);
  recipe.target = read_target(root["target"], catalog.host);
  recipe.toolchain = read_toolchain(root["toolchain"], recipe.target, catalog);
  recipe.build = read_build(root, catalog.env);
  recipe.options = recipe.toolchain.options;
  overlay(recipe.options, read_options(root["options"]));
  recipe.options.erase("CMAKE_BUILD_TYPE");
  recipe.expect = read_options(root["expect"]);
  recipe.env = recipe.toolchain.env;
  overlay(recipe.env, read_variables(root["env"]));
  require_back_end(root, recipe);
  read_smoke(root, catalog.env, recipe);

  recipe.release = releases.row_for(Version::parse(recipe.source.version()));
  if (!recipe.release.exact) {
    const std::string subject =
        recipe.source.tag.empty() ? "a source without a tag" : recipe.source.tag;
    recipe.warnings.push_back("the release table has no row for " + subject + "; using that of " +
                              recipe.release.series.text());
  }
  return recipe;
}

}  // namespace ltbuild
