#include "games/outpost/lobby/missions_screen.hpp"

#include "cabinet/slowed_mark.hpp"
#include "cabinet/surface_screen.hpp"
#include "games/outpost/art/palette.hpp"
#include "games/outpost/lobby/campaign.hpp"
#include "games/outpost/lobby/map_preview.hpp"
#include "games/outpost/words/titles.hpp"

namespace quarters::outpost {
namespace {

std::string id_of(const Chapter& chapter, Difficulty difficulty) {
  const std::string id = format("mission.{}", &chapter - chapters().data());
  return chapter.has_difficulties() ? format("{}.{}", id, quarters::name_of(difficulty)) : id;
}

class MissionsScreen final : public SurfaceScreen {
 public:
  explicit MissionsScreen(AppServices& services) : SurfaceScreen(services) {}

  void appear() override {
    const Scores& scores = services().scores();
    standings_.clear();
    for (const Chapter& chapter : chapters()) standings_.push_back(standing_of(chapter, scores));
    next_ = next_chapter(scores);
    // One who comes back from a game stays in its campaign.
    if (campaign_.empty()) campaign_ = (next_ ? *next_ : chapters().front()).campaign;
    if (next_ && next_->campaign == campaign_)
      surface().set_focus(id_of(*next_, difficulty_for(*next_, scores)));
  }

  void draw(gfx::Canvas& canvas) override {
    ui::draw_hall(canvas, area());
    canvas.rect(area(), ui::night.faded(0.55));
    std::vector<const Chapter*> shown;
    for (const Chapter& chapter : chapters()) {
      if (chapter.campaign == campaign_) shown.push_back(&chapter);
    }
    // Each frame reads a mission or two, and once all are there each paints some of a map.
    has_time_ = services().time_limit(4);
    is_behind_ = false;
    for (const Chapter* chapter : shown) {
      is_behind_ = is_behind_ || (!chapter->is_read() && !has_time_());
      if (!is_behind_) chapter->setup();
    }
    const double margin = is_roomy() ? 24 : 10;
    const std::size_t columns = is_roomy() && shown.size() > 4 ? 3 : area().width > area().height ? 2 : 1;
    ui::Widget page = ui::column({heading(), tabs()}).gap(margin * 0.6).padding(margin, margin);
    if (campaign_ == room_campaign)
      page.add(ui::label(texts()("outpost.missions.room.about"), 14).color(ui::dim_ink).centred());
    // Every campaign has cards of about one size, however few they are.
    for (std::size_t first = 0; first < std::max<std::size_t>(shown.size(), 4); first += columns) {
      ui::Widget row = ui::row().gap(margin * 0.6).height(first < shown.size() ? 88 : 0).grow();
      for (std::size_t index = first; index < first + columns; ++index)
        row.add((index < shown.size() ? card(*shown[index], index) : ui::row()).width(1).grow());
      page.add(std::move(row));
    }
    page.scrolls = true;
    surface().show(std::move(page), area(), canvas);
  }

  bool moving() const override { return is_behind_; }

 private:
  struct Standing {
    std::array<bool, difficulties.size()> is_won{};
    // The best at the hardest difficulty that has been won. It is empty if none has.
    std::string best;
  };

  bool is_roomy() const { return area().width >= 900 && area().height >= 560; }
  std::string title_of(Difficulty difficulty) const {
    return texts()(format("outpost.seat.{}", quarters::name_of(difficulty)));
  }
  std::string title_of(const Setup& setup) const {
    return setup.mission ? words_of(texts(), setup.mission->title) : "";
  }
  const Standing& standing(const Chapter& chapter) const { return standings_[&chapter - chapters().data()]; }

  Standing standing_of(const Chapter& chapter, const Scores& scores) const {
    Standing standing;
    for (const Difficulty difficulty : difficulties) {
      const std::string contest = chapter.contest(difficulty);
      const std::optional<std::int64_t> best = scores.best(game_info, contest);
      if (!best) continue;
      standing.is_won[static_cast<std::size_t>(difficulty)] = true;
      standing.best = with_slowed_mark(texts(), best_text(texts(), game_info, best),
                                       scores.was_slowed(game_info, contest));
      if (chapter.has_difficulties()) standing.best += " · " + title_of(difficulty);
    }
    return standing;
  }

  ui::Widget heading() const {
    const auto won = std::count_if(standings_.begin(), standings_.end(),
                                   [](const Standing& standing) { return !standing.best.empty(); });
    return ui::row({back_button().width(104),
                    ui::label(texts()("outpost.missions"), is_roomy() ? 28 : 22)
                        .color(gfx::lighter(outpost_color, 0.25))
                        .centred()
                        .grow(),
                    ui::label(texts()("outpost.missions.won", won, standings_.size()), 14)
                        .color(ui::dim_ink)
                        .align(gfx::Align::right)
                        .width(104)});
  }

