#include "games/outpost/view/ghost.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/art/sheet.hpp"
#include "games/outpost/view/symbols.hpp"
#include "games/outpost/view/wording.hpp"

namespace quarters::outpost {
namespace {

std::vector<Cell> tiles_of(const Rect& site) {
  std::vector<Cell> tiles;
  for (int y = 0; y < site.height; ++y) {
    for (int x = 0; x < site.width; ++x) tiles.push_back(cell_at(site.top_left()) + Cell{x, y});
  }
  return tiles;
}

// The key of the text for what takes up a tile, or nothing if it is free.
std::string_view obstacle_on(const Sim& sim, Cell tile) {
  const Terrain& terrain = sim.terrain();
  if (tile.x < 0 || tile.y < 0 || tile.x >= terrain.width() || tile.y >= terrain.height())
    return "outpost.site.edge";
  switch (terrain.at(tile)) {
    case Tile::rock: return "outpost.site.rock";
    case Tile::trees: return "outpost.site.trees";
    case Tile::water: return "outpost.site.water";
    case Tile::ground: break;
  }
  const Rect square = Rect::around(centre_of(tile), {1, 1});
  std::string_view key;
  sim.world().each_unit_near(square, [&](const Thing& unit) {
    const bool touches = distance(square.nearest_to(unit.position), unit.position) < unit.row().radius;
    if (touches && unit.is_enemy_of(viewer)) key = "outpost.site.enemy";
  });
  sim.world().each_structure_near(square, [&](const Thing& thing) {
    if (thing.box().overlaps(square))
      key = thing.row().is_resource() ? "outpost.site.minerals" : "outpost.site.building";
  });
  return key;
}

}  // namespace

std::string objection(const Sim& sim, const ui::Texts& texts, const Kind& kind, Vec2 place) {
  const Rect site = kind.footprint(place);
  const Refusal refusal = sim.why_not_build(viewer, kind.id, site.centre());
  if (refusal == Refusal::none) return {};
  if (refusal == Refusal::no_room) {
    for (const Cell tile : tiles_of(site)) {
      if (const std::string_view key = obstacle_on(sim, tile); !key.empty()) return texts(key);
    }
  }
  return complaint(texts, refusal, kind.id);
}

void draw_ghost(gfx::Canvas& canvas, const Camera& camera, const Sim& sim, const ui::Texts& texts,
                const Kind& kind, Vec2 place) {
  const Rect site = kind.footprint(place);
  const std::string words = objection(sim, texts, kind, place);
  {
    const auto scope = canvas.scope();
    camera.apply(canvas);
    const gfx::Color color = words.empty() ? friend_color : foe_color;
    canvas.round_rect(on_stage(site).grown(0.08), 0.14, color.faded(0.3));
    draw_body(canvas, {kind.id, sim.livery(viewer)}, site.centre(),
              gfx::lighter(color, 0.65).faded(words.empty() ? 0.78 : 0.5));
    canvas.round_frame(on_stage(site).grown(0.08), 0.14, {0.05, color});
    for (const Cell tile : tiles_of(site)) {
      if (words.empty() || obstacle_on(sim, tile).empty()) continue;
      const Rect square = on_stage(Rect::around(centre_of(tile), {0.92, 0.92}));
      canvas.round_rect(square, 0.08, foe_color.faded(0.55));
      draw_cross(canvas, square.centre(), 0.14, gfx::white);
    }
  }
  if (words.empty()) return;
  draw_tag(canvas, words, camera.point_of({site.centre().x, site.bottom()}) + Vec2{0, 26},
           camera.area().grown(-6), foe_color);
}

}  // namespace quarters::outpost
