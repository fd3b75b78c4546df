#include "app/services/engines.hpp"

#include <algorithm>

namespace reversi {
namespace {

/// With the page, this many workers stay inside the memory budget.
constexpr int kMostWorkers = 3;
constexpr Milliseconds kFirstRetry = 1000;
constexpr int kMostDoublings = 5;

Message describe(const std::string& cause) {
  if (cause == "unsupported") return Message("engine.unsupported");
  if (cause == "offline") return Message("engine.offline");
  if (cause == "download") return Message("engine.download");
  return Message("engine.crashed");
}

bool answers(const Reply& reply, const Request& request) {
  const SquareSet legal = request.position.legalMoves();
  const auto startsLegally = [&](const Line& line) { return !line.moves.empty() && legal.contains(line.moves[0]); };
  return reply.error.empty() && !reply.lines.empty() && std::ranges::all_of(reply.lines, startsLegally);
}

}  // namespace

Engines::Engines(EngineWorkers& port, Clock& clock, int cores)
    : port_(port), clock_(clock), workers_(std::clamp(cores - 1, 1, kMostWorkers)) {}

bool Engines::isIdle() const { return std::ranges::all_of(jobs_, &Job::givesWay); }

Ticket Engines::search(Request request, OnReply onReply) {
  for (Job& job : jobs_) {
    if (!job.givesWay || !job.worker) continue;
    port_.stop(*job.worker);
    job.worker.reset();
  }
  return add({.request = std::move(request), .onReply = std::move(onReply)});
}

Ticket Engines::searchWhileIdle(Request request, OnReply onReply) {
  return add({.request = std::move(request), .onReply = std::move(onReply), .givesWay = true});
}

Ticket Engines::add(Job job) {
  const int id = ++lastId_;
  job.request.id = id;
  jobs_.push_back(std::move(job));
  startWaitingJobs();
  return Ticket([this, id] { cancel(id); });
}

std::optional<Message> Engines::trouble() const { return jobs_.empty() ? std::nullopt : trouble_; }

void Engines::retryNow() {
  retry_.reset();
  startWaitingJobs();
}

std::vector<Engines::Job>::iterator Engines::find(int id) {
  return std::ranges::find(jobs_, id, [](const Job& job) { return job.request.id; });
}

void Engines::startWaitingJobs() {
  if (retry_) return;
  const auto mayStart = [idle = isIdle()](const Job& job) { return !job.worker && (idle || !job.givesWay); };
  for (int worker = 0; worker < workers_; ++worker) {
    if (std::ranges::any_of(jobs_, [worker](const Job& job) { return job.worker == worker; })) continue;
    const auto job = std::ranges::find_if(jobs_, mayStart);
    if (job == jobs_.end()) return;
    job->worker = worker;
    port_.start(worker, job->request);
  }
}

void Engines::cancel(int id) {
  const auto job = find(id);
  if (job == jobs_.end()) return;
  if (job->worker) port_.stop(*job->worker);
  jobs_.erase(job);
  // The next search may need less, such as no weights, so it starts with a clean slate.
  if (jobs_.empty()) {
    retry_.reset();
    trouble_.reset();
    failuresInARow_ = 0;
  }
  startWaitingJobs();
}

void Engines::receive(int id, const std::optional<Reply>& reply) {
  const auto job = find(id);
  if (job == jobs_.end() || !job->worker) return;
  if (!reply || !answers(*reply, job->request)) {
    port_.stop(*job->worker);
    fail(id, "crash");
    return;
  }
  trouble_.reset();
  const OnReply onReply = job->onReply;  // The callback may drop the ticket, and the job with it.
  if (reply->done) {
    failuresInARow_ = 0;
    jobs_.erase(job);
  }
  onReply(*reply);
  startWaitingJobs();
}

void Engines::fail(int id, const std::string& cause) {
  const auto job = find(id);
  if (job == jobs_.end()) return;
  job->worker.reset();
  trouble_ = describe(cause);
  retry_ = clock_.after(kFirstRetry << std::min(failuresInARow_++, kMostDoublings), [this] { retryNow(); });
}

}  // namespace reversi
