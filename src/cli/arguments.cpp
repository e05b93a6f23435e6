// The only file that includes CLI11.

#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "cli/usage.hpp"

namespace ltbuild {
namespace {

class Grammar {
 public:
  explicit Grammar(Arguments& out) : out_(out) {
    app_.require_subcommand(0, 1);
    app_.fallthrough();  // the flags belong to the top level, and may follow any command
    app_.footer(
        "R is a recipe's name or the path of its file. SDK is R, an id from `list`, or any "
        "LibTorch's\n"
        "directory. `ltbuild COMMAND --help` has more flags. Everything is kept in LTBUILD_HOME.");
    repeatable("-r,--recipe", recipes_, "R", "Build R; the same as `build R`");
    repeatable("--recipe-dir", out_.recipe_dirs, "DIR", "Look for recipes here first");
    app_.add_flag("--json", out_.json, "Print the result, or the error, as JSON");
    app_.add_flag("--version", wants_version_, "Print ltbuild's version");
    app_.add_flag("--bug-report", out_.bug_report,
                  "With doctor: add the plan and the last failure");

    app_.option_defaults()->group("Changing the recipe");
    CLI::Option* tag =
        app_.add_option("--tag", out_.overrides.tag, "Build this tag")->type_name("TAG");
    app_.add_option("--branch", out_.overrides.branch, "Build this branch")
        ->type_name("NAME")
        ->excludes(tag);
    app_.add_option("--commit", out_.overrides.commit,
                    "Build this commit; with --tag or --branch, hold it there")
        ->type_name("SHA");
    repeatable("--set", out_.overrides.set, "KEY=VALUE", "Set a CMake option");
    CLI::Option* merge = app_.add_flag_callback(
        "--merge", [this] { out_.overrides.merge = true; }, "Use the recipe's merge plan");
    app_.add_flag_callback(
            "--no-merge", [this] { out_.overrides.merge = false; },
            "Compile with upstream's own commands")
        ->excludes(merge);

    app_.option_defaults()->group("Building");
    Settings& settings = out_.settings;
    app_.add_option("-j,--jobs", settings.jobs, "Compilers at once (default: by cores and memory)")
        ->check(CLI::Range(1U, 4096U).description(""))
        ->type_name("N");
    app_.add_option("--until", until_, "Stop after this stage")->type_name("STAGE");
    app_.add_option_function<std::string>(
            "--time-limit",
            [this](const std::string& text) { out_.time_limit = duration_of(text); },
            "Stop with exit code 7 after this long, as in 330m or 5.5h")
        ->type_name("TIME");
    app_.add_flag("--offline", settings.offline, "Use only what has been fetched");
    app_.add_option("--sources", settings.sources, "Take sources from what `fetch --export` wrote")
        ->type_name("DIR");
    app_.add_option("--from", settings.from,
                    "Install from this store if it can; also for install, list and matrix")
        ->type_name("STORE");
    repeatable("--trust", settings.trust, "KEY", "Trust this public key too");
    CLI::Option* require = app_.add_flag_callback(
        "--require-device", [&settings] { settings.device = DevicePolicy::require; },
        "Fail if the device's checks cannot run");
    app_.add_flag_callback(
            "--no-device", [&settings] { settings.device = DevicePolicy::never; },
            "Do not run the device's checks")
        ->excludes(require);
    app_.option_defaults()->group("Options");

    command("build", "R", many, "Fetch, compile, install and prove an SDK");
    command("init", "[NAME]", 1, "Write a commented recipe for this host");
    command("recipes", "", 0, "List recipes, and which of them this host can build");
    command("plan", "R", 1, "Show the resolved recipe and the exact commands; change nothing");
    command("doctor", "R", 1, "Check that this host can build R, with the fix for each problem");
    command("explain", "LOG", 1, "Find the cause and the fix in any PyTorch build log");
    command("fetch", "R", many, "Download all that a build needs, for a later --offline")
        ->add_option("--export", out_.export_to, "Copy it to a directory, for --sources elsewhere")
        ->type_name("DIR");
    command("merge-plan", "R", 1, "Find the files of R that mean the same merged as alone")
        ->add_option("--out", out_.out, "Write the plan here")
        ->type_name("FILE")
        ->required();
    command("list", "", 0, "List installed SDKs, or with --from the drops in a store");
    command("prefix", "R", 1, "Print the path of a recipe's SDK, or of an id's");
    command("remove", "SDK", many, "Delete SDKs, each named by its recipe or its id");
    add_test();
    command("inspect", "MODEL", 1, "Say what a model's file is, and what it needs to load");
    add_audit();
    add_drops();
    add_gc();
    add_nights();
    command("manual", "man|bash|zsh|fish", 1, "Print the man page, or a shell's completions");
  }

