#include "games/blocks/view/rivals.hpp"

#include "games/blocks/art/small_well.hpp"
#include "games/blocks/art/sounds.hpp"
#include "games/blocks/play/aiming.hpp"
#include "games/blocks/play/danger.hpp"
#include "games/blocks/view/panels.hpp"
#include "games/blocks/view/tiling.hpp"

namespace quarters::blocks {
namespace {

void draw_sights(gfx::Canvas& canvas, Vec2 centre, double radius, gfx::Pen pen) {
  canvas.ring(Rect::around(centre, {2 * radius, 2 * radius}), pen);
  for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}})
    canvas.polyline(std::array{centre + way * (0.5 * radius), centre + way * (1.45 * radius)}, pen);
}

}  // namespace

Rivals::Rivals(BlocksRun& run, Spotlight& spotlight, const ViewContext& context)
    : run_(run),
      spotlight_(spotlight),
      context_(context),
      controls_(static_cast<std::size_t>(run.players()), context.sounds) {}

bool Rivals::can_aim(int seat) const {
  return context_.role == Role::player && run_.source_of(seat) == Source::person && !spotlight_.is_free();
}

bool Rivals::confirm(bool has_aimed) const {
  if (has_aimed) context_.sounds.play(aim_sound);
  return true;
}

bool Rivals::obey_key(const ui::Input& input) {
  const std::optional<AimAction> action = aim_binding_of(input, spotlight_.seats());
  if (!action) return false;
  if (can_aim(action->seat)) return confirm(obey(run_, *action));
  const std::optional<int> next = rival_after(run_.sim(), action->seat, action->seat);
  if (next && action->does == AimAction::Does::next_target) spotlight_.choose(*next);
  return true;
}

bool Rivals::input(const ui::Input& input, const Layout& layout) {
  if (!is_crowd(run_.setup())) return false;
  if (!input.presses(ui::Button::left)) return obey_key(input);
  // Between friends the pointer is the left-hand player's.
  const int own = spotlight_.seats().front();
  for (int seat = 0; seat < std::ssize(layout.seats); ++seat) {
    if (layout.of(seat).aim.contains(input.at) && can_aim(seat)) return confirm(take_next_aim(run_, seat));
    if (!layout.of(seat).tile.contains(input.at)) continue;
    if (can_aim(own)) return confirm(aim_at(run_, own, seat));
    spotlight_.choose(seat);
    return true;
  }
  return false;
}

void Rivals::draw(gfx::Canvas& canvas, const Theme& theme, const Layout& layout) {
  for (int seat = 0; seat < run_.players(); ++seat) {
    const SeatLayout& place = layout.of(seat);
    if (!place.tile.empty()) draw_tile(canvas, theme, seat, place.tile);
    if (is_crowd(run_.setup())) name_control(canvas, seat, place);
  }
}

void Rivals::draw_tile(gfx::Canvas& canvas, const Theme& theme, int seat, const Rect& tile) const {
  const Sim& sim = run_.sim();
  const Player& player = sim.player(seat);
  const Rect well = well_in_tile(tile, canvas);
  const double cell = well.width / Well::width;
  const bool is_out = player.status == Status::lost;
  const bool is_endangered = is_in_danger(player, run_.setup().rules);
  {
    const auto scope = canvas.scope();
    canvas.translate(well.top_left());
    canvas.scale(cell);
    draw_small_well(
        canvas, theme, player,
        is_endangered ? theme.danger : gfx::mix(theme.backdrop, theme.dim_text, is_out ? 0.25 : 0.6));
    if (is_endangered) canvas.rect(well_area, {theme.danger.faded(0.45), theme.danger.faded(0.05)});
    if (!is_out) draw_small_meter(canvas, theme, player, run_.tick());
  }

  const Standing standing = standing_in(sim, seat);
  if (standing.place > 0) {
    draw_fitted(canvas, std::to_string(standing.place), well.centre(), well.width - 4,
                {.size = 5 * cell, .color = is_out ? theme.dim_text : theme.highlight});
  }
  if (run_.setup().rounds > 1 && standing.wins > 0)
    draw_wins(canvas, theme, standing.wins, run_.setup().rounds,
              {well.x, well.y + 2 * cell, well.width, std::max(2 * cell, 11.0)});

  bool attacks_us = false;
  const std::vector<int>& large = spotlight_.seats();
  for (const int own : large) {
    if (!is_crowd(run_.setup()) || is_out) break;
    attacks_us = attacks_us || (target_of(sim, seat) == own && sim.player(own).status == Status::playing);
    if (target_of(sim, own) != seat) continue;
    // Each friend's sights are on their own side.
    const double across = large.size() == 1 ? 0.5 : own == large.front() ? 0.27 : 0.73;
    const gfx::Pen pen{std::max(0.25 * cell, 1.5), own == large.front() ? theme.highlight : theme.text};
    canvas.round_frame(well.grown(pen.width / 2), 1, pen);
    draw_sights(canvas, well.top_left() + Vec2{across * well.width, 7 * cell},
                (large.size() == 1 ? 2.2 : 1.6) * cell, pen);
  }

  const Rect label = name_in_tile(tile, canvas);
  if (attacks_us) canvas.round_rect(label, 4, theme.danger);
  draw_name(canvas, wording().name(seat), label.centre(), label.width - 2,
            {.size = cell < 7 ? 10.5 : 12,
             .color = attacks_us ? theme.well
                      : is_out   ? theme.dim_text
                                 : theme.text});
}

void Rivals::name_control(gfx::Canvas& canvas, int seat, const SeatLayout& place) {
  const ui::Texts& texts = context_.texts;
  const auto index = static_cast<std::size_t>(seat);
  const bool is_tile = !place.tile.empty();
  const bool aims = can_aim(is_tile ? spotlight_.seats().front() : seat);
  if (is_tile ? !spotlight_.is_free() && !(aims && target_of(run_.sim(), seat)) : !aims)
    return controls_.remove(index);
  std::string words = is_tile ? texts(aims ? "blocks.target_seat" : "blocks.watch_seat", wording().name(seat))
                              : texts("blocks.aim_is", wording().aim(seat));
  controls_.name(index, format("{}.{}", is_tile ? "rival" : "aim", seat), std::move(words),
                 is_tile ? place.tile : place.aim, canvas);
}

}  // namespace quarters::blocks
