#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "game/seat.hpp"
#include "rules/rules.hpp"

namespace reversi {

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
};

/// Ends a command with its message on standard error and exit status 1.
class CommandError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What --size and --variant say.
struct RulesChoice {
  std::optional<int> size;
  std::optional<Variant> variant;

  /// None if they leave the rules open. Throws CommandError if they contradict each other.
  std::optional<Rules> named() const;
  Rules orDefault() const { return named().value_or(Rules()); }
};

/// Where a command declares its arguments. A name without dashes is positional.
class Options {
 public:
  /// Takes one value. It throws CommandError, saying what was expected, to refuse it.
  using Reader = std::function<void(const std::string&)>;

  struct Option {
    std::string name;
    std::string valueName;
    std::string help;
    Reader read;
    bool required = false;
    /// In place of `read`, for a number that CLI11 reads and holds to the range, and to the choices if there are any.
    std::function<void(std::uint64_t)> takeNumber;
    std::uint64_t least = 0;
    std::uint64_t most = UINT64_MAX;
    std::vector<std::uint64_t> choices;
  };

  /// The reference lasts until the next option is added.
  Option& add(std::string name, std::string valueName, std::string help, Reader read);
  Option& flag(std::string name, std::string help, bool& target);
  Option& text(std::string name, std::string valueName, std::string help, std::string& target);
  /// `Target` is an integer type, or an optional one.
  template <typename Target>
  Option& number(std::string name, std::string help, Target& target, std::uint64_t least, std::uint64_t most) {
    Option& option = add(std::move(name), "N", std::move(help), nullptr);
    option.takeNumber = [&target](std::uint64_t value) { target = value; };
    option.least = least;
    option.most = most;
    return option;
  }
  Option& size(std::string help, std::optional<int>& target);
  Option& variant(std::optional<Variant>& target);
  /// Both of those.
  void rules(std::string sizeHelp, RulesChoice& target);
  Option& seed(std::optional<std::uint64_t>& target);
  Option& player(std::string name, std::string help, std::optional<Seat>& target);

  const std::vector<Option>& all() const { return options_; }

 private:
  std::vector<Option> options_;
};

/// One subcommand of the reversi program.
class Command {
 public:
  virtual ~Command() = default;
  virtual void declare(Options& options) = 0;
  /// Returns the exit status.
  virtual int run(Console& console) = 0;
};

/// The heading under which --help lists a command.
enum class CommandGroup { Playing, Measuring, MakingAssets };

bool registerCommand(std::string name, std::string summary, CommandGroup group,
                     std::function<std::unique_ptr<Command>()> make);

/// At file scope: `const bool playRegistered = registerCommand<Play>("play", "Play a game");`
template <typename T>
bool registerCommand(std::string name, std::string summary, CommandGroup group = CommandGroup::Playing) {
  return registerCommand(std::move(name), std::move(summary), group, [] { return std::make_unique<T>(); });
}

/// Runs the command that the arguments name, and returns the exit status.
int runProgram(std::vector<std::string> arguments, Console& console);

}  // namespace reversi
