#pragma once

#include <sys/types.h>

#include <chrono>
#include <expected>
#include <string>

namespace reversi {

/// A GTP program, started by a shell command when it is first asked something. One that dies, stays silent or talks
/// nonsense is stopped, and the next question starts it again.
class GtpProgram {
 public:
  GtpProgram(std::string command, std::chrono::milliseconds patience)
      : command_(std::move(command)), patience_(patience) {}
  GtpProgram(const GtpProgram&) = delete;
  GtpProgram& operator=(const GtpProgram&) = delete;
  ~GtpProgram() { stop(); }

  /// The answer's text, or what went wrong, such as `refused "play b a1": illegal move`.
  std::expected<std::string, std::string> ask(const std::string& question);
  /// Ends it and whatever it started.
  void stop();

  const std::string& command() const { return command_; }
  bool isRunning() const { return process_ != 0; }
  /// The processor time of every run that has been stopped, start-up included.
  double processorSeconds() const { return processorSeconds_; }

 private:
  void start();
  std::expected<std::string, std::string> readResponse();

  std::string command_;
  std::chrono::milliseconds patience_;
  pid_t process_ = 0;
  /// Its standard input and output.
  int channel_ = -1;
  std::string unread_;
  double processorSeconds_ = 0;
};

}  // namespace reversi
