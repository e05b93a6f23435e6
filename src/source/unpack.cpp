// unpack_archive, through libarchive.

#include <archive.h>
#include <archive_entry.h>

#include <memory>

#include "core/files.hpp"
#include "os/interrupt.hpp"
#include "source/archive.hpp"

namespace ltbuild {
namespace {

using Handle = std::unique_ptr<archive, int (*)(archive*)>;

[[noreturn]] void refuse(const std::string& problem) {
  throw Error(Exit::fetch, "cannot unpack the source archive: " + problem, "Check source.archive.");
}

int check(int status, const Handle& reader, int worst_allowed = ARCHIVE_WARN) {
  if (status < worst_allowed) {
    const char* message = archive_error_string(reader.get());
    refuse(message != nullptr ? message : "it is damaged");
  }
  return status;
}

std::string place_in(const fs::path& root, const char* name) {
  if (name == nullptr || !stays_inside(name)) {
    refuse("the entry '" + std::string(name != nullptr ? name : "") + "' leaves the checkout");
  }
  return (root / name).string();
}

}  // namespace

void unpack_archive(const fs::path& archive, const fs::path& directory) {
  const fs::path scratch = fs::weakly_canonical(directory.parent_path() / "unpacking");
  reset_directory(scratch);
  const Handle reader(archive_read_new(), archive_read_free);
  archive_read_support_filter_all(reader.get());
  archive_read_support_format_tar(reader.get());
  archive_read_support_format_zip(reader.get());
  check(archive_read_open_filename(reader.get(), archive.string().c_str(), 65536), reader);

  archive_entry* entry = nullptr;
  while (check(archive_read_next_header(reader.get(), &entry), reader) != ARCHIVE_EOF) {
    os::throw_if_interrupted();
    archive_entry_set_pathname(entry, place_in(scratch, archive_entry_pathname(entry)).c_str());
    if (const char* target = archive_entry_hardlink(entry)) {
      archive_entry_set_hardlink(entry, place_in(scratch, target).c_str());
    }
    const auto type = archive_entry_filetype(entry);
    if (type == AE_IFCHR || type == AE_IFBLK || type == AE_IFIFO) {
      continue;
    }
    archive_entry_set_perm(entry, archive_entry_perm(entry) | (type == AE_IFDIR ? 0700 : 0600));
    constexpr int safely = ARCHIVE_EXTRACT_SECURE_SYMLINKS | ARCHIVE_EXTRACT_SECURE_NODOTDOT;
    // This call reports an entry that it could not write as a mere warning.
    check(archive_read_extract(reader.get(), entry, safely), reader, ARCHIVE_OK);
  }

  const std::vector<fs::directory_entry> top(fs::directory_iterator(scratch), {});
  const bool has_one_folder = top.size() == 1 && fs::is_directory(top[0].symlink_status());
  fs::rename(has_one_folder ? top[0].path() : scratch, directory);
  fs::remove(scratch);
}

}  // namespace ltbuild
