#include "night/running.hpp"

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "io/scratch.hpp"
#include "night/stopwatch.hpp"
#include "os/interrupt.hpp"
#include "pipeline/pipeline.hpp"
#include "pipeline/test.hpp"
#include "pipeline/trial.hpp"
#include "recipe/resolve.hpp"

namespace ltbuild {
namespace {

class JobRun {
 public:
  JobRun(const Shift& shift, const Cell& cell, const PlannedJob& job, JobResult& result,
         Stopwatch& watch)
      : shift_(shift),
        cell_(cell),
        job_(job),
        result_(result),
        watch_(watch),
        settings_(shift.settings),
        drop_(shift.results.drop_of(job.id).string()) {
    settings_.from.clear();  // the plan has looked there
  }

  void all_steps() {
    const Subject subject = build_sdk();
    if (!shift_.store.empty()) {
      publish_sdk(subject);
    }
    result_.status = JobResult::Status::passed;
  }

  void one_step(JobStep step) {
    if (step == JobStep::build) {
      const Subject subject = build_sdk();
      watch_.book_as("pack");
      fs::remove_all(drop_);
      publish(drop_, subject, {}, settings_, watch_);
      result_.step = job_.test_runner.empty() ? JobStep::publish : JobStep::test;
      return;
    }
    // In a home of its own: it may be for another system, and nobody has signed it yet.
    watch_.book_as(name_of(step));
    settings_.home = own_home_.emplace(settings_.home).path();
    settings_.trust.clear();
    if (step == JobStep::test) {
      test_sdk(take_drop(true));
      result_.step = JobStep::publish;
    } else {
      publish_sdk(take_drop(false));
      result_.status = JobResult::Status::passed;
    }
  }

 private:
  Recipe planned_recipe() const {
    Recipe recipe = resolve_recipe(cell_.reference, shift_.catalog, cell_.overrides);
    if (digest_of(recipe) != job_.recipe_digest) {
      throw Error(Exit::usage, "the recipe " + job_.recipe + " reads otherwise than when planned",
                  "Every runner needs the same recipes and ltbuild, and a recipe for another "
                  "system must name its target.");
    }
    const auto hold = [&](Source& source, const std::string& name) {
      source.head = source.kind == Source::Kind::git ? value_of(job_.revisions, name) : "";
    };
    hold(recipe.source, "");
    for (Extension& extension : recipe.extensions) {
      hold(extension.source, extension.name);
    }
    return recipe;
  }

  Subject build_sdk() {
    watch_.book_as("");
    const bool is_tested_later = shift_.step && !job_.test_runner.empty();
    if (settings_.device == DevicePolicy::use_if_present &&
        (is_tested_later || !cell_.use_device)) {
      settings_.device = DevicePolicy::never;
    }
    const BuildResult built = build(planned_recipe(), settings_, watch_);
    const Sdk& sdk = built.sdk.value();  // NOLINT(bugprone-unchecked-optional-access)
    result_.compiled = built.how == BuildResult::How::built;
    result_.sdk = sdk.manifest.id;
    result_.revision = sdk.manifest.revision;
    result_.checks = sdk.checks();
    result_.bytes = files_of_sdk(sdk.prefix).bytes();
    result_.chosen =
        read_json(sdk.prefix / Manifest::file_name).value("effective_options", Variables{});
    std::erase_if(result_.chosen, [](const auto& option) {  // the others may hold paths
      return !fits_any(option.first, {"USE_*", "BUILD_*", "BLAS"});
    });
    return Subject::at(sdk.prefix, settings_, watch_);
  }

  Subject take_drop(bool to_run_it) {
    const auto store = directory_store(drop_);
    const Shelf shelf(*store, watch_);
    const auto offers = shelf.offers(job_.recipe_digest);
    if (offers.empty() || offers.front().drop.id != result_.sdk) {
      throw Error(Exit::fetch, "the drop of " + result_.sdk + " is not in " + drop_,
                  "Copy that directory from the runner of the step before.");
    }
    const Offer& offer = offers.front();
    const Installed installed =
        to_run_it ? install_file(fs::path(drop_) / offer.archive, settings_, watch_)
                  : install(shelf, offer, shelf.later_records(offer, {}), settings_.home, watch_);
    return Subject::at(installed.sdk.prefix, settings_, watch_);
  }

  void test_sdk(Subject subject) {
    settings_.device = DevicePolicy::require;
    subject.recipe = planned_recipe();
    const TestResult tested = test(subject, {}, {}, settings_, watch_);
    result_.checks = tested.all();
    if (const std::string failed = failures_in(result_.checks); !failed.empty()) {
      throw Error(Exit::verification, subject.name() + " fails on its test runner:" + failed, "",
                  tested.log);
    }
    judge_device(result_.checks, settings_, watch_);
    publish(drop_, Subject::at(subject.prefix, settings_, watch_), {}, settings_, watch_);
  }

  void publish_sdk(const Subject& subject) {
    result_.step = JobStep::publish;
    watch_.book_as("publish");
    result_.archive = publish(shift_.store, subject, shift_.shipping, settings_, watch_).archive;
  }

  const Shift& shift_;
  const Cell& cell_;
  const PlannedJob& job_;
  JobResult& result_;
  Stopwatch& watch_;
  Settings settings_;
  std::string drop_;
  std::optional<Scratch> own_home_;  // it has the log of a failed test
};

}  // namespace

JobResult Shift::run(const Cell& cell, const PlannedJob& job, JobResult result) const {
  result.status = JobResult::Status::waiting;
  result.exit = 0;
  result.cause = result.hint = result.log = "";
  Stopwatch watch(events, result);
  JobRun run(*this, cell, job, result, watch);
  try {
    fs::remove(results.log_of(job.id));
    os::throw_if_interrupted();
    step ? run.one_step(*step) : run.all_steps();
  } catch (const Error& error) {
    if (error.code() == Exit::interrupted) {
      throw;
    }
    result.end_with(error);
    if (error.code() == Exit::time_limit && !watch.how_far().empty()) {
      result.cause += ", after " + watch.how_far() + " steps";
    }
    if (std::error_code only_a_copy; keeps_logs && fs::exists(error.log(), only_a_copy)) {
      fs::create_directories(results.log_of(job.id).parent_path(), only_a_copy);
      if (fs::copy_file(error.log(), results.log_of(job.id), only_a_copy)) {
        result.log = results.log_of(job.id).string();
      }
    }
  } catch (const std::exception& error) {
    result.end_with({Exit::other, error.what()});
  }
  watch.book_as("");
  return result;
}

}  // namespace ltbuild
