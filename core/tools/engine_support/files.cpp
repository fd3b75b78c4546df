#include "tools/engine_support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "tools/cli/input.hpp"

#if defined(__EMSCRIPTEN__)
#include <emscripten.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace reversi {
namespace {

namespace fs = std::filesystem;

fs::path programFolder() {
#if defined(__EMSCRIPTEN__)
  return emscripten_run_script_string("__dirname");
#elif defined(__APPLE__)
  std::array<char, 4096> path{};
  std::uint32_t length = path.size();
  _NSGetExecutablePath(path.data(), &length);
  return fs::weakly_canonical(path.data()).parent_path();
#else
  std::error_code unknown;
  return fs::read_symlink("/proc/self/exe", unknown).parent_path();
#endif
}

std::string chosenWeightsFolder() {
#if defined(__EMSCRIPTEN__)
  // Emscripten's getenv knows nothing of Node's environment.
  return emscripten_run_script_string("process.env.REVERSI_WEIGHTS ?? ''");
#else
  const char* chosen = std::getenv("REVERSI_WEIGHTS");
  return chosen != nullptr ? chosen : "";
#endif
}

}  // namespace

std::string weightsFileName(Rules rules) { return rules.name() + ".bin"; }

fs::path weightsFolder() {
  if (std::string chosen = chosenWeightsFolder(); !chosen.empty()) return chosen;
  fs::path beside = programFolder() / "weights";
  fs::path installed = (programFolder() / INSTALLED_WEIGHTS).lexically_normal();
  if (fs::is_directory(beside)) return beside;
  if (fs::is_directory(installed)) return installed;
  throw CommandError("the engine's weights are in neither " + beside.string() + " nor " + installed.string() +
                     "; set REVERSI_WEIGHTS to their folder");
}

std::string readFile(const fs::path& path, std::size_t mostBytes) {
  std::stringstream unused;
  Console noConsole{unused, unused, unused};
  return readInput(path.string(), noConsole, mostBytes);
}

Weights readWeights(const fs::path& path, Rules rules) {
  auto weights = Weights::decode(rules.size(), readFile(path));
  if (!weights) throw CommandError("cannot use " + path.string() + ": " + weights.error());
  if (weights->rules() != rules) throw CommandError("cannot use " + path.string() + ": it is for another variant");
  return std::move(*weights);
}

void writeFile(const fs::path& path, std::string_view bytes) {
  const fs::path partial = path.string() + ".partial";
  std::ofstream file(partial, std::ios::binary);
  file << bytes;
  file.close();
  std::error_code error;
  if (file) fs::rename(partial, path, error);
  if (!file || error) throw CommandError("cannot write " + path.string());
}

void appendToFile(const fs::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary | std::ios::app);
  file << bytes << std::flush;
  if (!file) throw CommandError("cannot write " + path.string());
}

}  // namespace reversi
