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
  /// No search is wanted, unless it is one that runs while idle.
  bool isIdle() const;
  /// Sets the request's id. Every reply has a line, and all its first moves are legal.
  Ticket search(Request request, OnReply onReply);
  /// A long search that runs only while no other is wanted. It gives way to each, and then begins again.
  Ticket searchWhileIdle(Request request, OnReply onReply = [](const Reply&) {});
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
    bool givesWay = false;
    std::optional<int> worker;
  };

  Ticket add(Job job);
  std::vector<Job>::iterator find(int id);
  void startWaitingJobs();
  void cancel(int id);

  EngineWorkers& port_;
  Clock& clock_;
  int workers_;
  std::vector<Job> jobs_;
  int lastId_ = 0;
  std::optional<Message> trouble_;
  int failuresInARow_ = 0;
  std::optional<Ticket> retry_;
};

}  // namespace reversi
