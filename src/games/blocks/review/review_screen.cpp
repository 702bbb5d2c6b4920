#include "games/blocks/review/review_screen.hpp"

#include "cabinet/surface_screen.hpp"
#include "games/blocks/menus/menu.hpp"
#include "games/blocks/play/match_wording.hpp"
#include "games/blocks/review/pictures.hpp"

namespace quarters::blocks {
namespace {

constexpr int work_milliseconds = 10;

std::string id_of_mistake(std::size_t rank) { return format("mistake.{}", rank + 1); }

class ReviewScreen final : public SurfaceScreen {
 public:
  ReviewScreen(AppServices& services, const Run& run) : SurfaceScreen(services), replay_(run.replay()) {
    const std::vector<int> own_seats = run.own_seats();
    const MatchWording wording(static_cast<const BlocksRun&>(run), own_seats, texts());
    for (int seat = 0; seat < run.players(); ++seat) names_.push_back(wording.name(seat));
    begin(own_seats.front());
    surface().set_focus("back");
  }

  void appear() override { theme_ = chosen_theme(services().host().storage, services().theme()); }
  Vec2 least_size() const override { return {340, 380}; }
  bool moving() const override { return !review_->is_done(); }

  void animate(double /*seconds*/) override {
    // Input animates too, and a moving pointer must not hold up the frame.
    if (!std::exchange(is_due_, false)) return;
    review_->work(services().time_limit(work_milliseconds));
    if (!review_->is_done()) return;
    shown_ = mistakes().empty() ? 0 : mistakes().front();
    if (surface().focus() != "seat") surface().set_focus(mistakes().empty() ? "time_line" : id_of_mistake(0));
  }

  // With keys or a pad the wells follow the focus, so one press on a mistake tries it again.
  void input(const ui::Input& input) override {
    is_pointing_ = input.is_pointer();
    const bool is_on_shown = focused_mistake() == shown_ || surface().focus() == "time_line";
    if (can_try_again() && ((input.confirms() && is_on_shown) || input.presses(ui::Key::r)))
      return try_again();
    SurfaceScreen::input(input);
    if (input.is_key()) shown_ = focused_mistake().value_or(shown_);
  }

  void draw(gfx::Canvas& canvas) override {
    is_due_ = !review_->is_done();
    ui::draw_hall(canvas, area());
    const Rect page =
        Rect::around(area().centre(), {std::min(area().width, 1120.0), std::min(area().height, 860.0)});
    const double margin = is_roomy() ? 28 : 12;
    surface().show(
        (has_turns() ? findings(page.width - 2 * margin) : waiting()).padding(margin, margin * 0.8), page,
        canvas);
  }

 private:
  const std::vector<std::size_t>& mistakes() const { return review_->mistakes(); }
  const Review::Turn& turn() const { return review_->turns()[shown_]; }
  bool has_turns() const { return review_->is_done() && !review_->turns().empty(); }
  bool can_try_again() const { return has_turns() && review_->setup().strength_of(review_->seat()) == 0; }
  bool is_upright() const { return area().width < std::max(area().height, 620.0); }
  bool is_roomy() const { return area().width >= 900 && area().height >= 620; }

  void begin(int seat) {
    review_ = std::make_unique<Review>(replay_, seat);
    shown_ = 0;
  }

  void try_again() { services().take_over(replay_, turn().at); }

  std::optional<std::size_t> focused_mistake() {
    for (std::size_t rank = 0; rank < mistakes().size(); ++rank) {
      if (surface().focus() == id_of_mistake(rank)) return mistakes()[rank];
    }
    return std::nullopt;
  }

  std::string moment_of(const Review::Turn& of) const {
    return texts()("blocks.review.moment", of.before.counts.pieces + 1,
                   ui::clock_text(of.at.tick / ticks_per_second));
  }

  std::string flaw_of(const Review::Turn& of) const {
    const Verdict& verdict = of.verdict;
    if (!verdict.better) return texts()("blocks.review.no_opinion");
    if (verdict.cost > 0 && verdict.cost < Review::least_mistake) return texts()("blocks.review.close");
    if (verdict.flaw == Verdict::Flaw::covers_cells && verdict.cells == 1)
      return texts()("blocks.review.covers_cell");
    return texts()(format("blocks.review.flaw.{}", name_of(verdict.flaw)), verdict.cells);
  }

