#include "app/train/training_material.hpp"

namespace reversi {

template <typename Item>
void TrainingMaterial::load(File& file, std::vector<Item>& items,
                            std::expected<std::vector<Item>, Message> (*read)(std::string_view)) {
  if (file.awaited || !items.empty()) return;
  file.awaited = true;
  file.trouble.reset();
  file.loading = files_.loadAsset(file.name, [this, &file, &items, read](const auto& text) {
    file.awaited = false;
    auto loaded = text ? read(*text) : std::unexpected(Message("train.load.connection"));
    if (loaded) {
      items = std::move(*loaded);
    } else {
      file.trouble = Message(file.failureKey).with("reason", loaded.error());
    }
    onLoaded();
  });
}

void TrainingMaterial::fetch() {
  load(lessonFile_, lessons_, coach::readLessons);
  load(puzzleFile_, puzzles_, coach::readPuzzles);
}

}  // namespace reversi
