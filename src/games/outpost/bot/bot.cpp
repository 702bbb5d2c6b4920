#include "games/outpost/bot/bot.hpp"

#include "games/outpost/bot/brain.hpp"

namespace quarters::outpost {

Bot::Bot(const Setup& setup, int player) : brain_(std::make_unique<opponent::Brain>(setup, player)) {}

Bot::Bot(const Bot& other) : brain_(std::make_unique<opponent::Brain>(*other.brain_)) {}

Bot& Bot::operator=(const Bot& other) {
  if (this != &other) *brain_ = *other.brain_;
  return *this;
}

Bot::~Bot() = default;

std::vector<Command> Bot::think(const Sim& sim) { return brain_->think(sim); }

Style Bot::style() const { return brain_->plan().style; }

void Bot::describe(Fields& fields) { brain_->describe(fields); }

}  // namespace quarters::outpost
