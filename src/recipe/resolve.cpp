#include "recipe/resolve.hpp"

#include "recipe/source_section.hpp"
#include "recipe/team.hpp"
#include "recipe/values.hpp"

namespace ltbuild {
namespace {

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
  const Node& node =
      root["build"].allow({"type", "targets", "install_dir", "merge", "merge_plan", "cpu_kernels"});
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
  build.host_kernels = node["cpu_kernels"] && node["cpu_kernels"].choice({"all", "host"}) == 1;
  build.is_exact = !node["merge"].flag_or(true);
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
  const Node& smoke = root["smoke"].allow({"project", "models", "waive"});
  if (const Node& project = smoke["project"]) {
    recipe.smoke_project = read_existing_path(project, env);
    if (!fs::exists(*recipe.smoke_project / "CMakeLists.txt")) {
      project.fail(recipe.smoke_project->string() + " has no CMakeLists.txt");
    }
  }
  recipe.models = read_models(smoke["models"], env);
  label_apart(recipe.models);
  recipe.waived_operators = smoke["waive"].texts();
}

void read_python(const Node& root, const Variables& env, Recipe& recipe) {
  const Node& node = root["python"].allow({"interpreter", "requirements"});
  PythonSettings& python = recipe.python;
  python.needed = node || recipe.source.upstream || !recipe.smoke_project;
  if (const Node& name = node["interpreter"]) {
    python.interpreter =
        names_a_file(name.text()) ? read_location(name, env).resolved : name.text();
  }
  for (const char* option : {"PYTHON_EXECUTABLE", "Python_EXECUTABLE"}) {
    python.interpreter = root["options"][option].text_or(python.interpreter);
  }
  for (const Node& item : node["requirements"].items()) {
    const std::string text = read_expanded(item, env);
    if (text.empty() || text.starts_with('-')) {
      item.fail("'" + item.text() + "' is not a requirement",
                "pip's own settings come from its PIP_* variables and its configuration file.");
    }
    python.requirements.push_back(
        {item.text(), text.starts_with('.') ? read_existing_path(item, env).string() : text});
  }
}

void apply_release_table(const Node& root, const ReleaseTable& table, Recipe& recipe) {
  Source& source = recipe.source;
  const Release& release = recipe.release = table.row_for(Version::parse(source.version()));
  if (!release.exact) {
    recipe.warnings.push_back("the release table has no row for " +
                              (source.tag.empty() ? "a source without a tag" : source.tag) +
                              "; using that of " + release.series.text());
  }
  if (recipe.target.os == Os::macos) {
    recipe.options.emplace("CMAKE_OSX_DEPLOYMENT_TARGET", release.macos_target);
  }
  Situation situation = table.situation_of(source.version(), recipe.target, recipe.options);
  situation.is_upstream = source.upstream;
  situation.build_targets = recipe.build.targets;
  overlay(recipe.release.python_modules, table.python_modules_for(situation));
  recipe.fixes = table.fixes_for(situation);
  recipe.cautions = table.cautions_for(situation);
  if (!source.upstream) {
    std::erase_if(recipe.fixes, [](const Fix& fix) { return !fix.patches.empty(); });
  } else if (source.kind == Source::Kind::git &&
             root["source"]["submodules"]["prune"].flag_or(true)) {
    source.unread = table.unread_submodules(situation);
    for (const auto& path : table.skipped_submodules(situation)) {
      if (!has(source.skip, path) && !source.overrides.contains(path)) {
        source.skip.push_back(path);
      }
    }
  }
}

// An SDK for a device must have its back end, so its option is always requested and checked.
void require_back_end(const Node& root, Recipe& recipe) {
  if (recipe.target.device == Device::cpu) {
    return;
  }
  const std::string option = recipe.target.device == Device::mps ? "USE_MPS" : "USE_CUDA";
  recipe.options.emplace(option, "ON");
  if (!is_on(recipe.options, option)) {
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
  if (!overrides.branch.empty()) {
    recipe.source.head = std::exchange(recipe.source.commit, {});
  }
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
  recipe.bundle = Bundling::read(root["bundle"], catalog.env);
  recipe.waived = read_waivers(root["audit"]);
  recipe.extensions = read_extensions(root["extensions"], catalog.env, releases);

  read_python(root, catalog.env, recipe);
  apply_release_table(root, releases, recipe);
  if (recipe.target.device == Device::cuda) {
    recipe.cuda = CudaTable::load(catalog.data / "recipes" / "data" / "cuda.yaml");
  }
  return recipe;
}

}  // namespace ltbuild
