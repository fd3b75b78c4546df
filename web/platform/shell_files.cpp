#include "platform/shell_files.hpp"

namespace reversi {

Ticket ShellFiles::read(int handle, std::int64_t offset, int length, Answer<std::string> bytes) {
  return shell_.askForBytes("readFile", {{"handle", handle}, {"offset", offset}, {"length", length}}, std::move(bytes));
}

Ticket ShellFiles::loadAsset(const std::string& name, Answer<std::string> bytes) {
  return shell_.askForBytes("loadAsset", {{"name", name}}, std::move(bytes));
}

void ShellFiles::beginDownload(const std::string& name) { shell_.send("beginDownload", {{"name", name}}); }

void ShellFiles::addToDownload(const std::string& name, const std::string& text) {
  shell_.send("addToDownload", {{"name", name}, {"text", text}});
}

void ShellFiles::finishDownload(const std::string& name) { shell_.send("finishDownload", {{"name", name}}); }

}  // namespace reversi
