#include "app/train/training_material.hpp"

namespace reversi {

template <typename Item>
void TrainingMaterial::load(File& file, std::vector<Item>& items,
                            std::expected<std::vector<Item>, Message> (*read)(std::string_view)) {
  if (file.awaited || !items.empty()) return;
  file.awaited = true;
  file.trouble.reset();
  mailbox_.ask("loadAsset", {{"name", file.name}}, [&file, &items, read](const Json& answer) {
    file.awaited = false;
    const auto text = answer["value"].string();
    auto loaded = text ? read(*text) : std::unexpected(Message("train.load.connection"));
    if (loaded) {
      items = std::move(*loaded);
    } else {
      file.trouble = Message(file.failureKey).with("reason", loaded.error());
    }
  });
}

void TrainingMaterial::fetch() {
  load(lessonFile_, lessons_, coach::readLessons);
  load(puzzleFile_, puzzles_, coach::readPuzzles);
}

}  // namespace reversi