  void parse(Strings words) {
    const bool asks_nothing = words.empty();
    std::reverse(words.begin(), words.end());
    try {
      app_.parse(words);
    } catch (const CLI::CallForHelp&) {
      out_.help = help();
      return;
    } catch (const CLI::ParseError& error) {
      refuse(error.what());
    }
    if (wants_version_) {
      out_.help =
          out_.json ? to_text({{"version", LTBUILD_VERSION}}) : "ltbuild " LTBUILD_VERSION "\n";
      return;
    }
    const auto chosen = app_.get_subcommands();
    if (chosen.empty() && recipes_.empty()) {
      refuse(asks_nothing ? "nothing to do\n\n" + help() : "give a command, or --recipe R");
    }
    out_.command = chosen.empty() ? "build" : chosen.front()->get_name();
    out_.operands.insert(out_.operands.begin(), recipes_.begin(), recipes_.end());
    const auto& [name, most] = operands_.at(out_.command);
    if (out_.operands.size() > most ||
        (most > 0 && out_.operands.empty() && !name.starts_with('['))) {
      refuse("usage: ltbuild " + out_.command + " " + name + (most == many ? "..." : ""));
    }
    out_.settings.until = parse_stage(until_);
    if (out_.command == "manual") {
      const std::string text = manual_in(out_.operands.front(), usage_of(app_));
      out_.help = out_.json ? to_text({{"text", text}}) : text;
    }
  }

 private:
  static constexpr std::size_t many = 10'000;

  [[noreturn]] static void refuse(const std::string& problem) {
    throw Error(Exit::usage, problem, "`ltbuild --help` lists the commands and flags.");
  }

  std::string help() const {
    const auto chosen = app_.get_subcommands();
    if (chosen.empty()) {
      return app_.get_formatter()->make_help(&app_, "ltbuild", CLI::AppFormatMode::Normal);
    }
    return chosen.front()->help("ltbuild") +
           "`ltbuild --help` has the flags that all commands share.\n";
  }

  Usage usage_of(const CLI::App& app) const {
    const auto operand = operands_.find(app.get_name());
    Usage usage{app.get_name(), operand == operands_.end() ? "" : operand->second.first,
                app.get_description()};
    for (const CLI::Option* option : app.get_options()) {
      if (!option->get_lnames().empty()) {
        const std::string type = option->get_type_size() == 0 ? "" : option->get_type_name();
        usage.flags.push_back({option->get_lnames().front(),
                               type.starts_with("TEXT:") ? type.substr(5) : type,
                               option->get_description()});
      }
    }
    for (const CLI::App* command : app.get_subcommands({})) {
      usage.commands.push_back(usage_of(*command));
    }
    return usage;
  }

  void repeatable(const char* flag, Strings& values, const char* type, const char* help) {
    app_.add_option(flag, values, help)->type_name(type)->allow_extra_args(false);
  }

  CLI::App* command(const char* name, const char* operand, std::size_t most, const char* help) {
    CLI::App* command = app_.add_subcommand(name, help);
    command->footer("");
    if (most > 0) {
      const Strings words = split(operand, "[]");
      command->add_option(words.front(), out_.operands);
    }
    operands_[name] = {operand, most};
    return command;
  }

