#include "games/outpost/hud/minimap.hpp"

#include "games/outpost/hud/routes.hpp"
#include "games/outpost/hud/symbols.hpp"
#include "ui/look.hpp"

namespace quarters::outpost {

void Minimap::draw(gfx::Canvas& canvas, const Rect& room) {
  const Vec2 tiles = controls_.viewpoint.map_size();
  area_ = ui::fitted(tiles, room);
  area_ = area_.moved(canvas.snapped(area_.top_left()) - area_.top_left());
  if (area_.empty()) return;
  units_a_tile_ = area_.width / tiles.x;
  const double tile_pixels = units_a_tile_ * canvas.pixels_per_unit();

  const auto scope = canvas.scope();
  canvas.round_rect(room, 4, soot);
  canvas.clip(area_);
  const auto paint = [&] { return gfx::Picture{art::paint_overview(land_.tiles(), tile_pixels)}; };
  const auto key = gfx::sprite_key("outpost.minimap", land_.identity(), round_to_int(tile_pixels * 4096));
  canvas.sprite(canvas.atlas().get(key, paint), area_.top_left());
  draw_fog(canvas);
  for (const Leg& leg : legs_of(controls_.viewpoint, controls_.selection, 1))
    canvas.line(point_of(leg.from), point_of(leg.to), {1, color_of(leg.verb).faded(0.6)});
  constexpr std::size_t most_blips = 1000;
  const bool is_crowded =
      controls_.viewpoint.is_at_a_battle() || controls_.sim().things().size() > most_blips;
  if (!controls_.viewpoint.is_at_a_battle()) draw_blips(canvas, !is_crowded);
  if (is_crowded) draw_crowd(canvas);
  const Rect sight = controls_.camera.sight();
  const Rect window =
      Rect::between(point_of(sight.top_left()), point_of(sight.bottom_right())).intersection(area_.grown(-1));
  canvas.round_rect(window, 2, gfx::white.faded(0.06));
  canvas.round_frame(window, 2, {1.3, gfx::white.faded(0.9)});
  draw_calls(canvas);
}

void Minimap::draw_fog(gfx::Canvas& canvas) {
  const Knowledge known = controls_.viewpoint.known();
  if (!known.has_fog()) return;
  // The revision alone could come round again after a replay has jumped.
  const std::tuple moment(controls_.viewpoint.side(), known.revision(),
                          controls_.sim().state().tick / game_info.ticks_per_second);
  if (std::exchange(shades_for_, moment) != moment) {
    shades_.clear();
    const Cell size = cell_at(controls_.viewpoint.map_size());
    const int step = 1 + std::max(size.x, size.y) / 160;
    for (int y = 0; y < size.y; y += step) {
      for (int x = 0; x < size.x; x += step) {
        if (known.is_visible({x, y})) continue;
        const Shade shade{Rect::between(corner_of({x, y}), corner_of({x + step, y + step})),
                          known.is_explored({x, y})};
        const bool goes_on = !shades_.empty() && shades_.back().is_explored == shade.is_explored &&
                             shades_.back().tiles.y == y && shades_.back().tiles.right() == x;
        if (goes_on) {
          shades_.back().tiles.width += step;
        } else {
          shades_.push_back(shade);
        }
      }
    }
  }
  for (const Shade& shade : shades_) {
    canvas.rect(canvas.snapped(shade.tiles.scaled(units_a_tile_).moved(area_.top_left())),
                soot.faded(shade.is_explored ? 0.4 : 0.74));
  }
}

// Thousands of units are the pixels of one picture, which is painted again four times a second.
void Minimap::draw_crowd(gfx::Canvas& canvas) {
  const Sim& sim = controls_.sim();
  const double pixels_a_tile = std::min(units_a_tile_, 1.0);
  const Cell size = cell_at(controls_.viewpoint.map_size() * pixels_a_tile) + Cell{1, 1};
  bool is_blank = false;
  const gfx::Sprite& sprite =
      canvas.atlas().get(gfx::sprite_key("outpost.minimap.crowd", land_.identity(), size.x, size.y), [&] {
        is_blank = true;
        return gfx::Picture{{size.x, size.y}};
      });
  const std::tuple moment(sim.state().tick / 6, controls_.viewpoint.eyes.value_or(nobody),
                          controls_.selection.revision(), size.x);
  if (std::exchange(crowd_for_, moment) != moment || is_blank) {
    gfx::Image image(size.x, size.y, soot.faded(0));
    const auto plot = [&](const Things& things, double lightness) {
      std::array<gfx::Color, most_players> colors;
      for (int player = 0; player < sim.players(); ++player)
        colors[player] = gfx::lighter(team_color(sim.livery(player)), lightness);
      for (const Thing* thing : things) {
        const Cell pixel = cell_at(thing->position * pixels_a_tile);
        if (thing->row().is_unit() && thing->inside == 0) image.at(pixel.x, pixel.y) = colors[thing->player];
      }
    };
    plot(controls_.viewpoint.known().things(), 0.1);
    plot(controls_.selection.things(), 0.65);
    sprite.retouch({}, image);
  }
  canvas.sprite(sprite, Rect::between(area_.top_left(), point_of(corner_of(size) / pixels_a_tile)));
}

void Minimap::draw_blips(gfx::Canvas& canvas, bool has_units) const {
  Things things = controls_.viewpoint.known().things();
  if (!has_units) std::erase_if(things, [](const Thing* thing) { return thing->row().is_unit(); });
  const Badges badges(canvas, 2.2);
  for (const Thing* thing : things) {
    if (thing->row().is_neutral() && !thing->row().is_resource())
      draw_landmark(canvas, thing->row(), point_of(thing->position), units_a_tile_);
  }
  for (const Role role : {Role::resource, Role::building, Role::unit}) {
    for (const Thing* thing : things) {
      if (thing->row().role != role || thing->inside != 0) continue;
      const Vec2 centre = point_of(thing->position);
      const Vec2 size = thing->box().size() * units_a_tile_;
      const gfx::Color color = controls_.selection.contains(thing->id) ? gfx::white
                               : thing->row().yields == Resource::gas
                                   ? gas_color
                                   : gfx::lighter(team_color(controls_.sim().livery(thing->player)), 0.15);
      if (!thing->is_enemy_of(controls_.viewpoint.side())) {
        const double least = role == Role::resource ? 1.5 : 3;
        const Rect blip =
            canvas.snapped(Rect::around(centre, {std::max(least, size.x), std::max(least, size.y)}));
        if (role != Role::resource) canvas.rect(blip.grown(1 / canvas.pixels_per_unit()), soot);
        canvas.rect(blip, color);
      } else if (role == Role::unit) {
        badges.draw(Badge::diamond, centre, color);
      } else {
        draw_diamond(canvas, centre, std::max(3.0, size.x * 0.5), color);
      }
    }
  }
}

void Minimap::draw_calls(gfx::Canvas& canvas) const {
  for (const ShownGoal& shown : controls_.sim().goals()) {
    if (shown.status != GoalStatus::open || !shown.goal->at || !controls_.viewpoint.known().knows_mission())
      continue;
    ui::draw_star(canvas, point_of(*shown.goal->at), 7.5, soot);
    ui::draw_star(canvas, point_of(*shown.goal->at), 5.5, work_color);
  }
  for (const Notices::Ping& ping : controls_.notices.pings()) {
    if (ping.age > (ping.is_attack || ping.caller ? 6 : 3)) continue;
    const Vec2 centre = point_of(ping.place);
    const double along = controls_.context.comfort.fewer_flashes ? 0.6 : std::fmod(ping.age, 0.75) / 0.75;
    const double radius = (ping.is_small ? 9 : 24) * (1 - 0.85 * along);
    canvas.ring(square_round(centre, radius),
                {ping.is_small ? 1.3 : 2, gfx::lighter(ping.color, 0.3).faded(0.3 + along)});
    if (ping.is_attack)
      draw_sign(canvas, Sign::alert, centre - Vec2{0, 10}, 5.5, gfx::lighter(foe_color, 0.4));
  }
}

}  // namespace quarters::outpost
