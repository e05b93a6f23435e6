#include "pipeline/pipeline.hpp"

#include <algorithm>

#include "host/adapt.hpp"
#include "host/preflight.hpp"
#include "host/probe.hpp"
#include "os/interrupt.hpp"
#include "os/lock.hpp"
#include "pipeline/job.hpp"
#include "sdk/relocate.hpp"

namespace ltbuild {
namespace {

// The installed SDK that building again would only repeat.
std::optional<Sdk> find_finished(const Job& job, const SdkStore& store) {
  for (Sdk& sdk : store.of_recipe(job.digest)) {
    const Manifest& manifest = sdk.manifest;
    const auto& libraries = manifest.outside_libraries;
    if (manifest.build_key == job.key.hash() && manifest.relocation == relocation_version &&
        std::all_of(libraries.begin(), libraries.end(),
                    [](const auto& library) { return library.unchanged(); })) {
      return std::move(sdk);
    }
  }
  return std::nullopt;
}

// Announces the stage, unless the run is to stop before it.
bool enter(Stage stage, const Settings& settings, Events& events) {
  os::throw_if_interrupted();
  if (stage > settings.until) {
    return false;
  }
  events.stage(name_of(stage));
  return true;
}

std::optional<Sdk> build_anew(Job& job, Sources& sources) {
  const auto reaches = [&](Stage stage) { return enter(stage, job.settings, job.events); };
  os::stay_awake();
  job.key.remember(job.settings.home, job.recipe.name);
  for (const Fix& fix : job.recipe.fixes) {
    job.events.note("for " + trigger_of(fix, job.host) + ": " + fix.effect());
  }
  Builder builder(job.recipe, job.host, job.tree, job.settings.data, job.events);
  if (reaches(Stage::fetch)) {
    prepare_python(job.recipe, job.host, job.settings, job.events);
    prepare_checkout(job, sources);
  }
  if (reaches(Stage::configure)) {
    builder.configure();
  }
  if (reaches(Stage::compile)) {
    builder.compile();
  }
  if (reaches(Stage::install)) {
    builder.install();
  }
  if (reaches(Stage::relocate)) {
    relocate(job.tree.staging(), job.tree.root, job.recipe.target.os, job.host.env);
  }
  if (!reaches(Stage::smoke)) {
    return std::nullopt;
  }
  const Manifest manifest = seal(job, builder);
  const CheckRecord record = run_checks(job, job.tree.staging(), manifest);
  judge(job, record);
  if (!reaches(Stage::commit)) {
    return std::nullopt;
  }
  return commit(job, builder, manifest, record);
}

BuildResult reuse(const Job& job, const Sdk& sdk, const SdkStore& store) {
  judge(job, sdk.records.back());
  store.make_current(sdk);
  return {sdk, true, job.tree.root};
}

}  // namespace

BuildResult build(const Recipe& recipe, const Settings& settings, Events& events) {
  require_platform(recipe, settings.machine);
  Host host = probe_toolchain(recipe, settings.machine);
  const Network network{settings.machine.env, settings.offline, events};
  Sources sources(recipe.source, settings.home, network);
  const SdkStore store(settings.home, events);
  const Recipe adapted = adapt(recipe, host);
  const std::string digest = digest_of(recipe);
  const auto job_for = [&](const std::string& revision) {
    const BuildKey key(adapted, host, revision);
    return Job{adapted, digest, settings, events, host, revision, key, key.tree_in(settings.home)};
  };

  // A repeated run ends here, having taken no lock and written nothing.
  if (const auto known = sources.known_revision(); known && find_finished(job_for(*known), store)) {
    const Job job = job_for(sources.resolve());
    if (const auto sdk = find_finished(job, store); sdk && !needs_checks(job, *sdk)) {
      return reuse(job, *sdk, store);
    }
  }

  // Before the source is resolved: a host that cannot build is told so without the network.
  if (enter(Stage::preflight, settings, events)) {
    run_preflight(recipe, host, settings, events);
  }
  if (settings.until == Stage::preflight) {
    return {};
  }
  Job job = job_for(sources.resolve());
  if (settings.until == Stage::resolve) {
    return {.work = job.tree.root};
  }
  const os::FileLock lock(settings.home / "locks" / job.key.hash().substr(0, 12),
                          "the work tree " + job.tree.root.string(), events);
  if (auto sdk = find_finished(job, store)) {
    if (needs_checks(job, *sdk) && enter(Stage::smoke, settings, events)) {
      sdk->records.push_back(run_checks(job, sdk->prefix, sdk->manifest));
      sdk->records.back().append_to(sdk->prefix);
    }
    return reuse(job, *sdk, store);
  }
  const auto sdk = build_anew(job, sources);
  if (sdk) {
    store.make_current(*sdk);
  }
  return {sdk, false, job.tree.root};
}

FetchResult fetch(const Recipe& recipe, const Settings& settings, Events& events) {
  const Network network{settings.machine.env, settings.offline, events};
  Sources sources(recipe.source, settings.home, network);
  events.stage(name_of(Stage::fetch));
  if (check_platform(recipe, settings.machine).empty()) {
    Host host = probe_toolchain(recipe, settings.machine);
    probe_the_rest(host, recipe, settings.home, settings.jobs);
    prepare_python(recipe, host, settings, events);
  }
  return {sources.resolve(), sources.fetch()};
}

}  // namespace ltbuild
