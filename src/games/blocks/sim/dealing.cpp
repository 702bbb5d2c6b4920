#include "games/blocks/sim/dealing.hpp"

namespace quarters::blocks {
namespace {

char any_letter(Random& random) {
  return kind_letters[static_cast<std::size_t>(random.below(kind_letters.size()))];
}

char from_bag(std::string& bag, int sets, Random& random) {
  if (bag.empty()) {
    for (int set = 0; set < sets; ++set) bag += kind_letters;
    for (int last = static_cast<int>(bag.size()) - 1; last > 0; --last)
      std::swap(bag[static_cast<std::size_t>(last)], bag[static_cast<std::size_t>(random.below(last + 1))]);
  }
  const char letter = bag.back();
  bag.pop_back();
  return letter;
}

char unlike_recent(std::string& recent, Random& random) {
  constexpr int most_draws = 6;
  constexpr std::size_t remembered = 4;
  char letter = any_letter(random);
  for (int draw = 1; draw < most_draws && recent.find(letter) != std::string::npos; ++draw)
    letter = any_letter(random);
  if (recent.size() == remembered) recent.erase(0, 1);
  recent += letter;
  return letter;
}

bool can_deal(const Setup& setup, const Player& player) {
  return !setup.has_last_piece() || static_cast<std::size_t>(player.dealt) < setup.queue.size();
}

char deal(const Setup& setup, Player& player) {
  const auto index = static_cast<std::size_t>(player.dealt++);
  if (index < setup.queue.size()) return setup.queue[index];
  switch (static_cast<Randomiser>(setup.setting(Setting::randomiser))) {
    case Randomiser::bag: return from_bag(player.bag, 1, player.piece_random);
    case Randomiser::double_bag: return from_bag(player.bag, 2, player.piece_random);
    case Randomiser::history: return unlike_recent(player.bag, player.piece_random);
    case Randomiser::uniform: break;
  }
  return any_letter(player.piece_random);
}

}  // namespace

void fill_previews(const Setup& setup, Player& player) {
  while (std::ssize(player.next) < setup.setting(Setting::previews) && can_deal(setup, player))
    player.next += deal(setup, player);
}

bool has_coming_piece(const Setup& setup, const Player& player) {
  return !player.next.empty() || can_deal(setup, player);
}

Kind take_coming(const Setup& setup, Player& player) {
  if (player.next.empty()) return kind_of(deal(setup, player));
  const Kind kind = kind_of(player.next.front());
  player.next.erase(0, 1);
  fill_previews(setup, player);
  return kind;
}

Kind coming_kind(const Setup& setup, Player player) { return take_coming(setup, player); }

}  // namespace quarters::blocks
