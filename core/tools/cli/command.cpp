#include "tools/cli/command.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "text/strings.hpp"

namespace reversi {
namespace {

constexpr int kFailure = 1;
constexpr int kBadUsage = 2;

constexpr std::array kHeadings{"Playing and studying", "Measuring engines",
                               "Making the project's own weights, books and puzzles"};

struct Entry {
  std::string summary;
  std::function<std::unique_ptr<Command>()> make;
};

/// In the order of --help: by group, and then by name.
std::map<std::pair<CommandGroup, std::string>, Entry>& registry() {
  static std::map<std::pair<CommandGroup, std::string>, Entry> entries;
  return entries;
}

void declareNumber(CLI::App& parser, const Options::Option& option) {
  // CLI11 would read "010" as octal.
  const auto decimal = [](std::string text) {
    return text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
  };
  CLI::Option* number = parser.add_option_function<std::uint64_t>(option.name, option.takeNumber, option.help);
  number->type_name(option.valueName)->required(option.required)->transform(decimal);
  number->check(CLI::Range(option.least, option.most).description(""));
  if (!option.choices.empty()) number->check(CLI::IsMember(option.choices));
}

void declareOption(CLI::App& parser, const Options::Option& option) {
  if (option.takeNumber) return declareNumber(parser, option);
  if (option.valueName.empty()) {
    parser.add_flag_callback(option.name, [read = option.read] { read(""); }, option.help);
    return;
  }
  const auto read = [option](const std::string& text) {
    try {
      option.read(text);
    } catch (const CommandError& error) {
      throw CLI::ValidationError(option.name + " '" + excerpt(text) + "'", error.what());
    }
  };
  parser.add_option_function<std::string>(option.name, read, option.help)
      ->type_name(option.valueName)
      ->required(option.required);
}

}  // namespace

bool registerCommand(std::string name, std::string summary, CommandGroup group,
                     std::function<std::unique_ptr<Command>()> make) {
  return registry().emplace(std::pair(group, std::move(name)), Entry{std::move(summary), std::move(make)}).second;
}

int runProgram(std::vector<std::string> arguments, Console& console) {
  CLI::App parser("Reversi: play and study the game of Othello on boards from 6x6 to 16x16.", "reversi");
  parser.set_version_flag("--version", "reversi " REVERSI_VERSION);
  parser.require_subcommand(0, 1);

  std::map<std::string, std::unique_ptr<Command>> commands;
  for (const auto& [key, entry] : registry()) {
    const auto& [group, name] = key;
    Options options;
    commands.emplace(name, entry.make()).first->second->declare(options);
    CLI::App* subcommand = parser.add_subcommand(name, entry.summary)->group(kHeadings[std::to_underlying(group)]);
    for (const auto& option : options.all()) declareOption(*subcommand, option);
  }

  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    parser.parse(arguments);
    if (parser.get_subcommands().empty()) {
      console.err << parser.help();
      return kBadUsage;
    }
    const int status = commands.at(parser.get_subcommands().front()->get_name())->run(console);
    if (!console.out.flush()) throw CommandError("cannot write to standard output");
    return status;
  } catch (const CLI::ParseError& error) {
    return parser.exit(error, console.out, console.err) == 0 ? 0 : kBadUsage;
  } catch (const std::exception& error) {
    console.err << "reversi: " << error.what() << '\n';
    return kFailure;
  }
}

}  // namespace reversi
