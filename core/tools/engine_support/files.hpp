#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/evaluation/weights.hpp"

// Where the commands find and keep the engine's files. Failures throw CommandError with the cause.
namespace reversi {

/// "8.bin" or "anti.bin".
std::string weightsFileName(Rules rules);

/// The folder that REVERSI_WEIGHTS names, or else the one that came with the program.
std::filesystem::path weightsFolder();

std::string readFile(const std::filesystem::path& path, std::size_t mostBytes = std::size_t{256} << 20);
Weights readWeights(const std::filesystem::path& path, Rules rules);

/// Replaces the file in one step, so that an interruption never leaves half of one.
void writeFile(const std::filesystem::path& path, std::string_view bytes);
void appendToFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace reversi
