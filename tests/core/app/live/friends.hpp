#pragma once

#include <array>

#include "core/app/play_helpers.hpp"

namespace reversi {

inline std::string fragmentOf(const std::string& link) { return link.substr(link.find('#')); }

/// Three browsers and a broker. Ann has invited, as Black.
struct Friends {
  explicit Friends(const Setup& setup = {}, bool brokerIsUp = true) {
    for (const int index : {1, 2}) {
      browsers[index].broker = browsers[0].broker;
      browsers[index].loads = 1000 * index;
    }
    broker().up = brokerIsUp;
    ann.emplace(browsers[0]);
    (*ann)->context.changeSettings([](Settings& settings) { settings.playerName = "Ann"; });
    (*ann)->play.live().invite(setup);
    settle();
    invitation = fragmentOf((*ann)->play.live().invitationLink());
  }
  FakeBroker& broker() { return *browsers[0].broker; }
  void settle() {
    for (bool busy = true; std::exchange(busy, false);) {
      for (FakeBrowser& browser : browsers) {
        for (FakeTab* tab : browser.tabs) busy = tab->step() || busy;
      }
    }
  }
  void join(const std::string& fragment) {
    bo.emplace(browsers[1], fragment);
    settle();
    (*bo)->play.live().join();
    settle();
  }
  void play(FakeTab& tab, std::string_view square) {
    place(tab, square);
    settle();
  }
  void act(FakeTab& tab, live::Act::Kind kind) {
    tab->play.live().act(kind);
    settle();
  }

  std::array<FakeBrowser, 3> browsers;
  std::optional<FakeTab> ann;
  std::optional<FakeTab> bo;
  std::string invitation;
};

}  // namespace reversi
