#include "rules/square.hpp"
#include "text/strings.hpp"
#include "tools/cli/command.hpp"

namespace reversi {

std::optional<Rules> RulesChoice::named() const {
  if (variant.value_or(Variant::Standard) == Variant::Standard) return size;
  const Rules rules = Rules::of(*variant);
  if (size.value_or(rules.size()) != rules.size()) {
    throw CommandError("--variant " + rules.name() + " is played on size " + std::to_string(rules.size()) + " only");
  }
  return rules;
}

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

Options::Option& Options::variant(std::optional<Variant>& target) {
  const auto read = [&target](const std::string& text) {
    target = parseVariant(lowerCase(text));
    if (!target) throw CommandError("expected standard, anti or octagon");
  };
  return add("--variant", "NAME", "anti (8x8, the fewer discs win) or octagon (88 squares)", read);
}

void Options::rules(std::string sizeHelp, RulesChoice& target) {
  size(std::move(sizeHelp), target.size);
  variant(target.variant);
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
