#include "games/blocks/terminal/terminal_view.hpp"

#include <set>
#include <utility>

#include "games/blocks/play/aiming.hpp"
#include "games/blocks/play/controller.hpp"
#include "games/blocks/play/puzzles.hpp"
#include "games/blocks/terminal/board.hpp"
#include "games/blocks/terminal/drill_text.hpp"
#include "games/blocks/terminal/menu.hpp"
#include "games/blocks/terminal/rivals.hpp"

namespace quarters::blocks {
namespace {

constexpr double news_seconds = 2;
constexpr double sweep_seconds = 0.25;
constexpr int roomy_side = 13;
constexpr int notes_width = 24;
// The top row, one above the well for a new piece, and the floor.
constexpr int rows_round_well = 3;

class TextView final : public TerminalView {
 public:
  TextView(BlocksRun& run, const ViewContext& context)
      : run_(run),
        texts_(context.texts),
        storage_(context.storage),
        comfort_(context.comfort),
        rivals_(context.room.rivals),
        seats_(context.seats),
        controller_(run, context),
        spotlight_(run, context),
        news_(static_cast<std::size_t>(run.players())) {
    run.listen([this](const Event& event) { hear(event); });
  }
  ~TextView() override { run_.listen({}); }

  bool input(const ui::Input& input) override {
    using InputKind = ui::Input::Kind;
    if (input.kind == InputKind::key_down) held_.insert(input.key);
    if (input.kind == InputKind::key_up) held_.erase(input.key);
    if (input.kind == InputKind::key_repeat) return repeat(input.key);
    if (is_crowd(run_.setup()) && choose_rival(input)) return true;
    const std::string theme = controller_.theme().name;
    const bool used = controller_.input(input);
    if (controller_.theme().name != theme)
      news_[static_cast<std::size_t>(seats_.front())] = {theme_title(controller_.theme().name, texts_)};
    return used;
  }

  void release() override {
    controller_.release();
    held_.clear();
  }
  void jumped() override {
    controller_.jumped();
    std::fill(news_.begin(), news_.end(), News{});
  }
  void before_tick() override { controller_.before_tick(); }
  void animate(double seconds) override {
    controller_.animate(seconds);
    for (News& news : news_) news.age += seconds;
    spotlight_.animate(seconds);
    if (const Heat heat = heat_of(run_.sim()); heat > std::exchange(heat_, heat))
      std::fill(news_.begin(), news_.end(), News{wording().heat()});
  }
  bool holds_results() const override { return spotlight_.holds_results(); }
  void watch_on() override { spotlight_.watch_on(); }
  double speed() const override { return controller_.speed(); }

  Cell least_size() const override { return size_at(1); }
  TerminalColors colors() const override {
    const Theme& theme = controller_.theme();
    return {theme.backdrop, theme.text, theme.dim_text, theme.highlight};
  }
  Epilogue epilogue() const override {
    Epilogue epilogue = controller_.with_next_drill(epilogue_of(run_, seats_, texts_));
    epilogue.can_watch_on = spotlight_.can_watch_on();
    return epilogue;
  }
  TerminalChoice menu() const override { return terminal_menu(run_.setup(), texts_, storage_); }

  std::vector<Stat> controls() const override {
    std::vector<Stat> lines;
    if (!controller_.steers(seats_.front())) return lines;
    for (const Control& control : controls_of(run_.setup(), seats_, seats_.front()))
      lines.push_back({texts_(control.action), caps_of(control)});
    if (!is_between_friends(seats_)) return lines;
    const std::vector<Control> second = controls_of(run_.setup(), seats_, seats_[1]);
    for (std::size_t index = 0; index < second.size(); ++index)
      lines[index].value += "  │  " + caps_of(second[index]);
    return lines;
  }

