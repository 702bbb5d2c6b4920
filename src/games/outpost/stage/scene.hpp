#pragma once

#include "cabinet/game_view.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/sheet.hpp"
#include "games/outpost/sim/sim.hpp"
#include "games/outpost/stage/sprite_stack.hpp"

namespace quarters::outpost {

struct Highlights {
  // Ids, sorted.
  std::span<const int> selected;
  // An id, or 0.
  int pointed_at = 0;
  // Health is shown for everything, not only for these and for what is hurt.
  bool all_health = false;
  // The player's commands that have yet to act. The sites of their buildings are shown already.
  std::span<const Command> delayed;
};

namespace staging {

struct Figure {
  const Thing* thing;
  Vec2 place;
  // How far it is above the ground, in tiles.
  double lift;
  // The thing is out of sight, and is shown as it was last seen.
  bool remembered;
  bool selected;
  bool pointed_at;
  // Whether its work may be shown, since it is a friend's or nothing is hidden.
  bool shows_work;

  // Whether the building trains, researches or pumps.
  bool is_working() const;
  bool is_unpowered() const { return !remembered && thing->done && !thing->is_working(); }
};

// The things on screen at one moment between two ticks, as far as the eyes know of them. It lasts for one
// frame.
struct Scene {
  Scene(const Sim& shown, int seat, std::optional<int> eyes, const Rect& tiles, double between_ticks,
        const Highlights& wanted, const Comfort& settings, bool has_units = true, bool has_others = true);

  Vec2 place_of(const Thing& thing) const {
    return thing.row().is_unit() ? mix(thing.previous, thing.position, blend) : thing.position;
  }

  const Sim& sim;
  Knowledge known;
  // The player whose friends and foes are marked.
  int side;
  // The tiles on screen.
  Rect sight;
  Highlights highlights;
  const Comfort& comfort;
  double blend;
  // In ticks.
  double time;
  // The figures are sorted from far to near. From afar the units are a `Crowd`, and not among them.
  std::vector<Figure> figures;
  // The known buildings that spread a field, or will, on screen or off it.
  std::vector<const Thing*> field_sources;
  // The edges of the team's fields are shown while a source of one is selected.
  bool shows_fields = false;
  bool may_have_structures;
};

// The pictures of a scene's things. The canvas draws on the stage.
class SceneSprites {
 public:
  SceneSprites(gfx::Canvas& canvas, Sheet& sheet, const Scene& scene);

  void draw_shadows() const { shadows_.draw(); }
  void draw_bodies() const { bodies_.draw(); }
  void draw_flyers() const { flyers_.draw(); }
  // Those that are seen over high ground which is not.
  void draw_flyers_over_fog() const { flyers_over_fog_.draw(); }

 private:
  SpriteStack shadows_;
  SpriteStack bodies_;
  SpriteStack flyers_;
  SpriteStack flyers_over_fog_;
};

}  // namespace staging
}  // namespace quarters::outpost
