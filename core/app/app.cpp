#include "app/app.hpp"

namespace reversi {

App::App(Platform platform) : context(std::move(platform)), play(context) {}

}  // namespace reversi
