#pragma once

#include "games/outpost/control/card.hpp"
#include "games/outpost/control/notices.hpp"
#include "games/outpost/control/placement.hpp"
#include "games/outpost/control/run.hpp"
#include "games/outpost/stage/effects.hpp"

namespace quarters::outpost {

// Where an order is aimed. The pointer lasts until the next command or tick.
struct Aim {
  Vec2 place;
  const Thing* thing = nullptr;
  // Whether the order is queued after those that the units already have.
  bool queue = false;
};

// What a right click on the thing, or on the ground, tells the unit to do.
Verb verb_for(const Thing& unit, const Thing* target);
// Whether the place lies away from the enemies.
bool is_a_retreat(const Things& units, Things enemies, Vec2 place);
gfx::Color color_of(Verb verb);

// Turns what the player means into commands for the selection, and answers each with a mark and a sound.
// The answer comes at once, even if the command acts some ticks later. A refusal is told when it comes.
class Commander {
 public:
  Commander(OutpostRun& run, const Viewpoint& viewpoint, const ViewContext& context,
            const Selection& selection, Effects& effects, Notices& notices);

  // The card is empty for a spectator.
  std::vector<Option> card() const;
  // Carries it out, or makes it wait for an aim. With `shift` an order is queued, and a queue is filled.
  void choose(const Option& option, bool shift);
  // Takes back what is pending, or else leaves the page of buildings. Returns whether there was either.
  bool back_out();

  // What waits for an aim, for as long as the selection stays and can do it.
  std::optional<Option> pending() const;
  void aim_pending(const Aim& aim);
  // What was pending only so that more could be queued is done with.
  void end_queueing();
  // A finger first puts the ghost of a building somewhere, and then confirms it.
  void propose(Vec2 place) { choice_.proposal = place; }
  std::optional<Vec2> proposal() const { return pending() ? choice_.proposal : std::nullopt; }
  // Tells whether the pending building fits where it is aimed.
  Placement placement_for(KindId kind, const Aim& aim) const;

  // Whether the pending order, or else a right click, would rather have this than what overlaps it.
  bool is_meant_for(const Thing& thing) const;

  // Whatever suits the aim: move, gather, attack, repair, heal, enter, or set the rally point.
  void order(const Aim& aim);
  // Gives a command that needs no aim, with its sound.
  void press(const Command& command);

  // Points the place out to the team.
  void ping(Vec2 place);

  void hear(const Event& event);

  // The commands that have been given and have yet to act, oldest first. There are none without a delay.
  std::span<const Command> delayed() const;
  void forget_delayed();

 private:
  // What has been chosen on the card of one selection.
  struct Choice {
    int selection = 0;
    CardPage page = CardPage::orders;
    std::string pending;
    std::optional<Vec2> proposal;
    bool is_repeating = false;
  };

  Choice choice() const;
  void carry_out(const Option& option, bool shift);
  Things doers_of(const Option& option) const;
  const Thing& builder_for(KindId kind, Vec2 place) const;
  // These return whether a command was given, and has not been refused so far.
  bool build(KindId kind, const Aim& aim);
  bool send(Command command, const Aim& aim);
  bool send_regiments(Command command);
  bool rally(const Aim& aim);
  bool give(const Command& command);
  void acknowledge(Verb verb, const Rect& marked);
  Vec2 on_map(Vec2 place) const;

  OutpostRun& run_;
  const Sim& sim_;
  const Viewpoint& viewpoint_;
  const ViewContext& context_;
  const Selection& selection_;
  Effects& effects_;
  Notices& notices_;
  Choice choice_;
  OnceAFrame<std::vector<Option>> card_;
  bool refused_ = false;
  // Recent commands under a delay, and the tick in which each acts.
  std::vector<Command> given_;
  std::vector<int> due_ticks_;
};

}  // namespace quarters::outpost
