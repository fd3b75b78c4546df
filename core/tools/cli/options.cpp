#include <charconv>

#include "rules/square.hpp"
#include "text/strings.hpp"
#include "tools/cli/command.hpp"

namespace reversi {
namespace {

template <typename Integer>
std::optional<Integer> parseWhole(const std::string& text) {
  Integer value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace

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
  return add("--size", "N", std::move(help), [&target](const std::string& text) {
    target = parseInt(text);
    if (!isBoardSize(target.value_or(0))) throw CommandError("expected 6, 8, 10, 12, 14 or 16");
  });
}

Options::Option& Options::seed(std::optional<std::uint64_t>& target) {
  return add("--seed", "S", "Makes random choices repeatable", [&target](const std::string& text) {
    target = parseWhole<std::uint64_t>(text);
    if (!target) throw CommandError("expected a whole number from 0");
  });
}

Options::Option& Options::player(std::string name, std::string help, std::optional<Seat>& target) {
  return add(std::move(name), "WHO", std::move(help), [&target](const std::string& text) {
    target = Seat::parse(lowerCase(text));
    if (!target) throw CommandError("expected human, random, a level from 1 to 10, or max");
  });
}

std::int64_t Options::readNumber(const std::string& text, std::int64_t least, std::int64_t most) {
  const auto value = parseWhole<std::int64_t>(text);
  if (!value || *value < least || *value > most) {
    throw CommandError("expected a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return *value;
}

}  // namespace reversi
