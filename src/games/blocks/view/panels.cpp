#include "games/blocks/view/panels.hpp"

#include "games/blocks/art/cells.hpp"
#include "games/blocks/art/scenery.hpp"

namespace quarters::blocks {

void draw_fitted(gfx::Canvas& canvas, std::string_view text, Vec2 centre, double width,
                 gfx::TextStyle style) {
  const double wanted = canvas.text_width(text, style.size, style.tabular);
  if (wanted > width) style.size *= width / wanted;
  style.align = gfx::Align::centre;
  canvas.text(text, centre, style);
}

Rect Panels::plate(const Rect& area, std::string_view heading) const {
  draw_plate(canvas_, theme_, canvas_.snapped(area), 0.35 * cell_);
  if (heading.empty()) return area;
  const double size = std::min(heading_size(), 0.25 * area.height);
  draw_fitted(canvas_, heading, {area.centre().x, area.y + 1.1 * size}, area.width - 6,
              {.size = size, .color = theme_.dim_text});
  return {area.x, area.y + 1.6 * size, area.width, area.height - 1.6 * size};
}

void Panels::hold(const Rect& area, std::string_view heading, const Player& player) const {
  if (area.empty()) return;
  const Rect room = plate(area, heading);
  if (player.hold)
    draw_piece_at(canvas_, theme_, *player.hold, room.centre(), room.width / 5, player.has_held);
}

void Panels::next(const Rect& area, std::string_view heading, const Player& player, Rules rules) const {
  if (area.empty()) return;
  const Rect room = plate(area, heading);
  // The first has a larger share of the height.
  const double share = room.height / (rules == Rules::modern ? 5.4 : 1.3);
  for (std::size_t index = 0; index < player.next.size(); ++index) {
    const double y = index == 0 ? 0.65 : 0.8 + static_cast<double>(index);
    draw_piece_at(canvas_, theme_, kind_of(player.next[index]), {room.centre().x, room.y + y * share},
                  room.width / (index == 0 ? 5 : 6.4));
  }
}

void Panels::figure(const Rect& area, const Readout& readout, gfx::Color color) const {
  const Rect room = plate(area, readout.name);
  draw_fitted(canvas_, readout.value, room.centre() - Vec2{0, 0.06 * cell_}, room.width - 0.5 * cell_,
              {.size = room.height * 0.56, .color = color, .tabular = true});
  if (!readout.progress) return;
  const double thickness = std::max(0.09 * cell_, 2.0);
  Rect track = canvas_.snapped(
      Rect{area.x + 0.4 * cell_, area.bottom() - 2.4 * thickness, area.width - 0.8 * cell_, thickness});
  canvas_.rect(track, theme_.text.faded(0.12));
  track.width *= saturate(*readout.progress);
  canvas_.rect(track, theme_.highlight);
}

void Panels::figures(const Rect& area, std::span<const Readout> readouts) const {
  if (area.empty()) return;
  const auto count = static_cast<double>(readouts.size());
  const double gap = 0.22 * cell_;
  const bool is_row = area.width > area.height;
  const Vec2 step = is_row ? Vec2{(area.width + gap) / count, 0} : Vec2{0, 2.5 * cell_ + gap};
  Rect place = is_row ? Rect{area.x, area.y, step.x - gap, area.height}
                      : Rect{area.x, area.bottom() + gap - count * step.y, area.width, step.y - gap};
  for (const Readout& readout : readouts) {
    figure(place, readout, theme_.text);
    place = place.moved(step);
  }
}

void Panels::small_well(const Rect& area, const Player& player, std::string_view note,
                        gfx::Color color) const {
  const double foot = 1.5 * heading_size();
  draw_well_in(canvas_, theme_, player, {area.x, area.y, area.width, area.height - foot});
  this->note({area.x, area.bottom() - foot, area.width, foot}, note, color);
}

void Panels::note(const Rect& area, std::string_view text, gfx::Color color) const {
  draw_fitted(canvas_, text, area.centre(), area.width, {.size = 1.12 * heading_size(), .color = color});
}

}  // namespace quarters::blocks
