#include "app/app.hpp"

#include "notation/study_link.hpp"

namespace reversi {
namespace {

ReviewController::Links reviewLinks(App& app) {
  return {.gameInPlay = [&app]() -> const OpenGame& { return app.play.open(); },
          .playOn = [&app](const Game& line, const Setup& setup) { app.play.playOn(line, setup); },
          .learn =
              [&app](const coach::Review& review, Color side, bool own) {
                // Training is for the standard game, whose habits a variant would only confuse.
                if (review.turns().front().position.rules().isStandard()) app.train.learnFrom(review, side, own);
              },
          .openImport = [&app] { app.games.importBox.open(); },
          .openLesson = [&app](coach::Theme theme) { app.train.openUnit(theme); },
          .repertoire = [&app]() -> const coach::Repertoire& { return *app.train.store().repertoire; },
          .prepare = [&app](Color side, const auto& lines) { app.train.prepare(side, lines); }};
}

void prepareImportedLines(App& app, Color side, const std::vector<coach::OpeningLine>& lines) {
  app.context.showTab(Tab::Train);
  app.train.goTo("openings");
  app.train.prepare(side, lines);
}

GamesController::Links gamesLinks(App& app) {
  return {.resume = [&app](const StoredGame& stored, const Fact& head) { app.play.show(stored, head); },
          .review = [&app](const StoredGame& stored, const Fact& head) { app.review.show(stored, head); },
          .prepare = [&app](Color side, const auto& lines) { prepareImportedLines(app, side, lines); }};
}

template <typename Controller>
Router::Route routeTo(Controller& controller, Tab tab, const char* name, bool namesGames) {
  return {tab, name, [&controller] { return controller.address(); },
          [&controller](const std::string& address) { controller.goTo(address); }, namesGames};
}

}  // namespace

App::App(Platform platform)
    : context(std::move(platform)),
      language(context),
      installation(context),
      rooms(context),
      play(context, rooms, [this] { review.reviewPlayedGame(); }),
      train(context, [this](Color side) { games.importBox.openForLines(side); }),
      review(context, reviewLinks(*this)),
      games(context, gamesLinks(*this)),
      router(context,
             {routeTo(play, Tab::Play, "play", true),
              routeTo(review, Tab::Review, "review", true),
              routeTo(train, Tab::Train, "train", false),
              {Tab::Games, "games"}},
             [this](const std::string& fragment) {
               isStudyLink(fragment) ? review.openLink(fragment) : play.openLink(fragment);
             }) {}

}  // namespace reversi