  std::string summary() const {
    const std::deque<Review::Turn>& turns = review_->turns();
    const auto sound = std::count_if(turns.begin(), turns.end(), [](const Review::Turn& each) {
      return each.verdict.cost < Review::least_mistake;
    });
    const bool is_cut = turns.front().before.counts.pieces > 0;
    return texts()(is_cut ? "blocks.review.summary_of_last" : "blocks.review.summary", sound, turns.size());
  }

  ui::Widget heading() {
    const Setup& setup = review_->setup();
    const std::string under = has_turns() ? summary() : caption_of(setup, texts());
    ui::Widget row =
        ui::row({ui::column({ui::label(texts()("blocks.review"), is_roomy() ? 28 : 20).one_line(),
                             ui::label(under, is_roomy() ? 15 : 12).color(ui::dim_ink).one_line()})
                     .width(100)
                     .grow()})
            .gap(8);
    const auto add = [&](ui::Widget button) { row.add(ui::column({std::move(button)})); };
    if (setup.players() > 1) {
      const std::string& name = names_[static_cast<std::size_t>(review_->seat())];
      add(ui::button("seat", name + " →",
                     [this] { begin((review_->seat() + 1) % review_->setup().players()); })
              .text_size(14)
              .one_line()
              .padding(6, 0)
              .width(104)
              .named(texts()("blocks.review.seat", name)));
    }
    add(back_button());
    return row;
  }

  ui::Widget waiting() {
    const auto paint_bar = [done = review_->progress()](gfx::Canvas& canvas, const Rect& bar, ui::Attention) {
      canvas.round_rect(bar, 5, ui::slate);
      canvas.round_rect({bar.x, bar.y, std::max(bar.width * done, 10.0), bar.height}, 5, violet);
    };
    const bool is_empty = review_->is_done();
    ui::Widget words = ui::column(
        {ui::label(texts()(is_empty ? "blocks.review.empty" : "blocks.review.working"), 18).centred()});
    if (!is_empty) words.add(ui::picture(paint_bar).height(10));
    return ui::column({heading(), ui::in_the_middle(std::move(words).gap(16).width(290)).grow()});
  }

  ui::Widget time_line(double width) {
    const double last = std::max(static_cast<double>(review_->turns().size()) - 1, 1.0);
    const auto paint = [this](gfx::Canvas& canvas, const Rect& room, ui::Attention attention) {
      canvas.round_rect(room, 11, ui::slate);
      if (attention.focused) canvas.round_frame(room.grown(1.5), 12.5, {2, ui::ink});
      draw_time_line(canvas, *review_, shown_, violet, room);
    };
    ui::Widget line = ui::picture(paint)
                          .padding(time_line_inset, 0)
                          .height(is_roomy() ? 96 : 56)
                          .named(texts()("blocks.review.time_line", moment_of(turn()), flaw_of(turn())))
                          .on_press("time_line", [] {});
    line.level = static_cast<double>(shown_) / last;
    line.level_step = 1 / last;
    line.on_slide = [this, last, width](double level) {
      if (!has_turns()) return;
      shown_ = std::min<std::size_t>(round_to_int(level * last), review_->turns().size() - 1);
      // A finger is far wider than a piece's share of a long game.
      double nearest = is_pointing_ ? 12 / width : 0;
      for (const std::size_t index : mistakes()) {
        const double away = std::abs(static_cast<double>(index) / last - level);
        if (away >= nearest) continue;
        nearest = away;
        shown_ = index;
      }
    };
    return line;
  }

