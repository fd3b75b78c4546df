#include "engine/engine.hpp"

#include "engine/evaluation/weights.hpp"
#include "engine/levels.hpp"
#include "engine/opening.hpp"
#include "engine/search/root.hpp"

namespace reversi {
namespace {

std::string faultOf(const Request& request) {
  const Position& position = request.position;
  if (position.legalMoves().empty()) return position.isOver() ? "the game is over" : "the side to move must pass";
  if (request.compare && position.whyIllegal(*request.compare)) return request.compare->name() + " is not a legal move";
  if (request.lineCount < 1) return "at least one line must be asked for";
  if (request.level < Level::random() || request.level > Level::max()) return "there is no such level";
  return "";
}

/// A small search is quicker in a small table, which stays in the processor's cache.
std::size_t tableBytesFor(const Limits& limits, int empties, std::size_t most) {
  constexpr std::size_t kSmall = std::size_t{1} << 20;
  const bool shallow = limits.depth && *limits.depth <= 10 && (empties > limits.solveEmpties || empties <= 18);
  return shallow || (limits.nodes && *limits.nodes <= 200'000) ? std::min(kSmall, most) : most;
}

/// Of the moves that are the first one's mirror images, any may be played.
void pickTwin(Line& line, const std::vector<Symmetry>& symmetries, int size, Random& random) {
  const Symmetry symmetry = symmetries[random.below(static_cast<int>(symmetries.size()))];
  for (Square& square : line.moves) square = symmetry.apply(square, size);
}

}  // namespace

class Engine::State {
 public:
  explicit State(EngineOptions options) : options_(options), team_(std::make_shared<Team>(options.threads)) {}

  void setWeights(Weights weights) {
    searcher_.reset();
    weights_ = std::move(weights);
  }

  bool isReadyFor(const Request& request) const {
    return !usesWeights(request) || weights_.rules() == request.position.rules();
  }

  Reply answer(const Request& request, const SearchWatch& watch) {
    if (std::string fault = faultOf(request); !fault.empty()) return {.error = std::move(fault)};
    if (!isReadyFor(request)) return {.error = "the weights for this board size are not loaded"};
    const Position& position = request.position;
    Random random(request.seed);
    const bool plays = request.task == Task::Play;
    if (plays && request.level == Level::random()) return {.lines = {{.moves = {randomMove(position, random)}}}};
    if (plays && request.level == Level::max() && usesWeights(request)) {
      if (const auto advice = weights_.book.find(position)) {
        Line line{{advice->move}, {advice->centidiscs}};
        pickTwin(line, symmetriesOf(position), position.size(), random);
        return {.lines = {line}};
      }
    }
    prepareSearcher(request);
    if (request.task == Task::Opening) return {.lines = {balancedOpening(*searcher_, table_, position, random)}};
    return search(request, watch, random);
  }

 private:
  bool usesWeights(const Request& request) const { return needsWeights(request) && !options_.untrained; }

  void prepareSearcher(const Request& request) {
    const std::pair wanted{request.position.rules(), usesWeights(request)};
    if (searcher_ && searcherKind_ == wanted) return;
    searcher_ = Searcher::make(wanted.first, wanted.second ? &weights_ : nullptr, table_, team_);
    searcherKind_ = wanted;
    table_.startAfresh(0);
  }

  static RootOptions rootOptions(const Request& request, Random& random) {
    if (request.task == Task::Play && request.level < Level::max())
      return levelOptions(request.level, request.position, random);
    // A depth is asked for to get values of a known quality. Without one, only the strength matters.
    const Pruning pruning = request.limits.depth ? Pruning::Careful : Pruning::Bold;
    RootOptions options{.search = {.limits = request.limits, .pruning = pruning, .parallel = isParallel(request)},
                        .toPlay = request.task == Task::Play};
    if (request.task == Task::AllMoves) options.valued = request.position.legalMoves();
    if (request.task == Task::BestMove) options.lineCount = request.lineCount;
    if (request.task == Task::BestMove && request.compare) options.valued = {*request.compare};
    return options;
  }

  Reply search(const Request& request, const SearchWatch& watch, Random& random) {
    const Position& position = request.position;
    RootOptions options = rootOptions(request, random);
    options.search.stop = watch.stop;
    Reply reply{.id = request.id};
    options.onProgress = [&](const Progress& progress) {
      if (watch.onProgress) watch.onProgress(progress);
      if (!request.reportsProgress || !progress.percentProved) return;
      reply.percentProved = *progress.percentProved;
      if (watch.onReply) watch.onReply(reply);
    };
    const std::size_t bytes = tableBytesFor(options.search.limits, position.empties().count(), options_.tableBytes);
    const bool keepsTable = isParallel(request);
    if (!keepsTable) table_.startAfresh(bytes);

    RootSearch root(*searcher_, position, options);
    const bool forced = options.toPlay && position.legalMoves().count() == 1;
    const std::vector<Symmetry> symmetries = symmetriesOf(position);
    const auto noteEffort = [&] {
      const Budget& budget = searcher_->budget();
      reply.nodes = budget.nodes();
      reply.milliseconds = static_cast<int>(budget.milliseconds());
    };
    while (root.deepen()) {
      reply.lines = root.lines();
      if (Random same = random; options.toPlay) pickTwin(reply.lines.front(), symmetries, position.size(), same);
      reply.depth = root.depth();
      noteEffort();
      if (watch.onReply) watch.onReply(reply);
      if (forced) break;
      // Making a large table takes a moment, so a first move is offered before that.
      if (keepsTable && reply.depth == 1) table_.startNext(bytes);
    }
    noteEffort();
    return reply;
  }

  EngineOptions options_;
  Weights weights_;
  Table table_;
  std::shared_ptr<Team> team_;
  std::unique_ptr<Searcher> searcher_;
  /// Its rules, and whether it uses the weights.
  std::pair<Rules, bool> searcherKind_;
};

Engine::Engine(EngineOptions options) : state_(std::make_unique<State>(options)) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

std::expected<void, std::string> Engine::loadWeights(int size, std::string_view bytes) {
  auto weights = Weights::decode(size, bytes);
  if (!weights) return std::unexpected(weights.error());
  state_->setWeights(std::move(*weights));
  return {};
}

bool Engine::isReadyFor(const Request& request) const { return state_->isReadyFor(request); }

Reply Engine::search(const Request& request, const SearchWatch& watch) {
  Reply reply = state_->answer(request, watch);
  reply.id = request.id;
  reply.done = true;
  if (watch.onReply) watch.onReply(reply);
  return reply;
}

}  // namespace reversi
