#include "platform/shell_workers.hpp"

namespace reversi {

void ShellWorkers::start(int worker, const Request& request) {
  shell_.send("search", {{"worker", worker},
                         {"id", request.id},
                         {"size", request.position.size()},
                         {"rules", request.position.rules().name()},
                         {"weights", needsWeights(request)},
                         {"request", encode(request)}});
}

void ShellWorkers::stop(int worker) { shell_.send("stopSearch", {{"worker", worker}}); }

void ShellWorkers::warmUp(const Request& likelyRequest) {
  const Rules rules = likelyRequest.position.rules();
  shell_.send("warmEngine",
              {{"size", rules.size()}, {"rules", rules.name()}, {"weights", needsWeights(likelyRequest)}});
}

}  // namespace reversi