  static CLI::IsMember one_of(const Strings& words) {
    return CLI::IsMember(words, CLI::ignore_case);
  }

  void add_test() {
    CLI::App* test =
        command("test", "SDK", many, "Run the smoke test, and your models, against any LibTorch");
    const auto each = [&](const char* flag, const char* type, const char* help,
                          const std::function<void(const std::string&)>& take) {
      return test->add_option_function<std::string>(flag, take, help)
          ->type_name(type)
          ->trigger_on_parse();
    };
    const auto model = [this]() -> Model& {
      if (out_.models.empty()) {
        refuse("--input, --output, --tolerance and --timeout follow the --model that they are for");
      }
      return out_.models.back();
    };
    each("--model", "FILE", "Load this model; the next four flags follow it",
         [this](auto& file) { out_.models.push_back({file}); });
    each("--input", "TENSOR", "Run it on this: a .npy file, or as in float32:1x3x8x8",
         [model](auto& text) { model().inputs.push_back(text); });
    each("--output", "NPY", "Expect this output",
         [model](auto& file) { model().outputs.push_back(file); });
    each("--tolerance", "T", "Allow an error of T * (1 + |expected|); default 1e-4",
         [model](auto& text) { model().tolerance = std::stod(text); })
        ->check(CLI::Range(0.0, 1e6).description(""));
    each("--timeout", "SECONDS", "End it after this long; default 300", [model](auto& text) {
      model().time_limit = std::stod(text);
    })->check(CLI::Range(0.0, 1e6).description(""));
    test->add_option("--library", out_.libraries, "Check and load this extension first")
        ->type_name("FILE")
        ->allow_extra_args(false);
  }

  void add_waive(CLI::App* command) {
    command->add_option("--waive", out_.waived, "Let this check of the audit fail")
        ->transform(one_of(audit_check_names()))
        ->allow_extra_args(false);
  }

  void add_audit() {
    CLI::App* audit =
        command("audit", "SDK", 1, "Check an SDK's files, for any target from any host");
    audit->add_option("--os", out_.os, "Default: the SDK's if ltbuild built it, else this host's")
        ->transform(one_of({"linux", "macos", "windows"}));
    audit->add_option("--arch", out_.arch, "Likewise")->transform(one_of({"x86_64", "arm64"}));
    audit->add_option("--device", out_.device, "Default: what the SDK claims")
        ->transform(one_of({"cpu", "cuda", "mps"}));
    add_waive(audit);
  }

  void add_drops() {
    CLI::App* pack =
        command("pack", "SDK", 1, "Write an SDK's drop: an archive, with hashes and an SBOM");
    CLI::App* publish =
        command("publish", "SDK", 1, "Add an SDK's drop, or its new check records, to a store");
    pack->add_option("--out", out_.out, "Write here (default: the current directory)")
        ->type_name("DIR");
    publish->add_option("--to", out_.to, "A directory, an http(s) URL or s3://BUCKET/PREFIX")
        ->type_name("STORE")
        ->required();
    for (CLI::App* ships : {pack, publish}) {
      ships->add_option("--format", out_.format, "Default: zip for Windows, else tar.zst")
          ->transform(one_of({"tar.zst", "zip"}));
      ships->add_option("--key", out_.key, "Sign with this private key")->type_name("FILE");
      add_waive(ships);
    }
    command("install", "R|ID|FILE", 1,
            "Install a drop: from its file, or with --from from a store");
    command("keygen", "FILE", 1, "Make a key to sign drops with, and FILE.pub");
    command("trust", "KEY", 1, "Trust a public key, and from then on refuse unsigned drops");
  }

