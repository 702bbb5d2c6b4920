#pragma once

#include "games/tether/bot/planner.hpp"

namespace quarters::tether {

// Bends a route until the whole string clears the walls: drags the string along it, pushes it away from
// wherever the string came too close, and repeats. It asks for less room with each pass.
class Shaper {
 public:
  Shaper(const Sim& from, const DistanceField& distances, const Route& route);

  // Does a little of a pass, and returns whether there will be no more.
  bool advance(Effort& effort);
  const Route& route() const { return route_; }
  // The route at full speed, as of the last pass.
  const std::vector<Move>& moves() const { return moves_; }
  // The tightest place, if the string does not fit there.
  std::optional<Trouble> trouble() const;

 private:
  // What the string asks of a waypoint.
  struct Push {
    Vec2 by;
    // How far along the route to either side the head's line bears on the point that asked.
    double spread = 0;
  };

  double wanted_room() const;
  void begin_pass();
  void drag(Effort& effort);
  void note_squeeze(std::size_t point, double room, Effort& effort);
  bool is_settled();
  void spread_pushes(std::size_t index, Effort& effort);
  void shift(std::size_t index, Effort& effort);

  const Sim& from_;
  const DistanceField& distances_;
  Route route_;
  // Neighbouring points leave almost the same trail, so only these are watched.
  std::vector<std::size_t> watched_;

  enum class Phase { smoothing, dragging, spreading, shifting };
  Phase phase_ = Phase::smoothing;
  int smoothings_ = 0;
  int passes_ = 0;
  // The waypoint that the phase has come to.
  std::size_t cursor_ = 0;

  Walker walker_;
  String string_;
  std::vector<Move> moves_;
  std::vector<Push> pushes_;
  std::vector<Vec2> shifts_;
  std::vector<double> weights_;
  double least_room_ = 0;
  Trouble tightest_;
  // How far into walls the string went in all, in this pass and in the best.
  double overlap_ = 0;
  double least_overlap_ = 0;
  int best_pass_ = 0;
};

}  // namespace quarters::tether
