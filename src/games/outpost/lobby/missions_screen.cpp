#include "games/outpost/lobby/missions_screen.hpp"

#include "cabinet/slowed_mark.hpp"
#include "cabinet/surface_screen.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/lobby/campaign.hpp"
#include "games/outpost/lobby/map_preview.hpp"

namespace quarters::outpost {
namespace {

class MissionsScreen final : public SurfaceScreen {
 public:
  explicit MissionsScreen(AppServices& services) : SurfaceScreen(services) {}

  void appear() override {
    bests_.clear();
    were_slowed_.clear();
    for (const Chapter& chapter : chapters()) {
      bests_.push_back(services().scores().best(game_info, chapter.contest));
      were_slowed_.push_back(services().scores().was_slowed(game_info, chapter.contest));
    }
    next_ = next_chapter(services().scores());
    if (next_) surface().set_focus(format("mission.{}", next_ - chapters().data()));
  }

  void draw(gfx::Canvas& canvas) override {
    ui::draw_hall(canvas, area());
    canvas.rect(area(), ui::night.faded(0.55));
    const double margin = is_roomy() ? 24 : 10;
    const std::size_t columns = is_roomy() ? 3 : area().width > area().height ? 2 : 1;
    ui::Widget page = ui::column({heading()}).gap(margin * 0.7).padding(margin, margin);
    for (std::size_t first = 0; first < chapters().size(); first += columns) {
      ui::Widget row = ui::row().gap(margin * 0.7).height(88).grow();
      for (std::size_t index = first; index < first + columns; ++index)
        row.add((index < chapters().size() ? card(index) : ui::row()).width(1).grow());
      page.add(std::move(row));
    }
    page.scrolls = true;
    surface().show(std::move(page), area(), canvas);
    maps_shown_ = std::min(maps_shown_ + 1, chapters().size() + 1);
  }

  bool moving() const override { return maps_shown_ <= chapters().size(); }

 private:
  bool is_roomy() const { return area().width >= 900 && area().height >= 560; }

  ui::Widget heading() const {
    const auto won =
        std::count_if(bests_.begin(), bests_.end(), [](const auto& best) { return best.has_value(); });
    return ui::row({back_button().width(104),
                    ui::label(texts()("outpost.missions"), is_roomy() ? 28 : 22)
                        .color(gfx::lighter(outpost_color, 0.25))
                        .centred()
                        .grow(),
                    ui::label(texts()("outpost.missions.won", won, bests_.size()), 14)
                        .color(ui::dim_ink)
                        .align(gfx::Align::right)
                        .width(104)});
  }

  ui::Widget standing(std::size_t index) const {
    if (const std::optional<std::int64_t>& best = bests_[index])
      return ui::label(with_slowed_mark(texts(), best_text(texts(), game_info, best), were_slowed_[index]),
                       13)
          .color(ui::gold);
    const bool is_next = &chapters()[index] == next_;
    return ui::label(texts()(is_next ? "outpost.missions.next" : "outpost.missions.not_won"), 13)
        .color(is_next ? outpost_color : ui::dim_ink);
  }

  ui::Widget card(std::size_t index) {
    const Chapter& chapter = chapters()[index];
    const auto paint_map = [&chapter, is_shown = index < maps_shown_, is_won = bests_[index].has_value()](
                               gfx::Canvas& canvas, const Rect& room, ui::Attention) {
      if (!is_shown) return;
      const Rect area = draw_land_preview(canvas, chapter.setup, room);
      if (!is_won) return;
      canvas.circle({area.right() - 8, area.y + 8}, 14, ui::night);
      ui::draw_star(canvas, {area.right() - 8, area.y + 8}, 11, ui::gold);
    };
    const script::Text title = chapter.setup.mission.value_or(Mission{}).title;
    ui::Widget words = ui::column(
        {ui::spacer(),
         ui::label(texts()(index == 0 ? "outpost.missions.tutorial" : "outpost.missions.number", index), 12)
             .color(ui::dim_ink),
         ui::label(title.in(texts().language() == ui::Language::zh), is_roomy() ? 21 : 18), standing(index),
         ui::spacer()});
    ui::Widget face = is_roomy()
                          ? ui::column({ui::picture(paint_map).grow(), std::move(words).padding(6, 0)})
                          : ui::row({ui::picture(paint_map).width(120), std::move(words).width(1).grow()});
    return std::move(face)
        .gap(10)
        .padding(10, is_roomy() ? 12 : 6)
        .painted(ui::paint_button)
        .on_press(format("mission.{}", index),
                  [this, &chapter] { services().play(chapter.text, chapter.name); });
  }

  std::vector<std::optional<std::int64_t>> bests_ = decltype(bests_)(chapters().size());
  std::vector<bool> were_slowed_;
  const Chapter* next_ = nullptr;
  // Maps are slow to paint, so each frame brings one more.
  std::size_t maps_shown_ = 0;
};

}  // namespace

std::unique_ptr<Screen> missions_screen(AppServices& services) {
  return std::make_unique<MissionsScreen>(services);
}

}  // namespace quarters::outpost