  void draw(TextScreen& screen) const override {
    const Cell room = screen.size();
    const int zoom = room.x >= size_at(2).x && room.y >= size_at(2).y ? 2 : 1;
    const std::vector<int> large = large_seats();
    const int boards = static_cast<int>(large.size());
    const TextRivals rivals{run_, controller_.theme(), texts_, spotlight_, wording()};
    const Cell rivals_room{room.x - boards * TextBoard::width_of(zoom, TextBoard::narrowest_side),
                           room.y - 1};
    const int rivals_width = is_crowd(run_.setup()) ? rivals.width_in(rivals_room) : 0;
    const int share = (room.x - rivals_width) / boards;
    const int left_side =
        std::clamp(share - TextBoard::width_of(zoom, 0), TextBoard::narrowest_side, roomy_side);
    const int width = TextBoard::width_of(zoom, left_side);
    const int beside = run_.players() == 1 && room.x >= width + 3 + notes_width ? 3 + notes_width : 0;
    const int step = std::min(share, width + 6);
    const int all_boards = width + step * (boards - 1);
    const int left = (room.x - all_boards - beside - rivals_width) / 2;
    const int top = 1 + zoom + (room.y - size_at(zoom).y) / 2;
    if (rivals_width > 0)
      rivals.draw(screen, {left + all_boards, std::max(1, (room.y - rivals.height_in(rivals_room)) / 2)},
                  rivals_room);

    for (int index = 0; index < boards; ++index) {
      const int seat = large[static_cast<std::size_t>(index)];
      const News& news = news_[static_cast<std::size_t>(seat)];
      const TextBoard board{.run = run_,
                            .theme = controller_.theme(),
                            .texts = texts_,
                            .seat = seat,
                            .origin = {left + index * step + left_side + 1, top},
                            .zoom = zoom,
                            .left_side = left_side,
                            .may_blink = !comfort_.fewer_flashes,
                            .hint = controller_.hint(),
                            .cleared_rows = news.age < sweep_seconds ? news.rows : std::vector<int>()};
      draw_text_board(screen, board);
      draw_words(screen, board, news, beside > 0);
      if (beside > 0) draw_notes(screen, {left + width + 3, top});
    }
  }

 private:
  // What has just happened in a seat.
  struct News {
    std::string text;
    std::vector<int> rows;
    double age = 0;
  };

  MatchWording wording() const { return {run_, seats_, texts_}; }
  std::vector<int> large_seats() const {
    return run_.players() == 2 ? std::vector{0, 1} : spotlight_.seats();
  }

  // As a target; or to watch, if no piece here needs steering.
  bool choose_rival(const ui::Input& input) {
    const std::optional<AimAction> action = aim_binding_of(input, spotlight_.seats());
    if (!action) return false;
    if (controller_.steers(action->seat) && !spotlight_.is_free()) return obey(run_, *action), true;
    const std::optional<int> next = rival_after(run_.sim(), action->seat, action->seat);
    if (next && action->does == AimAction::Does::next_target) spotlight_.choose(*next);
    return true;
  }

  Cell size_at(int zoom) const {
    return {static_cast<int>(large_seats().size()) * TextBoard::width_of(zoom, TextBoard::narrowest_side) +
                (is_crowd(run_.setup()) ? TextRivals::least_width : 0),
            zoom * Well::height + rows_round_well + zoom - 1};
  }

  std::string caps_of(const Control& control) const {
    std::string caps = texts_(control.caps);
    std::replace(caps.begin(), caps.end(), '|', ' ');
    return caps;
  }

  // Where the terminal tells of no releases, its own repeat stands in for the game's.
  bool repeat(ui::Key key) {
    const auto binding = binding_of(key, run_.setup().rules, seats_);
    if (!binding || !controller_.steers(binding->seat)) return false;
    const bool moves =
        binding->verb == Verb::left || binding->verb == Verb::right || binding->verb == Verb::down;
    if (moves && !held_.contains(key)) controller_.tap(binding->verb, binding->seat);
    return true;
  }

  void hear(const Event& event) {
    controller_.hear(event);
    News& news = news_[static_cast<std::size_t>(event.player)];
    if (event.type == Event::Type::swept) news = {texts_("blocks.fresh_start")};
    if (event.type == Event::Type::restarted) news = {texts_("blocks.go")};
    if (event.type == Event::Type::sent) append_part(news.text, texts_("blocks.rows_sent", event.rows));
    if (event.type == Event::Type::lost && is_crowd(run_.setup())) {
      if (const std::optional<int> victor = knocked_out_by(run_.sim(), event.player))
        news_[static_cast<std::size_t>(*victor)] = {texts_("blocks.knockout")};
    }
    if (event.type != Event::Type::scored) return;
    const Callout callout = callout_of(event.clear, run_.setup().rules, texts_);
    news = {callout.headline};
    for (const std::string& detail : callout.details) append_part(news.text, detail);
    for (const FullRow& row : event.full_rows) news.rows.push_back(row.y);
  }

