#include "source/sources.hpp"

#include "core/files.hpp"
#include "core/hash.hpp"
#include "io/directory.hpp"
#include "source/archive.hpp"
#include "source/git.hpp"
#include "source/patch.hpp"

namespace ltbuild {
namespace {

template <typename Action>
auto with_git_errors(const fs::path& home, const Action& action) {
  try {
    return action();
  } catch (const git::Failure& failure) {
    throw Error(Exit::fetch, std::string("git failed: ") + failure.what(),
                "If the disk is not full, delete " + (home / "git").string() +
                    ", which is only a cache, and run the same command.");
  }
}

}  // namespace

Sources::Sources(const Source& source, fs::path home, const Network& network)
    : source_(source), home_(std::move(home)), network_(network), git_(home_ / "git", network) {}

std::string Sources::hash_directory(bool remember) const {
  const Directory directory(source_.location.resolved, home_);
  const fs::path memo = home_ / "paths" / sha256(source_.location.resolved);
  const std::string stamp = directory.stamp();
  const Strings known = fs::exists(memo) ? split(read_file(memo), " ") : Strings{};
  if (known.size() == 2 && known[0] == stamp) {
    return known[1];
  }
  std::string hash = directory.content_hash();
  if (remember) {
    write_file(memo, stamp + " " + hash);
  }
  return hash;
}

const std::string& Sources::resolve() {
  if (revision_.empty()) {
    switch (source_.kind) {
      case Source::Kind::git:
        revision_ = with_git_errors(home_, [&] { return git_.resolve(source_); });
        break;
      case Source::Kind::archive: revision_ = source_.sha256; break;
      case Source::Kind::path: revision_ = hash_directory(true); break;
    }
  }
  return revision_;
}

std::optional<std::string> Sources::known_revision() const {
  if (source_.kind == Source::Kind::path) {
    return fs::is_directory(source_.location.resolved) ? std::optional(hash_directory(false))
                                                       : std::nullopt;
  }
  return source_.kind == Source::Kind::git ? git_.known_commit(source_) : source_.sha256;
}

bool Sources::can_move() const {
  return source_.kind == Source::Kind::path
             ? fs::exists(source_.location.resolved)
             : source_.kind == Source::Kind::git && source_.tag.empty() && source_.commit.empty();
}

void Sources::healing(const std::function<void()>& action) {
  with_git_errors(home_, [&] {
    while (true) {
      try {
        return action();
      } catch (const git::Failure&) {
        if (!git_.fetch_damaged_anew()) {
          throw;
        }
      }
    }
  });
}

Variables Sources::fetch() {
  if (source_.kind == Source::Kind::git) {
    healing([&] { modules_ = git_.fetch(source_, resolve()); });
  } else if (source_.kind == Source::Kind::archive) {
    archive_ = fetch_archive(source_, home_ / "downloads", network_);
  }
  Variables commits;
  for (const Module& module : modules_) {
    commits[module.path] = module.commit;
  }
  commits.erase("");
  return commits;
}

Variables Sources::submodule_urls() const {
  Variables urls;
  for (const Module& module : modules_) {
    if (!module.path.empty() && contains(module.url, "://")) {
      urls[module.path] = without_credentials(module.url);
    }
  }
  return urls;
}

void Sources::export_to(const fs::path& directory) const {
  std::vector<fs::path> parts;
  parts.reserve(modules_.size() + 1);
  for (const Module& module : modules_) {
    parts.push_back(fs::path("git") / module.commit);
  }
  if (source_.kind == Source::Kind::archive) {
    parts.push_back(archive_.lexically_relative(home_));
  } else if (source_.kind == Source::Kind::path) {
    network_.events.warning(source_.location.written + " is a directory, and is not exported");
  } else if (fs::exists(git_.memo_of(source_))) {
    parts.push_back(git_.memo_of(source_).lexically_relative(home_));
  }
  export_sources(home_, parts, directory);
}

void Sources::check_out(const fs::path& directory, const std::vector<fs::path>& workarounds) {
  fs::remove_all(directory);
  switch (source_.kind) {
    case Source::Kind::git:
      healing([&] {
        fs::remove_all(directory);
        git_.check_out(modules_, directory);
      });
      break;
    case Source::Kind::archive: unpack_archive(archive_, directory); break;
    case Source::Kind::path:
      Directory(source_.location.resolved, home_).copy_to(directory);
      if (Directory(directory).content_hash() != resolve()) {
        throw Error(Exit::fetch, source_.location.resolved + " changed while it was being copied",
                    "Run the same command.");
      }
      break;
  }
  for (const auto& patch : source_.patches) {
    network_.events.note("applying " + patch.filename().string());
    apply_patch(patch, directory);
  }
  for (const auto& patch : workarounds) {
    try {
      apply_patch(patch, directory);
      network_.events.note("applied " + patch.filename().string());
    } catch (const Error& error) {
      if (error.code() != Exit::fetch) {
        throw;
      }
      network_.events.warning(std::string(error.what()) + "; going on without it");
    }
  }
}

}  // namespace ltbuild
