#pragma once

#include "games/outpost/stage/effects.hpp"
#include "games/outpost/view/card.hpp"
#include "games/outpost/view/notices.hpp"
#include "games/outpost/view/run.hpp"

namespace quarters::outpost {

// Where an order is aimed. The pointer lasts until the next command or tick.
struct Aim {
  Vec2 place;
  const Thing* thing = nullptr;
  // After the orders that the units already have.
  bool queue = false;
};

// Turns what the viewer means into commands for the selection, and answers each with a mark and a sound.
class Commander {
 public:
  Commander(OutpostRun& run, const ViewContext& context, const Selection& selection, Effects& effects,
            Notices& notices);

  // Empty for someone who only watches.
  std::vector<Option> card() const;
  // Carries it out, or makes it wait for a place.
  void choose(const Option& option);
  // What waits for a place, for as long as the selection can do it.
  std::optional<Option> pending() const;
  void drop_pending() { pending_.reset(); }
  void aim_pending(const Aim& aim);
  // Whatever suits the aim: move, gather, attack, repair, or set the rally point.
  void order(const Aim& aim);

  void hear(const Event& event);

 private:
  void order_units(const Aim& aim);
  void build(KindId kind, const Aim& aim);
  // Returns whether the rules took the command.
  bool give(const Command& command);
  void give_aimed(Verb verb, std::vector<int> units, const Aim& aim);
  Vec2 on_map(Vec2 place) const;

  OutpostRun& run_;
  const Sim& sim_;
  ViewContext context_;
  const Selection& selection_;
  Effects& effects_;
  Notices& notices_;
  std::optional<Option> pending_;
  bool refused_ = false;
};

}  // namespace quarters::outpost
