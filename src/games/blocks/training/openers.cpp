#include "games/blocks/training/openers.hpp"

#include "core/content.hpp"
#include "core/setup_file.hpp"
#include "games/blocks/position/position.hpp"
#include "games/blocks/sim/sim.hpp"
#include "games/blocks/sim/wanted.hpp"

namespace quarters::blocks {
namespace {

Setup reseeded(Setup setup, std::int64_t seed) {
  setup.seed = seed;
  setup.daily.clear();
  return setup;
}

}  // namespace

std::span<const Opener> openers() {
  static const std::vector<Opener> all = [] {
    std::vector<Opener> found;
    for (const EmbeddedFile& file : content_under("blocks/opener-")) {
      // As in "opener-1-tki.json".
      const std::string_view id = file.name.substr(file.name.rfind('-') + 1);
      found.push_back({std::string(id.substr(0, id.find('.'))), read_setup<Sim>(file.bytes, file.name)});
    }
    return found;
  }();
  return all;
}

const Opener* opener_of(const Setup& setup) {
  if (!setup.drills(Drill::Type::opener) || !setup.board.empty()) return nullptr;
  const Drill mirrored = mirrored_opener(setup).drill;
  for (const Opener& opener : openers()) {
    if (opener.setup.drill == setup.drill || opener.setup.drill == mirrored) return &opener;
  }
  return nullptr;
}

Setup mirrored_opener(Setup setup) {
  mirror_position(setup);
  Setup of_page;
  for (Drill::Page& page : setup.drill.pages) {
    of_page.board = std::move(page);
    mirror_position(of_page);
    page = std::move(of_page.board);
  }
  return setup;
}

OpenerMaker::OpenerMaker(Setup opener, std::int64_t seed) : setup_(reseeded(std::move(opener), seed)) {}

std::optional<Setup> OpenerMaker::search() {
  const std::optional<OpenerQueue> queue = finder_.work();
  if (!queue) return std::nullopt;
  Setup setup = setup_;
  if (queue->letters.empty()) return setup;
  setup.queue = queue->letters;
  setup.hold.reset();
  return setup;
}

std::vector<std::string> opener_picture(const Setup& setup) {
  BoardRows rows = setup.board;
  const Well first(setup.drill.pages.front());
  for (int y = first.skyline(); y < Well::height; ++y) {
    for (int x = 0; x < Well::width; ++x) {
      if (first.is_filled({x, y})) set_letter(rows, {x, y}, letter_for(first.at({x, y})));
    }
  }
  return rows;
}

}  // namespace quarters::blocks
