#include <nlohmann/json.hpp>

#include "pipeline/job.hpp"

namespace ltbuild {

void prepare_checkout(const Job& job, Sources& sources) {
  const fs::path done = job.tree.submodule_list();
  if (fs::exists(done) && fs::exists(job.tree.source())) {
    return;
  }
  const Variables submodules = sources.fetch();
  // Configure writes into the source, so a new checkout needs a new configure.
  fs::remove(done);
  fs::remove_all(job.tree.build());
  sources.check_out(job.tree.source(), job.recipe.source.workarounds);
  if (!fs::exists(job.tree.source() / "CMakeLists.txt")) {
    throw Error(Exit::fetch, "the source has no CMakeLists.txt at its top",
                "Check 'source' in " + job.recipe.file.string() + ".");
  }
  write_file(done, to_text(submodules));
}

}  // namespace ltbuild
