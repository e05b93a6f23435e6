#include "io/network.hpp"

#include "os/interrupt.hpp"

namespace ltbuild {

void Network::require(const std::string& what) const {
  if (offline) {
    throw Error(Exit::fetch, what + " has not been fetched, and --offline was given",
                "Run `ltbuild fetch` for this recipe while the network is there.");
  }
}

void Network::retry(const std::string& what, const std::function<std::string()>& attempt) const {
  using namespace std::chrono_literals;
  std::string problem = attempt();
  for (const auto pause : {500ms, 1500ms, 4500ms}) {
    if (problem.empty()) {
      return;
    }
    events.note("trying " + what + " again: " + problem);
    os::pause_for(pause);
    problem = attempt();
  }
  if (!problem.empty()) {
    throw Error(Exit::fetch, "cannot reach " + what + ": " + problem,
                "Check the URL, the network and any proxy, then run the same command.");
  }
}

}  // namespace ltbuild
