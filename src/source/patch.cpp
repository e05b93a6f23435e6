#include "source/patch.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/files.hpp"
#include "core/text.hpp"
#include "os/system.hpp"

namespace ltbuild {
namespace {

struct Hunk {
  std::size_t line = 0;   // in the patch
  std::size_t start = 0;  // the index of its first old line
  Strings before{};
  Strings after{};
  std::optional<bool> final_newline{};
};

struct FileChange {
  std::string from{};  // empty for a new file
  std::string to{};    // empty for a deleted one
  bool executable = false;
  std::vector<Hunk> hunks{};

  const std::string& name() const { return to.empty() ? from : to; }
};

Strings lines_of(std::string_view text) {
  Strings lines;
  while (!text.empty()) {
    const auto line = text.substr(0, text.find('\n'));
    lines.emplace_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

// git quotes a name that is not plain ASCII, with octal escapes.
std::string unquote(std::string_view name) {
  if (!name.starts_with('"') || name.size() < 2) {
    return std::string(name);
  }
  std::string text;
  for (std::size_t i = 1; i + 1 < name.size(); ++i) {
    if (name[i] == '\\' && consists_of(name.substr(i + 1, 3), "01234567")) {
      text += static_cast<char>(std::stoi(std::string(name.substr(i + 1, 3)), nullptr, 8));
      i += 3;
    } else {
      text += name[name[i] == '\\' ? ++i : i];
    }
  }
  return text;
}

class Parser {
 public:
  explicit Parser(fs::path file)
      : file_(std::move(file)), lines_(lines_of(without_bom(read_file(file_)))) {}

  std::vector<FileChange> parse() {
    std::vector<FileChange> changes;
    bool executable = false;
    bool awaits_hunks = false;  // after "diff --git"
    for (; at_ < lines_.size(); ++at_) {
      const std::string& line = lines_[at_];
      if (line.starts_with("diff --git ")) {
        refuse_if(std::exchange(awaits_hunks, true), unsupported);
        executable = false;
      } else if (line == "new file mode 100755" || line == "new mode 100755") {
        executable = true;
      } else if (line.starts_with("--- ") && next_starts_with("+++ ")) {
        changes.push_back({read_name(line), read_name(lines_[++at_]), executable});
        while (next_starts_with("@@ -")) {
          changes.back().hunks.push_back(read_hunk());
        }
        refuse_if(changes.back().hunks.empty(), "a file has no hunks");
        awaits_hunks = false;
      } else {
        refuse_if(line.starts_with("@@ -"), "the hunk before this one is longer than it says");
        refuse_if(line.starts_with("rename from ") || line.starts_with("copy from "), unsupported);
      }
    }
    refuse_if(awaits_hunks, unsupported);
    refuse_if(changes.empty(), "this is not a unified diff in UTF-8");
    return changes;
  }

 private:
  static constexpr const char* unsupported =
      "only changes to text are supported: no binary, empty, renamed or mode-only files";

  void refuse_if(bool condition, const std::string& problem) const {
    if (condition) {
      throw Error(Exit::usage, file_.string() + ":" + std::to_string(at_ + 1) + ": " + problem,
                  "Make the patch with `git diff --no-renames --output=FILE`.");
    }
  }

  bool next_starts_with(std::string_view start) const {
    return at_ + 1 < lines_.size() && lines_[at_ + 1].starts_with(start);
  }

  std::string read_name(const std::string& line) const {
    const std::string name = unquote(line.substr(4, line.find('\t') - 4));
    if (name == "/dev/null") {
      return {};
    }
    refuse_if(name.find('\0') != std::string::npos, "a file's name holds a NUL character");
    std::string inner = name.substr(name.find('/') + 1);
    refuse_if(name.starts_with('/') || !stays_inside(inner), "'" + name + "' leaves the checkout");
    return inner;
  }

  // "12,3", or "12" for one line.
  std::pair<std::size_t, std::size_t> read_span(const std::string& text) const {
    const Strings numbers = split(text, ",");
    refuse_if(!consists_of(text, "0123456789,") || numbers.empty() || text.size() > 18,
              "this hunk header is malformed");
    return {std::stoull(numbers[0]), numbers.size() > 1 ? std::stoull(numbers[1]) : 1};
  }

  Hunk read_hunk() {
    const Strings header = split(lines_[++at_], " ");
    refuse_if(header.size() < 4, "this hunk header is malformed");
    const auto [start, removed] = read_span(header[1].substr(1));
    const std::size_t added = read_span(header[2].substr(1)).second;
    Hunk hunk{.line = at_ + 1, .start = removed == 0 || start == 0 ? start : start - 1};
    char last = ' ';
    while (hunk.before.size() < removed || hunk.after.size() < added || next_starts_with("\\")) {
      refuse_if(++at_ >= lines_.size(), "the patch ends inside a hunk");
      const std::string line = lines_[at_].empty() ? " " : lines_[at_];  // an editor trimmed it
      refuse_if(!contains(" +-\\", line.substr(0, 1)), "the hunk is shorter than it says");
      if (line[0] == '\\') {
        hunk.final_newline = last == '-';
      }
      if (line[0] == ' ' || line[0] == '-') {
        hunk.before.push_back(line.substr(1));
      }
      if (line[0] == ' ' || line[0] == '+') {
        hunk.after.push_back(line.substr(1));
      }
      last = line[0];
    }
    return hunk;
  }

  fs::path file_;
  Strings lines_;
  std::size_t at_ = 0;
};

// The match nearest to `expected` that starts at `earliest` or later.
std::optional<std::size_t> locate(const Strings& lines, const Strings& wanted, std::size_t earliest,
                                  std::size_t expected) {
  const auto distance = [&](std::size_t at) {
    return std::max(at, expected) - std::min(at, expected);
  };
  std::optional<std::size_t> best;
  for (std::size_t at = earliest; at + wanted.size() <= lines.size(); ++at) {
    if (std::equal(wanted.begin(), wanted.end(), lines.begin() + static_cast<std::ptrdiff_t>(at)) &&
        (!best || distance(at) < distance(*best))) {
      best = at;
    }
  }
  return best;
}

Error misfit(const FileChange& change, const fs::path& patch, const std::string& problem) {
  return {Exit::fetch, patch.string() + " does not apply to " + change.name() + ": " + problem,
          "Make the patch again for this revision, or take it out of source.patches."};
}

void apply_change(const FileChange& change, const fs::path& patch, const fs::path& root) {
  const fs::path file = root / change.name();
  const auto refuse = [&](const std::string& problem) { throw misfit(change, patch, problem); };
  if (!is_within(fs::weakly_canonical(file), fs::canonical(root)) || fs::is_symlink(file)) {
    refuse("that path is a link, or leaves the checkout through one");
  }
  const bool exists = fs::is_regular_file(file);
  const bool only_adds = change.hunks.size() == 1 && change.hunks[0].before.empty();
  if (exists ? change.from.empty() : !only_adds) {
    refuse(exists ? "the file exists already" : "there is no such file");
  }
  const std::string old_text = exists ? read_file(file) : "";
  const Strings old_lines = lines_of(old_text);
  bool final_newline = old_text.empty() || old_text.ends_with('\n');

  Strings lines;
  std::size_t taken = 0;
  std::size_t moved = 0;  // how far the last hunk was from its place; wraps if it was above
  const auto keep_until = [&](std::size_t end) {
    for (; taken < end; ++taken) {
      lines.push_back(old_lines[taken]);
    }
  };
  for (const Hunk& hunk : change.hunks) {
    const auto at = locate(old_lines, hunk.before, taken, hunk.start + moved);
    if (!at) {
      refuse("the hunk at line " + std::to_string(hunk.line) + " of the patch matches nowhere");
    }
    keep_until(at.value());
    lines.insert(lines.end(), hunk.after.begin(), hunk.after.end());
    taken += hunk.before.size();
    moved = at.value() - hunk.start;
    final_newline = hunk.final_newline.value_or(final_newline);
  }
  keep_until(old_lines.size());

  if (change.to.empty()) {
    if (!lines.empty()) {
      refuse("the file that it deletes has other lines too");
    }
    fs::remove(file);
    return;
  }
  const std::string newline = contains(old_text, "\r\n") ? "\r\n" : "\n";
  write_file(file, join(lines, newline) + (final_newline && !lines.empty() ? newline : ""));
  if (change.executable) {
    fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
  }
}

}  // namespace

void check_patch(const fs::path& patch) {
  Parser(patch).parse();
}

void apply_patch(const fs::path& patch, const fs::path& root) {
  for (const FileChange& change : Parser(patch).parse()) {
    try {
      apply_change(change, patch, root);
    } catch (const fs::filesystem_error& error) {  // a directory, or a name that cannot be
      if (os::means_no_room(error.code().value())) {
        throw;
      }
      throw misfit(change, patch, error.code().message());
    }
  }
}

}  // namespace ltbuild