  void add_gc() {
    CLI::App* gc = command("gc", "", 0, "Free work trees and old SDKs");
    gc->add_option_function<std::string>(
          "--older-than",
          [this](const std::string& text) {
            out_.gc.older_than =
                std::chrono::duration_cast<std::chrono::seconds>(duration_of(text));
          },
          "Free what is unused for this long, as in 12h or 30d (default: 14d)")
        ->type_name("AGE");
    gc->add_option_function<std::string>(
          "--max-size",
          [this](const std::string& text) {
            out_.gc.max_size = static_cast<std::uint64_t>(amount_of(text, {{"b", 1},
                                                                           {"kb", 1e3},
                                                                           {"mb", 1e6},
                                                                           {"gb", 1e9},
                                                                           {"tb", 1e12},
                                                                           {"m", 1e6},
                                                                           {"g", 1e9}}));
          },
          "Free the oldest until this much is left, as in 50GB")
        ->type_name("SIZE");
    gc->add_flag("--include-current", out_.gc.include_current,
                 "Also free SDKs that a recipe still means");
    gc->add_flag("--dry-run", out_.gc.dry_run, "Only say what would be freed");
  }

  void add_nights() {
    NightFlags& flags = out_.night;
    CLI::App* matrix = command("matrix", "[FILE]", 1,
                               "List a night's jobs, with --json for GitHub Actions; or run them");
    matrix->add_flag("--run", flags.run, "Run what this host can build, and go on past a failure");
    matrix->add_option("--job", flags.jobs, "Only this job; * stands for any text")
        ->type_name("ID")
        ->allow_extra_args(false);
    matrix->add_option("--results", flags.results, "Keep the night here, for --step and report")
        ->type_name("DIR");
    matrix
        ->add_option_function<std::string>(
            "--step", [&flags](const std::string& name) { flags.step = parse_job_step(name); },
            "Carry on the night in --results, with the jobs that await this step")
        ->transform(one_of({"build", "test", "publish"}));
    matrix->add_option("--to", out_.to, "Publish here, and leave out what is here already")
        ->type_name("STORE");
    matrix->add_option("--key", out_.key, "Sign with this private key")->type_name("FILE");

    CLI::App* report = command(
        "report", "R|DIR", 1, "Show where the time of R's build went, or how the night in DIR did");
    report->add_option("--trace", out_.trace, "For R: also write every step, for Perfetto")
        ->type_name("FILE");
    report->add_option("--out", out_.out, "For a night: write HTML, JUnit, Markdown and JSON here")
        ->type_name("DIR");
    report->add_option("--previous", flags.previous, "For a night: compare with this report.json")
        ->type_name("FILE");
  }

  // Capped at a century, which every clock can still add.
  static std::chrono::milliseconds duration_of(const std::string& text) {
    const double seconds =
        amount_of(text, {{"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}, {"w", 604800}});
    return std::chrono::milliseconds(static_cast<std::int64_t>(1000 * std::min(seconds, 3.2e9)));
  }

  // A number and its unit. Only 0 needs none.
  static double amount_of(const std::string& text, const std::map<std::string, double>& units) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    const auto unit = units.find(lower(trim(end)));
    if (text == "0") {
      return 0;
    }
    if (end == text.c_str() || unit == units.end() ||
        !(number >= 0 && number * unit->second <= 1e18)) {
      Strings names;
      for (const auto& entry : units) {
        names.push_back(entry.first);
      }
      refuse("'" + text + "' is not a number with one of the units " + join(names, ", "));
    }
    return number * unit->second;
  }

  Arguments& out_;
  CLI::App app_{"Turns a recipe into a LibTorch SDK that is proven to work.", "ltbuild"};
  Strings recipes_;
  bool wants_version_ = false;
  std::string until_ = "commit";
  std::map<std::string, std::pair<std::string, std::size_t>> operands_;
};

}  // namespace

Arguments parse_arguments(Strings words) {
  Arguments arguments;
  Grammar(arguments).parse(std::move(words));
  return arguments;
}

}  // namespace ltbuild
