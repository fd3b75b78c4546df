#include "rules/square.hpp"
#include "text/strings.hpp"
#include "tools/cli/command.hpp"

namespace reversi {

Options::Option& Options::add(std::string name, std::string valueName, std::string help, Reader read) {
  return options_.emplace_back(Option{std::move(name), std::move(valueName), std::move(help), std::move(read)});
}

Options::Option& Options::flag(std::string name, std::string help, bool& target) {
  return add(std::move(name), "", std::move(help), [&target](const std::string&) { target = true; });
}

Options::Option& Options::text(std::string name, std::string valueName, std::string help, std::string& target) {
  return add(std::move(name), std::move(valueName), std::move(help),
             [&target](const std::string& text) { target = text; });
}

Options::Option& Options::size(std::string help, std::optional<int>& target) {
  Option& option = number("--size", std::move(help), target, kBoardSizes.front(), kMaxSize);
  option.choices.assign(kBoardSizes.begin(), kBoardSizes.end());
  return option;
}

Options::Option& Options::seed(std::optional<std::uint64_t>& target) {
  return number("--seed", "Makes random choices repeatable", target, 0, UINT64_MAX);
}

Options::Option& Options::player(std::string name, std::string help, std::optional<Seat>& target) {
  return add(std::move(name), "WHO", std::move(help), [&target](const std::string& text) {
    target = Seat::parse(lowerCase(text));
    if (!target) throw CommandError("expected human, random, a level from 1 to 10, or max");
  });
}

}  // namespace reversi
