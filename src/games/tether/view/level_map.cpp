#include "games/tether/view/level_map.hpp"

#include "cabinet/cabinet.hpp"
#include "cabinet/slowed_mark.hpp"
#include "cabinet/surface_screen.hpp"
#include "games/tether/art/palette.hpp"
#include "games/tether/art/scenery.hpp"
#include "games/tether/sim/sim.hpp"
#include "games/tether/view/campaign.hpp"
#include "games/tether/view/medals.hpp"

namespace quarters::tether {
namespace {

gfx::Color color_of(const CampaignLevel& entry) { return world_colors[entry.world % world_colors.size()]; }

class LevelMap final : public SurfaceScreen {
 public:
  explicit LevelMap(AppServices& services) : SurfaceScreen(services) {}

  void appear() override {
    bests_.clear();
    were_slowed_.clear();
    for (const CampaignLevel& entry : campaign()) {
      bests_.push_back(entry.best(services().scores()));
      were_slowed_.push_back(services().scores().was_slowed(Sim::info, entry.contest));
    }
    medals_ = medals_won(services().scores());
    if (surface().focus().empty()) surface().set_focus(next_level(services().scores()).id);
  }

  void draw(gfx::Canvas& canvas) override {
    for (const CampaignLevel& entry : campaign()) {
      if (entry.id == surface().focus() && &entry != shown_) {
        shown_ = &entry;
        scenery_ = Scenery(color_of(entry));
      }
    }

    const bool is_wide = area().width > area().height;
    std::vector parts{worlds().width(1).grow(1.15), preview().width(1).grow()};
    ui::Widget body = is_wide ? ui::row(std::move(parts)).gap(28) : ui::column(std::move(parts)).gap(10);
    const double margin = is_roomy() ? 30 : 10;
    ui::draw_hall(canvas, area());
    canvas.rect(area(), void_color.faded(0.6));
    surface().show(
        ui::column({heading(), std::move(body).grow()}).gap(margin * 0.6).padding(margin * 1.2, margin),
        area(), canvas);
  }

 private:
  bool is_roomy() const { return std::min(area().width, area().height) >= 600; }
  std::optional<std::int64_t> best_of(const CampaignLevel& entry) const {
    return bests_[static_cast<std::size_t>(&entry - campaign().data())];
  }
  bool was_slowed(const CampaignLevel& entry) const {
    return were_slowed_[static_cast<std::size_t>(&entry - campaign().data())];
  }
  std::string best_line(const CampaignLevel& entry) const {
    return with_slowed_mark(texts(), best_text(texts(), Sim::info, best_of(entry)), was_slowed(entry));
  }

  void play(const CampaignLevel& entry) {
    Setup level = entry.level;
    level.practice = practice_;
    services().play(write_setup<Sim>(level), entry.id);
  }

  ui::Widget heading() {
    const ui::Action toggle = [this] { practice_ = !practice_; };
    return ui::row({back_button(),
                    ui::label(medals_text(medals_, texts()), is_roomy() ? 22 : 15)
                        .color(ui::gold)
                        .centred()
                        .grow(),
                    ui::option_button("practice",
                                      texts()(practice_ ? "tether.practice_on" : "tether.practice_off"),
                                      practice_, string_color, toggle)})
        .gap(8);
  }

  ui::Widget worlds() {
    ui::Widget list = ui::column().gap(is_roomy() ? 10 : 4);
    for (const CampaignLevel& entry : campaign()) {
      if (entry.world == list.children.size()) {
        ui::Widget& world = list.children.emplace_back(ui::column().gap(3).grow());
        const std::string name = texts()(format("tether.world.{}", entry.world + 1));
        if (area().height >= 600) world.add(ui::label(name, 15).color(gfx::lighter(color_of(entry), 0.3)));
        world.add(ui::row().gap(is_roomy() ? 10 : 5).grow());
      }
      list.children.back().children.back().add(level_button(entry));
    }
    return list;
  }

  ui::Widget level_button(const CampaignLevel& entry) {
    const std::optional<std::int64_t> best = best_of(entry);
    const int earned = best && entry.level.medals ? entry.level.medals->earned_by(*best) : 0;
    // A tile has no room for the word, which is in the preview.
    const char* mark = was_slowed(entry) ? "*" : "";
    const auto paint = [&entry, best, earned, mark](gfx::Canvas& canvas, const Rect& area,
                                                    ui::Attention attention) {
      const gfx::Color color = color_of(entry);
      canvas.round_rect(
          area, 11,
          {gfx::mix(void_color, color, best ? 0.34 : 0.08), gfx::mix(void_color, color, best ? 0.2 : 0.05)});
      canvas.round_frame(
          area, 11, attention.focused ? gfx::Pen{3, ui::ink} : gfx::Pen{1.5, color.faded(best ? 1 : 0.4)});
      // The time keeps a size that can be read, and the number and medals share the rest.
      const double time_size = std::round(std::clamp(area.height / 5.5, 11.0, 14.0));
      const double height = area.height - (best ? time_size + 3 : 0);
      const Vec2 middle{area.centre().x, area.y + height / 2 + (best ? 2 : 0)};
      const double unit = std::min(height / 62, area.width / 75);
      canvas.text(entry.id, middle - Vec2{0, 12 * unit},
                  {.size = std::round(22 * unit),
                   .color = best ? ui::ink : ui::dim_ink,
                   .align = gfx::Align::centre});
      for (int rank = 1; rank <= Medals::top_rank; ++rank)
        draw_medal(canvas, middle + Vec2{20.0 * (rank - 2), 14} * unit, 8.5 * unit, rank, rank <= earned);
      if (!best) return;
      canvas.text(score_text(Sim::info, *best) + mark,
                  {middle.x, area.bottom() - 0.5 * time_size - 0.09 * area.height},
                  {.size = time_size, .color = ui::gold, .align = gfx::Align::centre});
    };
    std::string spoken = format("{}, {}", level_name(entry.level, &entry, texts()), best_line(entry));
    if (earned > 0) spoken += ", " + texts()(format("tether.earned.{}", earned));
    return ui::picture(paint).height(54).grow().named(spoken).on_press(entry.id,
                                                                       [this, &entry] { play(entry); });
  }

  ui::Widget preview() {
    const auto paint = [this](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
      draw_level_in(canvas, scenery_, shown_->level, area.grown(-6));
    };
    const std::optional<std::int64_t> best = best_of(*shown_);
    ui::Widget standing =
        ui::row({ui::label(best_line(*shown_), 16).color(best ? ui::gold : ui::dim_ink).centred().grow()});
    const auto show_board = [this] { services().show_board(shown_->text); };
    if (services().has_server()) standing.add(ui::button("boards", texts()("boards.board"), show_board));
    return ui::column({ui::picture(paint).grow(),
                       ui::label(level_name(shown_->level, shown_, texts()), is_roomy() ? 26 : 18).centred(),
                       ui::label(texts()("tether.hint." + shown_->id), is_roomy() ? 15 : 13)
                           .color(ui::dim_ink)
                           .centred()
                           .height(42),
                       std::move(standing)})
        .padding(0, is_roomy() ? 24 : 0);
  }

  std::vector<std::optional<std::int64_t>> bests_;
  std::vector<bool> were_slowed_;
  int medals_ = 0;
  bool practice_ = false;
  const CampaignLevel* shown_ = &campaign().front();
  Scenery scenery_{color_of(*shown_)};
};

}  // namespace

std::unique_ptr<Screen> level_map(AppServices& services) { return std::make_unique<LevelMap>(services); }

}  // namespace quarters::tether
