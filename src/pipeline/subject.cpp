#include "pipeline/subject.hpp"

#include "core/files.hpp"
#include "io/scratch.hpp"

namespace ltbuild {

Subject Subject::at(const fs::path& directory, const Settings& settings, Events& events) {
  Subject subject{root_of_libtorch(directory)};
  const Identity identity = Identity::of(subject.prefix, settings.machine.arch);
  subject.version = identity.version;
  subject.target = identity.target.value_or(Target{settings.machine.os, settings.machine.arch});
  subject.abi = identity.abi;
  if (fs::exists(subject.prefix / Manifest::file_name)) {
    subject.is_in_home = is_within(subject.prefix, fs::weakly_canonical(settings.home / "sdks"));
    if (const std::string id = subject.prefix.filename().string(); subject.is_in_home) {
      subject.in_use = std::make_shared<os::FileLock>(
          lock_of(settings.home, "sdks", id), "the SDK " + id, events, os::FileLock::Mode::shared);
    }
    subject.sdk = Sdk::open(subject.prefix);
    subject.version = subject.sdk->manifest.version;
    subject.target = parse_target(subject.sdk->manifest.target);
  }
  return subject;
}

}  // namespace ltbuild