  ui::Widget card(std::size_t rank) {
    const std::size_t index = mistakes()[rank];
    const Review::Turn& of = review_->turns()[index];
    const auto paint = [rank, cost = of.verdict.cost, is_shown = index == shown_](
                           gfx::Canvas& canvas, const Rect& room, ui::Attention attention) {
      ui::paint_button(canvas, room, attention);
      if (is_shown) canvas.round_rect(room, 11, violet.faded(0.3));
      draw_rank(canvas, {room.x + 18, room.centre().y}, rank, cost);
    };
    ui::Widget words = ui::column({ui::spacer(), ui::label(moment_of(of), is_roomy() ? 15 : 13).one_line()});
    if (is_roomy()) words.add(ui::label(flaw_of(of), 13).color(ui::dim_ink).one_line());
    words.add(ui::spacer());
    return ui::row({ui::column().width(30), std::move(words).width(40).grow()})
        .padding(4, 0)
        .height(is_roomy() ? 50 : 44)
        .painted(paint)
        .named(texts()("blocks.review.mistake", rank + 1, moment_of(of), flaw_of(of)))
        .on_press(id_of_mistake(rank), [this, index] { shown_ = index; });
  }

  ui::Widget list(double width) {
    if (mistakes().empty())
      return ui::label(texts()("blocks.review.none"), 16).color(approval).centred().padding(0, 12);
    std::vector<ui::Widget> cards;
    for (std::size_t rank = 0; rank < mistakes().size(); ++rank) cards.push_back(card(rank));
    return ui::grid(std::move(cards), is_roomy() && !is_upright() ? 1 : 2, width);
  }

  ui::Widget well(std::string_view label, const std::optional<Piece>& piece, gfx::Color color) {
    const bool holds = piece && piece->kind != turn().before.piece.value().kind;
    const std::string words = holds ? texts()("blocks.review.with_hold", texts()(label)) : texts()(label);
    const auto paint = [this, piece, color](gfx::Canvas& canvas, const Rect& room, ui::Attention) {
      draw_placement(canvas, theme_, turn().before, piece, color, room);
    };
    return ui::column({ui::picture(paint).grow(),
                       ui::label(words, is_roomy() ? 16 : 13).color(color).centred().one_line()})
        .width(40)
        .grow();
  }

  ui::Widget wells() {
    const Verdict& verdict = turn().verdict;
    const gfx::Color color = verdict.cost < Review::least_mistake ? ui::dim_ink : color_of_cost(verdict.cost);
    const auto paint_pieces = [this](gfx::Canvas& canvas, const Rect& room, ui::Attention) {
      draw_pieces_at_hand(canvas, theme_, texts(), turn().before, room);
    };
    return ui::column({ui::label(format("{} · {}", moment_of(turn()), flaw_of(turn())), is_roomy() ? 18 : 14)
                           .centred()
                           .one_line(),
                       ui::picture(paint_pieces).height(is_roomy() ? 42 : 30),
                       ui::row({well("blocks.review.played", turn().played, color),
                                well("blocks.review.better", verdict.better, approval)})
                           .grow()})
        .gap(4);
  }

  ui::Widget try_button() {
    if (!can_try_again()) return ui::column();
    return ui::bright_button("try", texts()("blocks.review.try"), violet, [this] { try_again(); });
  }

  ui::Widget findings(double width) {
    if (is_upright())
      return ui::column({heading(), wells().grow(), time_line(width), list(width), try_button()}).gap(10);
    const double side = std::min(width * 0.52, 380.0);
    ui::Widget controls = ui::column({heading(), time_line(side), list(side), ui::spacer(), try_button()});
    return ui::row({std::move(controls).gap(is_roomy() ? 14 : 8).width(side), wells().width(100).grow()})
        .gap(is_roomy() ? 32 : 12);
  }

  std::string replay_;
  // By seat. The replay does not hold those of a room or a program.
  std::vector<std::string> names_;
  std::unique_ptr<Review> review_;
  Theme theme_;
  // The index of the turn in the wells.
  std::size_t shown_ = 0;
  bool is_due_ = false;
  bool is_pointing_ = false;
};

bool can_be_reviewed(const Run& run) {
  const Setup& setup = static_cast<const BlocksRun&>(run).setup();
  // These drills say where each piece must go.
  if (setup.drills(Drill::Type::finesse) || setup.drills(Drill::Type::opener)) return false;
  return has_ended(run) || run.seats_of(Source::person).empty();
}

}  // namespace

RunEntry review_entry() {
  return {"blocks.review", can_be_reviewed,
          [](AppServices& services, const Run& run) -> std::unique_ptr<Screen> {
            return std::make_unique<ReviewScreen>(services, run);
          }};
}

}  // namespace quarters::blocks
