#include <algorithm>
#include <nlohmann/json.hpp>

#include "verify/audit_checks.hpp"

namespace ltbuild {
namespace {

using Level = AuditFinding::Level;

std::string name_of(Level level) {
  return std::array{"error", "warning", "waived"}.at(static_cast<std::size_t>(level));
}

}  // namespace

void Audit::report(bool is_error, std::string file, std::string problem, std::string fix) {
  const Level level = has(terms.waived, check) ? Level::waived
                      : is_error               ? Level::error
                                               : Level::warning;
  findings.push_back({level, check, std::move(file), std::move(problem), std::move(fix)});
}

void Audit::fail(std::string file, std::string problem, std::string fix) {
  report(true, std::move(file), std::move(problem), std::move(fix));
}

std::string AuditFinding::text() const {
  return check + ": " + file + ": " + problem + "\n    fix: " + fix;
}

void to_json(Json& json, const AuditFinding& finding) {
  json = Variables{{"level", name_of(finding.level)},
                   {"check", finding.check},
                   {"file", finding.file},
                   {"problem", finding.problem},
                   {"fix", finding.fix}};
}

bool AuditResult::passed() const {
  return std::none_of(findings.begin(), findings.end(),
                      [](const AuditFinding& finding) { return finding.level == Level::error; });
}

std::vector<Check> AuditResult::checks(const Strings& waived) const {
  std::vector<Check> checks;
  for (const auto& name : audit_check_names()) {
    const auto error = std::find_if(findings.begin(), findings.end(), [&](const auto& finding) {
      return finding.check == name && finding.level == Level::error;
    });
    if (has(waived, name)) {
      checks.push_back({name, Check::Status::not_run, "it is waived"});
    } else if (error != findings.end()) {
      checks.push_back({name, Check::Status::failed, error->file + ": " + error->problem});
    } else {
      checks.push_back({name, Check::Status::passed});
    }
  }
  return checks;
}

AuditResult audit(const Inventory& inventory, const AuditTerms& terms, const LibraryTable& table) {
  const std::map<std::string, void (*)(Audit&)> checks{
      {"readable", check_readable},
      {"architecture", check_architecture},
      {"dependencies", check_dependencies},
      {"run-paths", check_run_paths},
      {"leaked-paths", check_leaked_paths},
      {"links", check_links},
      {"back-end", check_back_end},
      {"gpu-architectures", check_gpu_architectures},
      {"abi", check_abi},
      {"runtime", check_runtime},
      {"licenses", check_licenses}};
  Audit audit{inventory, terms, table};
  std::copy_if(inventory.binaries.begin(), inventory.binaries.end(),
               std::back_inserter(audit.binaries),
               [&](const Binary& binary) { return is_for(binary, terms.target); });
  for (const auto& name : audit_check_names()) {
    audit.check = name;
    checks.at(name)(audit);
  }
  return {audit.findings, Needs::of(inventory, terms.target, table)};
}

}  // namespace ltbuild
