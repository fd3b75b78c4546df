#pragma once

#include <functional>
#include <map>

#include "app/app.hpp"
#include "support/support.hpp"

namespace reversi {

class FakeStore : public KeyValueStore {
 public:
  std::optional<std::string> read(const std::string& key) const override;
  bool write(const std::string& key, const std::string& value) override;
  void remove(const std::string& key) override { values.erase(key); }
  std::vector<std::string> keys() const override;

  std::map<std::string, std::string> values;
  bool full = false;
};

/// What the tabs of one browser share.
struct FakeBrowser {
  FakeStore store;
  Milliseconds time = 0;
  std::uint64_t loads = 0;
  int cores = 2;
};

/// The application in one tab, with the test playing the platform's part.
class FakeTab {
 public:
  explicit FakeTab(FakeBrowser& browser, const std::string& fragment = "");

  App* operator->() { return &*app_; }

  void reload(const std::string& fragment = "");
  void navigate(const std::string& fragment);
  /// Lets time pass, running each timer as it falls due.
  void wait(Milliseconds duration);

  void send(std::string_view type, std::vector<Json::Field> fields = {});
  /// The effects of this type since it was last asked for.
  std::vector<Json> take(std::string_view type);
  void answer(const Json& question, const Json& value);
  std::vector<Request> takeSearches();
  void reply(const Reply& reply);

  /// All the notices, in English.
  std::string notices();

  FakeStore tabStore;

 private:
  Moment moment() const;

  FakeBrowser& browser_;
  std::optional<App> app_;
  std::vector<Json> effects_;
};

}  // namespace reversi
