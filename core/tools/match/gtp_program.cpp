#include "tools/match/gtp_program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>

#include "text/strings.hpp"
#include "tools/cli/command.hpp"

namespace reversi {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kLongestResponse = std::size_t{1} << 20;
constexpr std::chrono::milliseconds kTimeToQuit{200};

bool waitForInput(int channel, Clock::time_point deadline) {
  for (pollfd watched{channel, POLLIN, 0};;) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    if (left <= 0) return false;
    if (poll(&watched, 1, static_cast<int>(left)) > 0) return true;
  }
}

double secondsOf(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

void GtpProgram::start() {
  // A socket pair rather than pipes: writing to a dead program can then fail without a signal.
  std::array<int, 2> ends{};
  const pid_t child = socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0 ? fork() : -1;
  if (child < 0) throw CommandError("cannot start " + command_ + ": " + std::strerror(errno));
  if (child == 0) {
    setpgid(0, 0);
    dup2(ends[1], STDIN_FILENO);
    dup2(ends[1], STDOUT_FILENO);
    for (const int end : ends) close(end);
    execl("/bin/sh", "sh", "-c", command_.c_str(), nullptr);
    _exit(127);
  }
  // Both sides set the group, since either may run first.
  setpgid(child, child);
  close(ends[1]);
  fcntl(ends[0], F_SETFD, FD_CLOEXEC);
  process_ = child;
  channel_ = ends[0];
}

void GtpProgram::stop() {
  if (!isRunning()) return;
  constexpr std::string_view kQuit = "quit\n";
  send(channel_, kQuit.data(), kQuit.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  shutdown(channel_, SHUT_WR);
  const auto deadline = Clock::now() + kTimeToQuit;
  std::array<char, 4096> ignored{};
  while (waitForInput(channel_, deadline) && read(channel_, ignored.data(), ignored.size()) > 0) continue;
  kill(-process_, SIGKILL);
  rusage usage{};
  wait4(process_, nullptr, 0, &usage);
  processorSeconds_ += secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime);
  close(channel_);
  process_ = 0;
  unread_.clear();
}

std::expected<std::string, std::string> GtpProgram::readResponse() {
  const auto deadline = Clock::now() + patience_;
  while (true) {
    unread_.erase(0, unread_.find_first_not_of('\n'));
    if (!unread_.empty() && unread_.front() != '=' && unread_.front() != '?') {
      return std::unexpected("wrote \"" + excerpt(unread_) + "\", which is not GTP,");
    }
    if (const std::size_t end = unread_.find("\n\n"); end != std::string::npos) {
      std::string response = unread_.substr(0, end);
      unread_.erase(0, end);
      return response;
    }
    if (unread_.size() > kLongestResponse) return std::unexpected("wrote without end");
    if (!waitForInput(channel_, deadline))
      return std::unexpected("was silent for " + std::to_string(patience_.count()) + " ms");
    std::array<char, 4096> buffer;
    const ssize_t count = read(channel_, buffer.data(), buffer.size());
    if (count <= 0) return std::unexpected("ended");
    for (const char letter : std::string_view(buffer.data(), count)) {
      if (letter != '\r') unread_ += letter;
    }
  }
}

std::expected<std::string, std::string> GtpProgram::ask(const std::string& question) {
  if (!isRunning()) start();
  const std::string line = question + '\n';
  // If this fails, reading says why.
  send(channel_, line.data(), line.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  const auto response = readResponse();
  if (!response) {
    stop();
    return std::unexpected(response.error() + " after \"" + question + '"');
  }
  std::string text(trim(std::string_view(*response).substr(1)));
  if (response->front() == '?') return std::unexpected("refused \"" + question + "\": " + excerpt(text));
  return text;
}

}  // namespace reversi
