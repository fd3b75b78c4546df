#include "app/router.hpp"

#include <algorithm>

namespace reversi {

void Router::open(const std::string& fragment) {
  published_ = fragment;
  corrects_ = true;
  for (const Route& route : routes_) {
    const std::string name = '#' + route.name;
    if (fragment != name && !fragment.starts_with(name + '/')) continue;
    route.goTo(fragment.substr(std::min(fragment.size(), name.size() + 1)));
    return context_.showTab(route.tab);
  }
  context_.showTab(routes_.front().tab);
  openLink_(fragment);
}

void Router::publish() {
  const Route& route = *std::ranges::find(routes_, context_.tab(), &Route::tab);
  const std::optional<std::string> address = route.address();
  if (!address) return;
  const std::string name = '#' + route.name;
  const std::string fragment = address->empty() ? name : name + '/' + *address;
  const std::string former = published_.empty() ? '#' + routes_.front().name : published_;
  const bool newEntry = !corrects_ && !(route.namesGames && former == name);
  corrects_ = false;
  if (fragment == former) return;
  published_ = fragment;
  context_.browser.setFragment(fragment, newEntry);
}

}  // namespace reversi
