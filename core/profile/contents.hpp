#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "profile/profile.hpp"

namespace reversi {

/// The values of a whole collection by key, each decoded once, and kept in step with every change.
template <typename Value>
class Contents {
 public:
  using Values = std::map<std::string, Value, std::less<>>;
  /// None leaves the row out.
  using Decode = std::function<std::optional<Value>(const Row&)>;

  /// `onChange` is called after each change, and once the loading has ended.
  Contents(Profile& profile, const Collection& collection, Decode decode, std::function<void()> onChange)
      : decode_(std::move(decode)), onChange_(std::move(onChange)) {
    loading_ = profile.load(collection, [this](const auto& /*failure*/) {
      isLoaded_ = true;
      onChange_();
    });
    for (const auto& [key, row] : profile.held(collection).rows()) update(row);
    watching_ = profile.watch(collection, [this](const std::vector<const Row*>& changed) {
      for (const Row* row : changed) update(*row);
      if (isLoaded_) onChange_();
    });
  }
  Contents(Profile& profile, const CollectionOf<Value>& collection, std::function<void()> onChange)
      : Contents(
            profile, collection, [&collection](const Row& row) { return collection.read(row.value()); },
            std::move(onChange)) {}
  Contents(const Contents&) = delete;
  Contents& operator=(const Contents&) = delete;

  const Values& values() const { return values_; }
  /// Also after a failure, so that nobody waits for ever.
  bool isLoaded() const { return isLoaded_; }

 private:
  void update(const Row& row) {
    if (std::optional<Value> value = decode_(row)) {
      values_.insert_or_assign(row.key, std::move(*value));
    } else {
      values_.erase(row.key);
    }
  }

  Decode decode_;
  std::function<void()> onChange_;
  Values values_;
  bool isLoaded_ = false;
  Ticket loading_;
  Ticket watching_;
};

}  // namespace reversi