  // The name and the rounds won, on the floor; and, while nothing is played in the well, why.
  void draw_standing(TextScreen& screen, const TextBoard& board) const {
    const Theme& theme = controller_.theme();
    std::string name = wording().name(board.seat);
    if (const int rounds = run_.setup().rounds; rounds > 1)
      append_part(name, format("{}/{}", standing_in(run_.sim(), board.seat).wins, rounds));
    screen.write_centred({board.middle().x, board.floor_row()}, " " + name + " ",
                         {theme.text, theme.backdrop, true});

    const Callout notice = wording().notice(board.seat);
    if (notice.headline.empty()) return;
    Cell at = board.middle() - Cell{0, 4};
    screen.write_centred(at, " " + notice.headline + " ", {theme.highlight, theme.well, true});
    for (const std::string& detail : notice.details) {
      for (const std::string& line : screen.wrap(detail, 2 * board.zoom * Well::width - 2))
        screen.write_centred({at.x, ++at.y}, " " + line + " ", {theme.text, theme.well});
    }
  }

  void draw_words(TextScreen& screen, const TextBoard& board, const News& news, bool has_notes) const {
    const Theme& theme = controller_.theme();
    const Pen bright{theme.highlight, theme.backdrop, true};
    if (controller_.count_left() > 0)
      screen.write_centred(board.middle(), " " + texts_("blocks.ready") + " ",
                           {theme.highlight, theme.well, true});
    if (run_.players() > 1) draw_standing(screen, board);
    if (const std::optional<Coach>& coach = controller_.coach())
      write_advice(screen, board, coach->advice(texts_));

    std::string words = news.age < news_seconds ? news.text : "";
    if (words.empty() && !has_notes && run_.setup().mode == Mode::puzzle)
      words = goal_text(run_.setup().goal, texts_);
    if (words.empty() && !has_notes && !rivals_.empty())
      words = racer_text(by_lead(rivals_).front(), run_, texts_);
    const int row = std::min(board.floor_row() + 1, screen.size().y - 1);
    const int half = screen.width_of(words) / 2;
    screen.write({std::max(board.middle().x - half, 0), row}, words, bright);
  }

  // A puzzle's goal and lesson, a race's leaders, and as many of the keys as there is room for.
  void draw_notes(TextScreen& screen, Cell at) const {
    const Theme& theme = controller_.theme();
    const Pen dim{theme.dim_text, theme.backdrop};
    const auto paragraph = [&](const std::string& text, const Pen& pen) {
      for (const std::string& line : screen.wrap(text, notes_width)) screen.write({at.x, at.y++}, line, pen);
      ++at.y;
    };
    if (run_.setup().mode == Mode::puzzle) {
      paragraph(goal_text(run_.setup().goal, texts_), {theme.highlight, theme.backdrop, true});
      if (const Puzzle* puzzle = puzzle_of(run_.setup()))
        paragraph(puzzle->lesson(texts_), {theme.text, theme.backdrop});
    }
    constexpr std::size_t most_rivals = 7;
    const std::vector<Racer> rivals = by_lead(rivals_);
    for (const Racer& rival : std::span(rivals).first(std::min(rivals.size(), most_rivals))) {
      for (const std::string& line : screen.wrap(racer_text(rival, run_, texts_), notes_width))
        screen.write({at.x, at.y++}, line, {theme.highlight, theme.backdrop});
    }
    if (!rivals.empty()) ++at.y;
    for (const Stat& control : controls()) {
      screen.write({at.x + 6 - screen.width_of(control.value), at.y}, control.value,
                   {theme.text, theme.backdrop});
      screen.write({at.x + 8, at.y++}, control.name, dim);
    }
  }

  BlocksRun& run_;
  const ui::Texts& texts_;
  host::Storage& storage_;
  const Comfort& comfort_;
  const std::vector<Racer>& rivals_;
  std::vector<int> seats_;
  Controller controller_;
  Spotlight spotlight_;
  Heat heat_ = heat_of(run_.sim());
  std::set<ui::Key> held_;
  std::vector<News> news_;
};

}  // namespace

std::unique_ptr<TerminalView> make_terminal_view(Run& run, const ViewContext& context) {
  return std::make_unique<TextView>(static_cast<BlocksRun&>(run), context);
}

}  // namespace quarters::blocks
