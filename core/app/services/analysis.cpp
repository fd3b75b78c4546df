#include "app/services/analysis.hpp"

namespace reversi {

void Analysis::keepSearching(const Request& request) {
  if (request_ == request) return;
  stop();
  request_ = request;
  search_ = engines_.search(request, [this](const Reply& reply) {
    reply_ = reply;
    onReply_();
  });
}

void Analysis::stop() {
  search_ = {};
  request_.reset();
  reply_.reset();
}

}  // namespace reversi
