#include "games/blocks/view/panels.hpp"

#include "core/text.hpp"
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

void draw_name(gfx::Canvas& canvas, std::string name, Vec2 centre, double width, gfx::TextStyle style) {
  constexpr double smallest = 9;
  // Names of a kind differ at their ends.
  constexpr std::size_t kept_end = 2;
  const std::u32string points = code_points(name);
  for (std::size_t kept = points.size(); kept > kept_end + 1 && canvas.text_width(name, smallest) > width;
       --kept) {
    name = format("{}…{}", utf8_of(points.substr(0, kept - kept_end - 1)),
                  utf8_of(points.substr(points.size() - kept_end)));
  }
  draw_fitted(canvas, name, centre, width, style);
}

void draw_wins(gfx::Canvas& canvas, const Theme& theme, int wins, int rounds, const Rect& area) {
  const double step = area.width / rounds;
  if (step < 0.45 * area.height) {
    return draw_fitted(canvas, format("{} / {}", wins, rounds), area.centre(), area.width,
                       {.size = 0.8 * area.height, .color = theme.highlight});
  }
  const double apart = std::min(step, area.height);
  for (int round = 0; round < rounds; ++round) {
    const Vec2 at = area.centre() + Vec2{(round - (rounds - 1) / 2.0) * apart, 0};
    const double reach = (round < wins ? 0.45 : 0.25) * apart;
    canvas.polygon(
        std::array{at - Vec2{reach, 0}, at - Vec2{0, reach}, at + Vec2{reach, 0}, at + Vec2{0, reach}},
        round < wins ? theme.highlight : theme.text.faded(0.4));
  }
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

void Panels::next(const Rect& area, std::string_view heading, const Player& player, int previews) const {
  if (area.empty()) return;
  const Rect room = plate(area, heading);
  // The first has a larger share of the height.
  const double share = room.height / (previews + (previews > 1 ? 0.4 : 0.3));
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
  const double gap = 0.22 * cell_;
  const bool is_row = area.width > area.height;
  const auto fit = static_cast<std::size_t>((area.height + gap) / (2.5 * cell_ + gap));
  if (!is_row) readouts = readouts.first(std::min(readouts.size(), fit));
  const auto count = static_cast<double>(readouts.size());
  const Vec2 step = is_row ? Vec2{(area.width + gap) / count, 0} : Vec2{0, 2.5 * cell_ + gap};
  Rect place = is_row ? Rect{area.x, area.y, step.x - gap, area.height}
                      : Rect{area.x, area.bottom() + gap - count * step.y, area.width, step.y - gap};
  for (const Readout& readout : readouts) {
    figure(place, readout, theme_.text);
    place = place.moved(step);
  }
}

void Panels::aim(const Rect& area, const Readout& aim, std::string target) const {
  const Rect room = plate(area, aim.name);
  canvas_.round_frame(canvas_.snapped(area), 0.35 * cell_, {1.5, theme_.highlight.faded(0.6)});
  const auto at = [&](double share) { return Vec2{room.centre().x, room.y + share * room.height}; };
  draw_fitted(canvas_, aim.value, at(0.27), room.width - 6,
              {.size = std::min(1.4 * heading_size(), 0.36 * room.height), .color = theme_.highlight});
  draw_name(canvas_, std::move(target), at(0.72), room.width - 6,
            {.size = heading_size(), .color = theme_.text});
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
