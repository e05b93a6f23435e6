#pragma once

#include "source/export.hpp"
#include "source/git_store.hpp"

namespace ltbuild {

// A recipe's source, of whichever kind, and the caches in the home that serve it.
class Sources {
 public:
  Sources(const Source& source, fs::path home, const Network& network);

  // What identifies the content: a commit, or the hash of an archive or a directory.
  const std::string& resolve();

  // The same if it can be told without the network, and without writing anything.
  std::optional<std::string> known_revision() const;

  // Whether it is a branch, or a directory that is here.
  bool can_move() const;

  // Gets all that `check_out` needs. Returns each submodule's commit by its path.
  Variables fetch();

  // After `fetch`: each submodule's URL, without any login, by its path.
  Variables submodule_urls() const;

  // After `fetch`: copies what it got. A `path` source is not copied.
  void export_to(const fs::path& directory) const;

  // Makes `directory` anew from what was fetched, and applies the recipe's patches. Of the
  // release table's `workarounds`, one that does not apply only warns: the code may be mended.
  void check_out(const fs::path& directory, const std::vector<fs::path>& workarounds);

 private:
  std::string hash_directory(bool remember) const;

  // Runs the action again if it failed on a damaged repository of the store, which is fetched anew.
  void healing(const std::function<void()>& action);

  const Source& source_;
  fs::path home_;
  const Network& network_;
  GitStore git_;
  std::string revision_;
  std::vector<Module> modules_;
  fs::path archive_;
};

}  // namespace ltbuild
