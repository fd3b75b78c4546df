#include "platform/shell_workers.hpp"

namespace reversi {

void ShellWorkers::start(int worker, const Request& request) {
  shell_.send("search", {{"worker", worker},
                         {"id", request.id},
                         {"size", request.position.size()},
                         {"weights", needsWeights(request)},
                         {"request", encode(request)}});
}

void ShellWorkers::stop(int worker) { shell_.send("stopSearch", {{"worker", worker}}); }

void ShellWorkers::warmUp(const Request& likelyRequest) {
  shell_.send("warmEngine", {{"size", likelyRequest.position.size()}, {"weights", needsWeights(likelyRequest)}});
}

}  // namespace reversi
