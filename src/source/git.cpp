#include "source/git.hpp"

#include <mutex>

#include "core/text.hpp"
#include "os/interrupt.hpp"

namespace ltbuild::git {
namespace {

std::string last_message(int code) {
  if (code == GIT_ECERTIFICATE) {  // closing the connection may have replaced libgit2's own words
    return "the server's certificate or host key is not trusted (git's http.sslCAInfo names a "
           "private authority)";
  }
  const git_error* error = git_error_last();
  return error != nullptr ? without_credentials(printable(error->message)) : "unknown git error";
}

bool is_refusal(const std::string& message) {
  // 408 and 429 ask for another try.
  return (contains(message, "status code: 4") && !contains(message, ": 408") &&
          !contains(message, ": 429")) ||
         contains(message, "cannot fetch a specific object") || contains(message, "not our ref") ||
         contains(message, "unsupported URL protocol");
}

}  // namespace

Failure::Failure(int code)
    : std::runtime_error(last_message(code)),
      authentication_(code == GIT_EAUTH || contains(what(), "authentication")) {
  transient_ = !authentication_ && code != GIT_ECERTIFICATE && !is_refusal(what());
}

void check(int code) {
  if (code < 0) {
    os::throw_if_interrupted();
    throw Failure(code);
  }
}

void start() {
  static std::once_flag once;
  std::call_once(once, [] {
    constexpr std::size_t megabyte = std::size_t{1024} * 1024;
    check(git_libgit2_init());
    git_libgit2_opts(GIT_OPT_SET_MWINDOW_SIZE, 2 * megabyte);
    git_libgit2_opts(GIT_OPT_SET_MWINDOW_MAPPED_LIMIT, 16 * megabyte);
    git_libgit2_opts(GIT_OPT_SET_CACHE_MAX_SIZE, static_cast<std::ptrdiff_t>(8 * megabyte));
  });
}

Repository open(const fs::path& directory) {
  return make<Repository>(git_repository_open, directory.string().c_str());
}

std::string hex(const git_oid& id) {
  return git_oid_tostr_s(&id);
}

git_oid id_of(const std::string& hex) {
  git_oid id{};
  check(git_oid_fromstr(&id, hex.c_str()));
  return id;
}

bool has_commit(git_repository& repository, const std::string& commit) {
  const git_oid id = id_of(commit);
  return git_odb_exists(make<Odb>(git_repository_odb, &repository).get(), &id) == 1;
}

Tree tree_of(git_repository& repository, const std::string& commit) {
  const auto tree = make<Object>(git_revparse_single, &repository, (commit + "^{tree}").c_str());
  return make<Tree>(git_tree_lookup, &repository, git_object_id(tree.get()));
}

void walk(git_repository& repository, const git_tree& tree,
          const std::function<void(const std::string&, const git_tree_entry&)>& visit,
          const std::string& prefix) {
  if (prefix.size() > 4096) {
    throw Error(Exit::fetch, "the source has a path of over 4,096 characters");
  }
  for (std::size_t i = 0; i < git_tree_entrycount(&tree); ++i) {
    os::throw_if_interrupted();
    const git_tree_entry* entry = git_tree_entry_byindex(&tree, i);
    const std::string name = git_tree_entry_name(entry);
    if (name == ".." || name == "." || lower(name) == ".git" || contains(name, "/")) {
      throw Error(Exit::fetch, "the source holds the forbidden path " + prefix + name);
    }
    visit(prefix + name, *entry);
    if (git_tree_entry_type(entry) == GIT_OBJECT_TREE) {
      const auto child = make<Tree>(git_tree_lookup, &repository, git_tree_entry_id(entry));
      walk(repository, *child, visit, prefix + name + "/");
    }
  }
}

bool is_whole(const fs::path& directory, const std::string& commit) {
  try {
    const auto repository = open(directory);
    walk(*repository, *tree_of(*repository, commit), [&](auto& /*path*/, auto& entry) {
      if (git_tree_entry_type(&entry) == GIT_OBJECT_BLOB) {
        make<Blob>(git_blob_lookup, repository.get(), git_tree_entry_id(&entry));
      }
    });
    return true;
  } catch (const Failure&) {
    return false;
  }
}

std::vector<std::pair<std::string, std::string>> entries_of(const git_config& config) {
  std::vector<std::pair<std::string, std::string>> entries;
  const auto add = [](const git_config_entry* entry, void* list) {
    static_cast<decltype(entries)*>(list)->emplace_back(
        entry->name, entry->value != nullptr ? entry->value : "");
    return 0;
  };
  check(git_config_foreach(&config, add, &entries));
  return entries;
}

}  // namespace ltbuild::git
