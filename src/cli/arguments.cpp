// The only file that includes CLI11.

#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

namespace ltbuild {
namespace {

class Grammar {
 public:
  explicit Grammar(Arguments& out) : out_(out) {
    app_.require_subcommand(0, 1);
    app_.fallthrough();  // the flags belong to the top level, and may follow any command
    app_.footer(
        "R is a recipe's name or the path of its file. Everything is kept in LTBUILD_HOME.");
    repeatable("-r,--recipe", recipes_, "R", "Build R; the same as `build R`");
    repeatable("--recipe-dir", out_.recipe_dirs, "DIR", "Look for recipes here first");
    app_.add_flag("--json", out_.json, "Print the result, or the error, as JSON");

    app_.add_flag("--bug-report", out_.bug_report,
                  "With doctor: add the plan and the last failure");

    app_.option_defaults()->group("Changing the recipe");
    app_.add_option("--tag", out_.overrides.tag, "Build this tag")->type_name("TAG");
    app_.add_option("--commit", out_.overrides.commit, "Build this commit; with --tag, pin it")
        ->type_name("SHA");
    repeatable("--set", out_.overrides.set, "KEY=VALUE", "Set a CMake option");
    CLI::Option* merge = app_.add_flag_callback(
        "--merge", [this] { out_.overrides.merge = true; }, "Use the recipe's merge plan");
    app_.add_flag_callback(
            "--no-merge", [this] { out_.overrides.merge = false; }, "Compile every file alone")
        ->excludes(merge);

    app_.option_defaults()->group("Building");
    Settings& settings = out_.settings;
    app_.add_option("-j,--jobs", settings.jobs, "Compilers at once (default: by cores and memory)")
        ->check(CLI::Range(1U, 4096U).description(""))
        ->type_name("N");
    app_.add_option("--until", until_, "Stop after this stage")->type_name("STAGE");
    app_.add_flag("--offline", settings.offline, "Use only what has been fetched");
    CLI::Option* require = app_.add_flag_callback(
        "--require-device", [&settings] { settings.device = DevicePolicy::require; },
        "Fail if the device's checks cannot run");
    app_.add_flag_callback(
            "--no-device", [&settings] { settings.device = DevicePolicy::never; },
            "Do not run the device's checks")
        ->excludes(require);
    app_.option_defaults()->group("Options");

    command("build", "R", many, "Fetch, compile, install and prove an SDK");
    command("recipes", "", 0, "List recipes, and which of them this host can build");
    command("plan", "R", 1, "Show the resolved recipe and the exact commands; change nothing");
    command("doctor", "R", 1, "Check that this host can build R, with the fix for each problem");
    command("explain", "LOG", 1, "Find the cause and the fix in any PyTorch build log");
    command("fetch", "R", many, "Download all that a build needs, for a later --offline");
    command("list", "", 0, "List installed SDKs");
    command("prefix", "R", 1, "Print the path of a recipe's SDK, or of an id's");
    command("remove", "SDK", many, "Delete SDKs, each named by its recipe or its id");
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
    const auto chosen = app_.get_subcommands();
    if (chosen.empty() && recipes_.empty()) {
      refuse(asks_nothing ? "nothing to do\n\n" + help() : "give a command, or --recipe R");
    }
    out_.command = chosen.empty() ? "build" : chosen.front()->get_name();
    out_.operands.insert(out_.operands.begin(), recipes_.begin(), recipes_.end());
    const auto& [name, most] = operands_.at(out_.command);
    if (out_.operands.size() > most || (most > 0 && out_.operands.empty())) {
      refuse("usage: ltbuild " + out_.command + " " + name + (most == many ? "..." : ""));
    }
    out_.settings.until = parse_stage(until_);
  }

 private:
  static constexpr std::size_t many = 10'000;

  [[noreturn]] static void refuse(const std::string& problem) {
    throw Error(Exit::usage, problem, "`ltbuild --help` lists the commands and flags.");
  }

  std::string help() const {
    return app_.get_formatter()->make_help(&app_, "ltbuild", CLI::AppFormatMode::Normal);
  }

  void repeatable(const char* flag, Strings& values, const char* type, const char* help) {
    app_.add_option(flag, values, help)->type_name(type)->allow_extra_args(false);
  }

  void command(const char* name, const char* operand, std::size_t most, const char* help) {
    CLI::App* command = app_.add_subcommand(name, help);
    if (most > 0) {
      command->add_option(operand, out_.operands);
    }
    operands_[name] = {operand, most};
  }

  Arguments& out_;
  CLI::App app_{"Turns a recipe into a LibTorch SDK that is proven to work.", "ltbuild"};
  Strings recipes_;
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
