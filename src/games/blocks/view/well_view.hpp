#pragma once

#include "games/blocks/play/controller.hpp"
#include "games/blocks/play/match_wording.hpp"
#include "games/blocks/view/callouts.hpp"
#include "games/blocks/view/effects.hpp"
#include "games/blocks/view/layout.hpp"

namespace quarters::blocks {

// One player's well, with all that happens in it and the plates beside it.
class WellView {
 public:
  WellView(const BlocksRun& run, int seat, const Controller& controller, const ViewContext& context);

  void hear(const Event& event);
  void announce(std::string words) { callouts_.announce(std::move(words)); }
  void proclaim(std::string words) { callouts_.proclaim(std::move(words)); }
  void animate(double seconds);
  // `backdrop` draws on the empty well, in units.
  void draw(gfx::Canvas& canvas, const SeatLayout& layout, double blend,
            const std::function<void()>& backdrop) const;

  // The level's colour, which turns to that of danger as the stack nears the top.
  gfx::Color accent() const;

 private:
  const Player& player() const { return run_.sim().player(seat_); }
  const Theme& theme() const { return controller_.theme(); }
  MatchWording wording() const { return {run_, context_.seats, context_.texts}; }
  void draw_plates(gfx::Canvas& canvas, const SeatLayout& layout) const;
  void draw_caption(gfx::Canvas& canvas, const SeatLayout& layout) const;
  void draw_notice(gfx::Canvas& canvas, const SeatLayout& layout) const;
  void draw_cells(gfx::Canvas& canvas, double blend) const;
  void draw_falling(gfx::Canvas& canvas, const Piece& piece) const;
  void draw_finish_line(gfx::Canvas& canvas) const;

  const BlocksRun& run_;
  int seat_;
  const Controller& controller_;
  const ViewContext& context_;
  Effects effects_;
  Callouts callouts_;
  // From 0 to 1.
  double danger_ = 0;
  double since_loss_ = 0;
  double since_level_ = 1;
  Heat heat_ = heat_of(run_.sim());
  int grade_ = grade_of(player().score);
};

}  // namespace quarters::blocks
