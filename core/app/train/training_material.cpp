#include "app/train/training_material.hpp"

namespace reversi {

template <typename Item>
void TrainingMaterial::load(const std::string& name, const char* failureKey, std::vector<Item>& items,
                            std::expected<std::vector<Item>, Message> (*read)(std::string_view)) {
  if (!items.empty()) return;
  download(name, failureKey, [&items, read](std::string_view text) -> std::optional<Message> {
    auto loaded = read(text);
    if (!loaded) return loaded.error();
    items = std::move(*loaded);
    return std::nullopt;
  });
}

void TrainingMaterial::download(const std::string& name, const char* failureKey, Taker take) {
  Download& file = downloads_[name];
  if (file.awaited) return;
  file.awaited = true;
  ++awaited_;
  file.ticket = files_.loadAsset(name, [this, &file, failureKey, take = std::move(take)](const auto& text) {
    file.awaited = false;
    --awaited_;
    const std::optional<Message> fault = text ? take(*text) : Message("train.load.connection");
    if (fault && !trouble_) trouble_ = Message(failureKey).with("reason", *fault);
    onLoaded();
  });
}

void TrainingMaterial::fetch(coach::Day today) {
  trouble_.reset();
  load("lessons.json", "train.load.lessons", lessons_, coach::readLessons);
  load("course.json", "train.load.lessons", units_, coach::readCourse);
  load(coach::kIndexFile, "train.load.puzzles", index_, coach::readIndex);
  fetchProblems(coach::dailyFile(coach::dailyPlace(today).file));
}

void TrainingMaterial::fetchRated(int part) { fetchProblems(coach::ratedFile(part)); }

void TrainingMaterial::fetchEndgames() {
  load(coach::kEndgamesFile, "train.load.puzzles", puzzles_, coach::readPuzzles);
}

void TrainingMaterial::fetchProblems(const std::string& name) {
  load(name, "train.load.puzzles", problems_[name], coach::readProblems);
}

const std::vector<coach::Problem>* TrainingMaterial::problemsOf(const std::string& name) const {
  const auto found = problems_.find(name);
  return found == problems_.end() || found->second.empty() ? nullptr : &found->second;
}

const coach::Problem* TrainingMaterial::daily(coach::Day day) const {
  const coach::DailyPlace place = coach::dailyPlace(day);
  const auto* problems = problemsOf(coach::dailyFile(place.file));
  return problems == nullptr ? nullptr : &(*problems)[place.index % problems->size()];
}

}  // namespace reversi
