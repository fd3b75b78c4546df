#include "platform/app_events.hpp"

#include "platform/shell.hpp"

namespace reversi {
namespace {

std::vector<OfferedFile> offeredFilesOf(const Json& array) {
  std::vector<OfferedFile> files;
  for (const Json& file : array.items()) {
    files.push_back({integerOf(file["handle"]), textOf(file["name"]), file["size"].integer().value_or(0)});
  }
  return files;
}

}  // namespace

bool deliverToApp(App& app, std::string_view type, const Json& event) {
  if (type == "start" || type == "fragmentChanged") {
    app.router.open(textOf(event["fragment"]), flagOf(event["ownEntry"]));
  } else if (type == "filesOffered") {
    app.games.importBox.offerFiles(offeredFilesOf(event["files"]));
  } else if (type == "textOffered") {
    app.games.importBox.offerText(textOf(event["text"]));
  } else if (type == "gamesChanged") {
    app.context.games.changedElsewhere(textsOf(event["keys"]));
  } else if (type == "profileChanged") {
    app.context.profile.changedElsewhere(textsOf(event["collections"]));
  } else if (type == "storageCleared") {
    app.games.storageWasCleared();
  } else if (type == "archiveReply") {
    app.context.archive.receive(event["reply"]);
  } else if (type == "archiveFailed") {
    app.context.archive.fail(textOf(event["cause"]));
  } else if (type == "engineReply") {
    app.context.engines.receive(integerOf(event["id"]), decodeReply(textOf(event["reply"])));
  } else if (type == "engineFailed") {
    app.context.engines.fail(integerOf(event["id"]), textOf(event["cause"]));
  } else if (type == "letter") {
    app.rooms.receive(textOf(event["room"]), {textOf(event["author"]), textOf(event["text"])});
  } else if (type == "reach") {
    app.rooms.setReached(textOf(event["room"]), flagOf(event["reached"]));
  } else if (type == "online") {
    app.context.engines.retryNow();
    app.train.retryLoading();
  } else if (type == "offlineState") {
    app.installation.setOfflineState(event["ready"].boolean() == true, integerOf(event["missingBytes"]));
  } else if (type == "gamesAtRisk") {
    app.games.warnOfEviction();
  } else if (type == "updateReady") {
    app.installation.offerUpdate();
  } else {
    return false;
  }
  return true;
}

}  // namespace reversi
