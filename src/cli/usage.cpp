#include "cli/usage.hpp"

#include <fmt/format.h>

#include "core/environment.hpp"
#include "core/error.hpp"

namespace ltbuild {
namespace {

// Offers the names in the first column, less the heading.
constexpr const char* list_recipes = "ltbuild recipes 2>/dev/null | sed '1d;s/ .*//'";

bool takes_a_recipe(const Usage& command) {
  const Strings operands = split(command.operand, "|");
  return has(operands, "R") || has(operands, "SDK");
}

std::string choices_of(const Usage::Flag& flag) {
  return flag.value.starts_with('{') ? join(split(flag.value, "{,}"), " ") : "";
}

std::string roff(const std::string& text) {
  return "\\&" + replace_all(replace_all(text, "-", "\\-"), "`", "'");
}

std::string man_flags(const Usage& usage) {
  std::string text;
  for (const auto& flag : usage.flags) {
    if (flag.name != "help" || usage.name == "ltbuild") {
      text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff("--" + flag.name),
                          roff(replace_all(flag.value, ",", ",\\:")), roff(flag.help));
    }
  }
  return text;
}

std::string man_page(const Usage& program) {
  std::string commands;
  for (const Usage& command : program.commands) {
    commands += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n.RS\n{}.RE\n", roff(command.name),
                            roff(command.operand), roff(command.help), man_flags(command));
  }
  return fmt::format(R"(.TH LTBUILD 1 "" "ltbuild {}"
.ad l
.nh
.SH NAME
ltbuild \- build a LibTorch SDK that is proven to work
.SH SYNOPSIS
\fBltbuild \-\-recipe\fR \fIR\fR [\fIFLAG\fR...]
.br
\fBltbuild\fR \fICOMMAND\fR [\fIFLAG\fR...]
.SH DESCRIPTION
{}
\fIR\fR is a recipe's name or the path of its file.
\fISDK\fR is such a recipe, an id from \fBlist\fR, or the directory of any LibTorch.
.SH COMMANDS
{}.SH OPTIONS
{}.SH EXIT STATUS
0 done; 1 anything else; 2 bad usage or recipe; 3 this host cannot do it; 4 a fetch failed;
5 configure or compile failed; 6 verification failed; 7 stopped at the time limit; 130 interrupted.
.SH ENVIRONMENT
.TP
.B LTBUILD_HOME
Where sources, work trees and SDKs are kept.
.TP
.B LTBUILD_RECIPE_PATH
More directories of recipes.
.SH SEE ALSO
The manual in share/doc/ltbuild, beside this page's share/man.
)",
                     LTBUILD_VERSION, roff(program.help), commands, man_flags(program));
}

std::string flag_words(const Usage& usage) {
  Strings words;
  for (const auto& flag : usage.flags) {
    words.push_back("--" + flag.name);
  }
  return join(words, " ");
}

// For bash and zsh: sets `offers` from `given`, the words so far, and `last`. If nothing is
// offered, the shell completes a file's name.
std::string offering_script(const Usage& program) {
  Strings names;
  std::string by_command;
  Variables by_flag{{"--recipe", fmt::format("$({})", list_recipes)}};
  const auto add_values = [&](const Usage& usage) {
    for (const auto& flag : usage.flags) {
      if (!flag.value.empty()) {
        by_flag.emplace("--" + flag.name, choices_of(flag));
      }
    }
  };
  add_values(program);
  for (const Usage& command : program.commands) {
    names.push_back(command.name);
    add_values(command);
    by_command += fmt::format("      {}) flags='{}' operands={}; break ;;\n", command.name,
                              flag_words(command), takes_a_recipe(command) ? "recipes" : "files");
  }
  std::string values;
  for (const auto& [flag, choices] : by_flag) {
    values += fmt::format("    {}:*) offers=\"{}\" ;;\n", flag, choices);
  }
  return fmt::format(R"sh(  local word flags='' operands=commands offers=''
  for word in "${{given[@]}}"; do
    case $word in
{}    esac
  done
  case $last:$typed in
{}    *:-*) offers="$flags {}" ;;
    *)
      [[ $operands != commands ]] || offers='{}'
      [[ $operands != recipes ]] || offers=$({})
      ;;
  esac
)sh",
                     by_command, values, flag_words(program), join(names, " "), list_recipes);
}

std::string bash_completions(const Usage& program) {
  return R"sh(_ltbuild() {
  local given=("${COMP_WORDS[@]:1:COMP_CWORD-1}") typed=$2 last=$3
)sh" + offering_script(program) +
         R"sh(  COMPREPLY=()
  while read -r word; do
    [[ -z $word || $word != "$typed"* ]] || COMPREPLY+=("$word")
  done <<<"${offers// /$'\n'}"
}
complete -o default -F _ltbuild ltbuild
)sh";
}

std::string zsh_completions(const Usage& program) {
  return R"sh(#compdef ltbuild
  local given=("${(@)words[2,CURRENT-1]}") typed=$PREFIX last=${words[CURRENT-1]}
)sh" + offering_script(program) +
         "  compadd -- ${=offers} || _files\n";
}

std::string fish_completions(const Usage& program) {
  const auto quoted = [](const std::string& text) {
    return "'" + replace_all(text, "'", "\\'") + "'";
  };
  const std::string recipes = quoted(fmt::format("({})", list_recipes));
  std::string text;
  const auto add_flags = [&](const Usage& usage, const std::string& when) {
    for (const auto& flag : usage.flags) {
      const std::string choices = flag.name == "recipe" ? recipes : quoted(choices_of(flag));
      text += fmt::format("complete -c ltbuild{} -l {} -d {}{}\n", when, flag.name,
                          quoted(flag.help), flag.value.empty() ? "" : " -r -a " + choices);
    }
  };
  add_flags(program, "");
  for (const Usage& command : program.commands) {
    const std::string when = " -n '__fish_seen_subcommand_from " + command.name + "'";
    text += fmt::format("complete -c ltbuild -f -n __fish_use_subcommand -a {} -d {}\n",
                        command.name, quoted(command.help));
    text += takes_a_recipe(command) ? "complete -c ltbuild" + when + " -a " + recipes + "\n" : "";
    add_flags(command, when);
  }
  return text;
}

}  // namespace

std::string manual_in(const std::string& form, const Usage& program) {
  const std::map<std::string, std::string (*)(const Usage&)> writers{{"man", man_page},
                                                                     {"bash", bash_completions},
                                                                     {"zsh", zsh_completions},
                                                                     {"fish", fish_completions}};
  if (!writers.contains(lower(form))) {
    throw Error(Exit::usage, "there is no manual for '" + form + "'",
                "Use man, bash, zsh or fish.");
  }
  return writers.at(lower(form))(program);
}

}  // namespace ltbuild
