#include "tools/records/game_files.hpp"

#include <filesystem>
#include <ostream>

#include "notation/limits.hpp"
#include "notation/move_text.hpp"
#include "notation/record_reader.hpp"
#include "text/catalogue.hpp"
#include "text/strings.hpp"
#include "tools/cli/input.hpp"

namespace reversi {
namespace {

/// Adds the name files that lie beside a WTHOR file.
void addNameFiles(const std::string& path, Console& console, std::vector<std::string>& files) {
  std::error_code unreadable;
  const std::filesystem::path folder = std::filesystem::path(path).parent_path() / ".";
  for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
    const std::string name = lowerCase(entry.path().filename().string());
    if (name != "wthor.jou" && name != "wthor.trn" && name != "wth.jou" && name != "wth.trn") continue;
    files.push_back(readInput(entry.path().string(), console, kMostFileBytes));
  }
}

}  // namespace

void GameFiles::declare(Options& options) {
  options.text("file", "FILE", "Games in any format, or - for standard input", path_).required = true;
  options.size("The size of games that do not state one (default: the best fit)", size_);
  options.flag("--legal-part", "Also use a bad game, as far as it is legal", legalPart_);
}

int GameFiles::forEachGame(Console& console, const std::function<void(const Game&, int)>& use) const {
  std::vector<std::string> files;
  files.push_back(readInput(path_, console, kMostFileBytes));
  if (path_ != "-" && wthorFileKind(files.front()) == WthorFile::Games) addNameFiles(path_, console, files);
  RecordReader reader(std::move(files), size_);
  int status = 0;
  while (const auto game = reader.next()) {
    if (game->fault) {
      status = 1;
      console.err << "reversi: " << (game->file > 0 ? "name file: " : "") << english()(game->describeFault()) << '\n';
      const GameTree& legal = game->record.tree;
      if (legal.lineEnd() != GameTree::kRoot) {
        console.err << "  The legal part" << (legalPart_ ? "" : ", which --legal-part keeps") << ": "
                    << writeMoves(legal.movesTo(legal.lineEnd())) << '\n';
      }
    }
    if (!game->fault || (legalPart_ && game->hasLegalPart())) use(game->record, game->number);
  }
  return status;
}

}  // namespace reversi
