#pragma once

// What the stages of one build share, and the stages that are more than a call.

#include "compile/builder.hpp"
#include "pipeline/keys.hpp"
#include "pipeline/settings.hpp"
#include "sdk/store.hpp"
#include "source/sources.hpp"

namespace ltbuild {

struct Job {
  Recipe recipe;       // with the fixes that this host needs
  std::string digest;  // of the recipe without them
  const Settings& settings;
  Events& events;
  Host host;
  std::string revision;
  BuildKey key;
  WorkTree tree;
};

// stage_preflight.cpp. Each throws with all problems at once.
void require_platform(const Recipe& recipe, const os::Machine& machine);
void run_preflight(const Recipe& recipe, Host& host, const Settings& settings, Events& events);

// stage_python.cpp. Points the host at a private venv, making it first, if one is needed.
void prepare_python(const Recipe& recipe, Host& host, const Settings& settings, Events& events);

// stage_fetch.cpp. Leaves a finished checkout alone, and starts an unfinished one again.
void prepare_checkout(const Job& job, Sources& sources);

// stage_smoke.cpp
CheckRecord run_checks(const Job& job, const fs::path& prefix, const Manifest& manifest);

// Whether this run asks for a check that the SDK has not passed.
bool needs_checks(const Job& job, const Sdk& sdk);

// Throws unless the checks allow the SDK to be used.
void judge(const Job& job, const CheckRecord& record);

// stage_commit.cpp. Writes build-version and build-hash, and hashes the staged files.
Manifest seal(const Job& job, const Builder& builder);
Sdk commit(const Job& job, const Builder& builder, const Manifest& manifest,
           const CheckRecord& record);

}  // namespace ltbuild
