#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "ports/clock.hpp"
#include "ports/engine_workers.hpp"
#include "protocol/search.hpp"
#include "text/message.hpp"

namespace reversi {

/// Shares the engine workers among those who want a search. A search that fails is tried again for as long as its
/// ticket is held, and a reply to any other is dropped.
class Engines {
 public:
  using OnReply = std::function<void(const Reply&)>;

  Engines(EngineWorkers& port, Clock& clock, int cores);

  int workers() const { return workers_; }
  bool isIdle() const { return jobs_.empty(); }
  /// Sets the request's id. Every reply has a line, and all its first moves are legal.
  Ticket search(Request request, OnReply onReply);
  /// A search whose only use is to fill the table. It starts only if no other is wanted, and gives way to the next.
  Ticket searchWhileIdle(const Request& request);
  /// Has the engine fetched and started before it is needed.
  void warmUp(const Request& likelyRequest) { port_.warmUp(likelyRequest); }

  /// Why searches are waiting, while they are.
  std::optional<Message> trouble() const;
  void retryNow();

  // From the platform, about the request with this id.
  /// None for a reply that could not be read.
  void receive(int id, const std::optional<Reply>& reply);
  /// The cause is "unsupported", "offline", "download" or "crash".
  void fail(int id, const std::string& cause);

 private:
  struct Job {
    Request request;
    OnReply onReply;
    std::optional<int> worker;
  };

  std::vector<Job>::iterator find(int id);
  void startWaitingJobs();
  void cancel(int id);

  EngineWorkers& port_;
  Clock& clock_;
  int workers_;
  std::vector<Job> jobs_;
  int lastId_ = 0;
  int idleSearchId_ = 0;
  std::optional<Message> trouble_;
  int failuresInARow_ = 0;
  std::optional<Ticket> retry_;
};

}  // namespace reversi