  ui::Widget tabs() {
    ui::Widget row = ui::row().gap(6);
    for (const Chapter& chapter : chapters()) {
      const std::string id = "campaign." + chapter.campaign;
      if (!row.children.empty() && row.children.back().id == id) continue;
      const std::string title = chapter.is_for_a_room() ? texts()("outpost.missions.room")
                                                        : title_of_faction(texts(), chapter.campaign);
      const auto choose = [this, &chapter] { campaign_ = chapter.campaign; };
      row.add(ui::option_button(id, title, chapter.campaign == campaign_, outpost_color, choose)
                  .text_size(is_roomy() ? 17 : 14)
                  .one_line()
                  .padding(4, 0)
                  .width(1)
                  .grow());
    }
    return row;
  }

  ui::Action playing(const Chapter& chapter, Difficulty difficulty) {
    return [this, &chapter, difficulty] {
      if (chapter.is_for_a_room()) return services().play_together(chapter.text(difficulty), chapter.name);
      services().play(chapter.text(difficulty), chapter.name);
    };
  }

  ui::Widget standing_label(const Chapter& chapter) const {
    if (!standing(chapter).best.empty()) return ui::label(standing(chapter).best, 13).color(ui::gold);
    const bool is_next = &chapter == next_;
    return ui::label(texts()(is_next ? "outpost.missions.next" : "outpost.missions.not_won"), 13)
        .color(is_next ? outpost_color : ui::dim_ink);
  }

  ui::Widget difficulty_buttons(const Chapter& chapter, const std::string& title) {
    ui::Widget row = ui::row().gap(4);
    for (const Difficulty difficulty : difficulties) {
      const bool is_won = standing(chapter).is_won[static_cast<std::size_t>(difficulty)];
      const auto paint = [is_won](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
        ui::paint_button(canvas, area, attention);
        if (is_won) ui::draw_star(canvas, {area.right() - 9, area.y + 8}, 6, ui::gold);
      };
      row.add(ui::button(id_of(chapter, difficulty), title_of(difficulty), playing(chapter, difficulty))
                  .named(texts()(is_won ? "outpost.missions.won_at" : "outpost.missions.at", title,
                                 title_of(difficulty)))
                  .painted(paint)
                  .color(is_won ? ui::gold : ui::ink)
                  .text_size(14)
                  .one_line()
                  .padding(2, 0)
                  .width(1)
                  .grow());
    }
    return row;
  }

  // A mission with one difficulty is one large button.
  ui::Widget card(const Chapter& chapter, std::size_t place) {
    const auto paint_map = [this, &chapter, is_won = !standing(chapter).best.empty()](
                               gfx::Canvas& canvas, const Rect& room, ui::Attention) {
      if (!chapter.is_read()) return;
      if (!previews_.is_ready(canvas, chapter.setup(), room)) {
        if (!std::exchange(is_behind_, true)) previews_.work(canvas, chapter.setup(), room, has_time_);
        return;
      }
      const Rect area = draw_land_preview(canvas, chapter.setup(), room);
      if (!is_won) return;
      canvas.circle({area.right() - 8, area.y + 8}, 14, ui::night);
      ui::draw_star(canvas, {area.right() - 8, area.y + 8}, 11, ui::gold);
    };
    const std::string title = chapter.is_read() ? title_of(chapter.setup()) : " ";
    // The first campaign begins with the tutorial, which has no number.
    const std::size_t number = place + (chapter.campaign == chapters().front().campaign ? 0 : 1);
    ui::Widget words = ui::column(
        {ui::spacer(),
         ui::label(texts()(number == 0 ? "outpost.missions.tutorial" : "outpost.missions.number", number), 12)
             .color(ui::dim_ink),
         ui::label(title, is_roomy() ? 21 : 18), standing_label(chapter), ui::spacer()});
    if (chapter.has_difficulties()) {
      words.add(difficulty_buttons(chapter, title));
      const auto paint_back = [](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
        canvas.round_rect(area, 11, ui::slate.faded(0.55));
      };
      return ui::row({is_roomy() ? ui::picture(paint_map).width(1).grow() : ui::picture(paint_map).width(96),
                      std::move(words).width(1).grow()})
          .gap(is_roomy() ? 16 : 10)
          .padding(10, is_roomy() ? 12 : 6)
          .painted(paint_back);
    }
    ui::Widget face = is_roomy()
                          ? ui::column({ui::picture(paint_map).grow(), std::move(words).padding(6, 0)})
                          : ui::row({ui::picture(paint_map).width(120), std::move(words).width(1).grow()});
    return std::move(face)
        .gap(10)
        .padding(10, is_roomy() ? 12 : 6)
        .painted(ui::paint_button)
        .on_press(id_of(chapter, Difficulty::normal), playing(chapter, Difficulty::normal));
  }

  std::vector<Standing> standings_ = std::vector<Standing>(chapters().size());
  std::string campaign_;
  const Chapter* next_ = nullptr;
  PreviewPainter previews_;
  std::function<bool()> has_time_;
  // Something on screen has yet to be read or painted.
  bool is_behind_ = true;
};

}  // namespace

std::unique_ptr<Screen> missions_screen(AppServices& services) {
  return std::make_unique<MissionsScreen>(services);
}

}  // namespace quarters::outpost
