#include "games/outpost/guide/pages.hpp"

#include "games/outpost/art/portraits.hpp"
#include "games/outpost/guide/facts.hpp"
#include "games/outpost/hud/price_line.hpp"
#include "games/outpost/hud/trim.hpp"

namespace quarters::outpost::guide {
namespace {

constexpr double tile_gap = 4;
constexpr double column_gap = 20;
constexpr double two_columns = 600;

template <class Test>
Kinds kinds_where(const Ruleset& rules, Test test) {
  Kinds found;
  for (const Kind& kind : rules.kinds) {
    if (test(kind)) found.push_back(kind.id);
  }
  return found;
}

ui::Widget section(const std::string& heading, gfx::Color color = outpost_color) {
  ui::Widget part = ui::column().gap(4);
  part.add(ui::label(heading, 14).color(gfx::lighter(color, 0.2)));
  return part;
}

void add_prose(ui::Widget& to, const std::string& prose, double size = 13, gfx::Color color = ui::dim_ink) {
  if (!prose.empty()) to.add(ui::label(prose, size).color(color));
}

// Tiles of at least that width, stretched to fill their rows.
ui::Widget tiled(std::vector<ui::Widget> tiles, double width, Vec2 least) {
  const int columns = std::max(1, floor_to_int((width + tile_gap) / (least.x + tile_gap)));
  return in_rows(std::move(tiles), columns, {(width + tile_gap) / columns - tile_gap - 0.01, least.y},
                 tile_gap);
}

ui::Widget plates_of(const Facts& facts, double width) {
  std::vector<ui::Widget> plates;
  for (const Fact& fact : facts) {
    const auto paint = [fact](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
      canvas.round_rect(area, 7, gfx::white.faded(0.06));
      fit_text(canvas, fact.name, area.centre() - Vec2{0, 10}, area.width - 6,
               {.size = 11, .color = ui::dim_ink, .align = gfx::Align::centre});
      fit_text(canvas, fact.value, area.centre() + Vec2{0, 8}, area.width - 6,
               {.size = 15, .color = ui::ink, .align = gfx::Align::centre});
    };
    plates.push_back(ui::picture(paint).named(format("{} {}", fact.name, fact.value)));
  }
  return tiled(std::move(plates), width, {68, 42});
}

// Adds nothing if there are no kinds.
void add_kinds(ui::Widget& to, const Pages& pages, std::string_view topic, const Kinds& kinds, double width,
               std::optional<KindId> chosen = {}) {
  const bool is_index = topic == "units" || topic == "buildings" || topic == "features";
  std::vector<ui::Widget> tiles;
  for (const KindId kind : kinds) {
    const std::string title = title_of(pages.texts, kind);
    const auto paint = [=, livery = pages.livery](gfx::Canvas& canvas, const Rect& area,
                                                  ui::Attention attention) {
      paint_well(canvas, area, attention);
      draw_portrait(canvas, kind, livery,
                    square_round(area.centre() - Vec2{0, 7}, std::min(area.height - 20, area.width - 8) / 2));
      fit_text(canvas, title, {area.centre().x, area.bottom() - 9}, area.width - 4,
               {.size = 11, .color = ui::ink, .align = gfx::Align::centre});
      if (kind == chosen) canvas.round_frame(area.grown(-1), 6, {2, work_color});
    };
    tiles.push_back(
        ui::picture(paint).named(title).on_press(format("{}.{}", is_index ? "kind" : topic, kind->index),
                                                 [kind, turn = pages.turn_to] { turn(kind); }));
  }
  if (tiles.empty()) return;
  ui::Widget part =
      section(pages.texts(format("outpost.topic.{}", topic)), topic == "good"   ? friend_color
                                                              : topic == "weak" ? foe_color
                                                                                : outpost_color);
  part.add(tiled(std::move(tiles), width, is_index ? Vec2{68, pages.is_low ? 72.0 : 90.0} : Vec2{62, 64}));
  to.add(std::move(part));
}

template <class Id>
ui::Widget emblem_row(const Pages& pages, Id row, ui::Widget price,
                      void (*draw)(gfx::Canvas&, Id, int, const Rect&, gfx::Color)) {
  const auto paint = [=, livery = pages.livery](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    const Rect well{area.x, area.y + 2, area.width, area.width};
    paint_well(canvas, well);
    draw(canvas, row, livery, well.grown(-4), gfx::white);
  };
  ui::Widget words =
      ui::column({ui::row({ui::label(title_of(pages.texts, row), 14).width(1).grow(), std::move(price)})});
  add_prose(words, about(pages.texts, row), 12);
  std::string figures;
  for (const Fact& fact : figures_of(pages.texts, *row))
    figures += format("{}{} {}", figures.empty() ? "" : " · ", fact.name, fact.value);
  add_prose(words, figures, 12, ui::ink);
  return ui::row({ui::picture(paint).width(42).height(46), std::move(words).width(1).grow()}).gap(8);
}

bool bears_on(const Upgrade& upgrade, const Kind& kind) {
  const auto is_unlocked = [&](AbilityId ability) { return ability->needs == upgrade.id; };
  return kind.is_a(upgrade.from) || std::count(kind.upgrades.begin(), kind.upgrades.end(), upgrade.id) > 0 ||
         std::any_of(kind.abilities.begin(), kind.abilities.end(), is_unlocked) ||
         (kind.deploys && upgrade.gives == Benefit::deploying && upgrade.from->faction == kind.faction);
}

void add_powers(ui::Widget& to, const Pages& pages, const Kind& kind) {
  ui::Widget abilities = section(pages.texts("outpost.topic.abilities"));
  for (const AbilityId ability : kind.abilities)
    abilities.add(emblem_row(pages, ability, price_line(*ability), draw_ability));
  if (abilities.children.size() > 1) to.add(std::move(abilities));
  ui::Widget research = section(pages.texts("outpost.topic.research"));
  for (const Upgrade& upgrade : pages.rules.upgrades) {
    if (!bears_on(upgrade, kind) || upgrade.levels.empty()) continue;
    const Upgrade::Level& first = upgrade.levels.front();
    research.add(emblem_row(pages, upgrade.id, price_line(Price{first.cost, 0, first.ticks}), draw_upgrade));
  }
  if (research.children.size() > 1) to.add(std::move(research));
}

void add_weapon(ui::Widget& to, const Pages& pages, const std::string& heading, const Weapon& weapon,
                double width) {
  ui::Widget part = section(pages.texts(heading));
  part.add(plates_of(figures_of(pages.texts, weapon), width));
  add_prose(part, traits_of(pages.texts, pages.rules, weapon), 12);
  to.add(std::move(part));
}

void add_matchups(ui::Widget& to, const Pages& pages, const Entry& entry, double width) {
  // One row of each is enough, since the clearest come first.
  const auto first_of = [&](Kinds kinds) {
    kinds.resize(std::min(kinds.size(), static_cast<std::size_t>(std::max(width / 66, 1.0))));
    return kinds;
  };
  add_kinds(to, pages, "good", first_of(entry.good_against), width);
  add_kinds(to, pages, "weak", first_of(entry.weak_against), width);
}

void add_relations(ui::Widget& to, const Pages& pages, const Kind& kind, double width) {
  const auto is_its_source = [&](const Kind& other) {
    return other.id == kind.from || other.id == kind.needs || other.id == kind.stands_on ||
           can_begin(other, kind);
  };
  const auto comes_of_it = [&](const Kind& other) {
    return kind.is_a(other.from) || kind.is_a(other.needs) || kind.is_a(other.stands_on);
  };
  add_kinds(to, pages, "from", kinds_where(pages.rules, is_its_source), width);
  add_kinds(to, pages, "leads_to", kinds_where(pages.rules, comes_of_it), width);
}

ui::Widget head_of(const Pages& pages, const Kind& kind, bool is_large) {
  const double side = is_large ? 156 : 104;
  const auto paint = [id = kind.id, livery = pages.livery](gfx::Canvas& canvas, const Rect& area,
                                                           ui::Attention) {
    const Rect well{area.x, area.y, area.width, area.width};
    paint_well(canvas, well);
    canvas.glow(well.centre(), well.width / 2, outpost_color.faded(0.22));
    draw_portrait(canvas, id, livery, well.grown(-8));
  };
  const ui::Texts& texts = pages.texts;
  ui::Widget words =
      ui::column({ui::label(title_of(texts, kind.id), is_large ? 32 : 24)}).gap(is_large ? 5 : 2);
  std::string sort = kind.is_neutral() ? texts("outpost.doing.tower") : title_of_faction(texts, kind.faction);
  if (kind.job != Job::none) sort += " · " + texts(format("outpost.job.{}", quarters::name_of(kind.job)));
  if (!kind.is_neutral() || kind.role == Role::obstacle)
    sort += " · " + texts(format("outpost.size.{}", quarters::name_of(kind.size)));
  add_prose(words, sort, is_large ? 15 : 13, gfx::lighter(outpost_color, 0.2));
  if (kind.from || kind.is_building()) words.add(price_line(Price{kind.cost(), kind.supply, kind.ticks}));
  add_prose(words, about(texts, kind.id), is_large ? 17 : 14, ui::ink);
  return ui::row({ui::picture(paint).width(side).height(side), std::move(words).width(1).grow()}).gap(14);
}

// The faction's last few kinds in a row, large. The table lists the grandest last.
ui::Widget parade_of(const Pages& pages, const std::string& faction) {
  constexpr std::size_t most = 6;
  Kinds kinds = kinds_where(pages.rules,
                            [&](const Kind& kind) { return kind.faction == faction && !kind.is_building(); });
  if (kinds.size() > most) kinds.erase(kinds.begin(), kinds.end() - most);
  return ui::picture([kinds, livery = pages.livery](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
           paint_well(canvas, area);
           const double step = area.width / (static_cast<double>(kinds.size()) + 0.3);
           Vec2 at{area.x + 0.65 * step, area.centre().y};
           for (const KindId kind : kinds) {
             canvas.glow(at, 70, outpost_color.faded(0.16));
             draw_portrait(canvas, kind, livery, square_round(at, std::min(step, area.height - 24) / 2));
             at.x += step;
           }
         })
      .height(140);
}

ui::Widget side_by_side(ui::Widget left, ui::Widget right, double width) {
  if (width < two_columns) return ui::column({std::move(left), std::move(right)}).gap(10);
  return ui::row({std::move(left).width(1).grow(), std::move(right).width(1).grow()}).gap(column_gap);
}

}  // namespace

ui::Widget Pages::index(const std::string& faction, std::optional<KindId> chosen, double width) const {
  ui::Widget parts = ui::column().gap(10);
  for (const Role role : {Role::unit, Role::building, Role::resource}) {
    const auto belongs = [&](const Kind& kind) {
      return kind.faction == faction && std::min(kind.role, Role::resource) == role;
    };
    add_kinds(parts, *this,
              role == Role::unit       ? "units"
              : role == Role::building ? "buildings"
                                       : "features",
              kinds_where(rules, belongs), width, chosen);
  }
  return parts;
}

ui::Widget Pages::of_faction(const std::string& faction, double width) const {
  ui::Widget page = ui::column().gap(12);
  if (!is_low && width >= two_columns) page.add(parade_of(*this, faction));
  add_prose(page, faction.empty() ? texts("outpost.guide.land.about") : about_faction(texts, faction),
            width < two_columns ? 16 : 19, ui::ink);
  const Facts ways = ways_of(texts, rules, faction);
  const auto part = [&](std::size_t index) {
    if (index >= ways.size()) return ui::column();
    ui::Widget sheet = section(ways[index].name).padding(12, 10).painted(sheet_face(ui::dim_ink.faded(0.5)));
    add_prose(sheet, ways[index].value, width < two_columns || is_low ? 13 : 16, ui::ink);
    return sheet;
  };
  for (std::size_t index = 0; index < ways.size(); index += 2)
    page.add(side_by_side(part(index), part(index + 1), width));
  return page;
}

ui::Widget Pages::of_kind(const Entry& entry, double width) const {
  const Kind& kind = *entry.kind;
  const double half = width < two_columns ? width : (width - column_gap) / 2;
  ui::Widget left = ui::column({plates_of(figures_of(texts, kind), half)}).gap(10);
  add_prose(left, traits_of(texts, rules, kind));
  if (kind.weapon) add_weapon(left, *this, "outpost.topic.weapon", *kind.weapon, half);
  if (kind.deploys)
    add_weapon(left, *this, key_for_mode("outpost.doing.deployed", kind), kind.deploys->weapon, half);
  ui::Widget right = ui::column().gap(10);
  add_matchups(right, *this, entry, half);
  // They go in whichever column is the shorter.
  add_powers(entry.good_against.empty() || kind.deploys ? right : left, *this, kind);
  add_relations(right, *this, kind, half);
  return ui::column({head_of(*this, kind, width >= two_columns && !is_low),
                     side_by_side(std::move(left), std::move(right), width)})
      .gap(12);
}

}  // namespace quarters::outpost::guide
