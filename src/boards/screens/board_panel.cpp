#include "boards/screens/board_panel.hpp"

#include "cabinet/age_text.hpp"
#include "core/error_rows.hpp"

namespace quarters::boards {
namespace {

constexpr int first_entries = 10;
constexpr int further_entries = 40;
constexpr double side_width = 290;

ui::Widget rank_badge(std::int64_t rank) {
  constexpr std::array metals{ui::gold, gfx::rgb(0xd5dbe8), gfx::rgb(0xe0955a)};
  const std::string digits = ui::grouped_digits(rank);
  ui::Widget badge = ui::label(digits, 14)
                         .centred()
                         .one_line()
                         .color(ui::dim_ink)
                         .width(std::clamp(9.0 * static_cast<double>(digits.size()), 28.0, 72.0));
  if (rank < 1 || rank > std::ssize(metals)) return badge;
  const gfx::Color metal = metals.at(static_cast<std::size_t>(rank - 1));
  return std::move(badge).color(ui::night).painted(
      [metal](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
        canvas.circle(area.centre(), 12, {gfx::lighter(metal, 0.3), gfx::darker(metal, 0.12)});
      });
}

void paint_watch_mark(gfx::Canvas& canvas, const Rect& area, ui::Attention /*attention*/) {
  const Vec2 at = area.centre();
  canvas.polygon(std::array{at + Vec2{-4, -6}, at + Vec2{6, 0}, at + Vec2{-4, 6}}, ui::dim_ink);
}

void paint_own_row(gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
  ui::paint_button(canvas, area, attention);
  canvas.round_rect(area, 11, ui::gold.faded(0.16));
}

}  // namespace

void BoardPanel::announce(const Placing& placing) {
  programs_ = placing.programs;
  seeks_own_ = true;
  announcement_ =
      texts()(placing.improved ? "boards.placed" : "boards.best_stands", ui::grouped_digits(placing.rank),
              ui::grouped_digits(placing.total), score_text(board_.info, placing.best));
}

void BoardPanel::show(Board board) {
  board_ = std::move(board);
  announcement_.clear();
  load(true);
}

void BoardPanel::load(bool is_other_server) {
  if (is_other_server) {
    page_.reset();
    unsent_best_.reset();
  }
  if (board_.contest.board.empty()) return;
  const auto shown = static_cast<int>(page_ ? page_->entries.size() : 0);
  ask(read_board(board_.contest.board, programs_, std::clamp(shown, first_entries, entries_on_a_page)),
      [this](BoardPage page) {
        page_ = std::move(page);
        look_at_best();
      });
}

void BoardPanel::load_more() {
  if (!page_) return;
  ask(read_board(board_.contest.board, programs_, further_entries, page_->next),
      [this](const BoardPage& more) {
        if (!page_) return;
        surface().set_focus(format("watch.{}", page_->entries.size()));
        page_->entries.insert(page_->entries.end(), more.entries.begin(), more.entries.end());
        page_->next = more.next;
      });
}

void BoardPanel::open(const Entry& entry, bool races) {
  ask(fetch(entry.id), [this, races, name = shown_line(entry.name)](const Linked& linked) {
    const std::optional<Contest> contest =
        contest_of(*open_replay(starters(), checked_link(linked.text), "link"));
    if (!contest || contest->board != board_.contest.board) throw InputError(errors::server_changed_setup());
    announcement_.clear();
    if (!races) return access().watch(linked.text, name);
    before_play();
    access().race(linked.text, name);
  });
}

const Entry* BoardPanel::own_entry() const {
  if (!page_) return nullptr;
  const auto own =
      std::find_if(page_->around.begin(), page_->around.end(), [](const Entry& entry) { return entry.own; });
  return own == page_->around.end() ? nullptr : &*own;
}

void BoardPanel::look_at_best() {
  unsent_best_.reset();
  const Library library(storage(), board_.game->name());
  if (programs_ || board_.best.empty() || library.revision(board_.best) == 0) return;
  const Card best = library.card(board_.best);
  const Entry* own = own_entry();
  const bool is_better = !own || (board_.info.timed ? best.score < own->score : best.score > own->score);
  if (is_better && best.ticks > 0 && !best.slowed && !best.aided) unsent_best_ = best;
}

ui::Widget BoardPanel::best_offer() {
  if (!unsent_best_) return ui::row();
  const std::string score = score_text(board_.info, unsent_best_->score);
  if (unsent_best_->imported) return remark(texts()("boards.best_imported", score));
  const auto send = [this, best = *unsent_best_] {
    const std::string replay = Library(storage(), board_.game->name()).replay(best.name).value_or("");
    // A map's best may be of another seed.
    if (Board::of(access(), *open_replay(starters(), replay, best.name)).contest.board !=
        board_.contest.board)
      throw InputError(errors::server_changed_setup());
    services().push(submit_screen(access(), board_, replay, best.score,
                                  [this](const Placing& placing) { announce(placing); }));
  };
  return ui::button("send_best", texts()("boards.send_best", score), send).text_size(14);
}

ui::Widget BoardPanel::play_button() {
  const auto play = [this] {
    announcement_.clear();
    before_play();
    board_.is_daily() ? access().play_daily(*board_.game, board_.contest.date) : access().play(board_.setup);
  };
  return ui::bright_button("play", texts()("menu.play"), board_.game->color, play);
}

ui::Widget BoardPanel::tabs() {
  ui::Widget row = ui::row().gap(6);
  for (const bool programs : {false, true}) {
    const std::string key = programs ? "boards.programs" : "boards.people";
    const auto choose = [this, programs] {
      programs_ = programs;
      show(board_);
    };
    row.add(small(ui::option_button(key, texts()(key), programs == programs_, tab_color, choose)));
  }
  return row;
}

ui::Widget BoardPanel::entry_row(const Entry& entry, std::size_t index) {
  const std::string score = score_text(board_.info, entry.score);
  const std::string id = format("watch.{}", index);
  if (entry.own && std::exchange(seeks_own_, false)) surface().set_focus(id);

  ui::Widget words = ui::row({rank_badge(entry.rank), ui::label(shown_line(entry.name), 15)
                                                          .one_line()
                                                          .color(entry.own ? ui::gold : ui::ink)
                                                          .width(1)
                                                          .grow()});
  if (is_wide()) words.add(ui::label(age_text(texts(), entry.when, services().now()), 12).color(ui::dim_ink));
  words.add(ui::label(score, 16).color(ui::gold).one_line().align(gfx::Align::right));
  if (is_wide()) words.children.back().least.x = 84;
  words.add(ui::picture(paint_watch_mark).width(14));

  const double height = texts().is_touch() ? 44 : 32;
  return ui::row({std::move(words)
                      .gap(6)
                      .padding(7, 0)
                      .height(height)
                      .width(1)
                      .grow()
                      .painted(entry.own ? paint_own_row : ui::paint_button)
                      .named(texts()(entry.own ? "boards.watch_own" : "boards.watch_entry", entry.rank,
                                     entry.name, score))
                      .on_press(id, [this, entry] { open(entry, false); }),
                  ui::button(format("race.{}", index), texts()("replay.race"),
                             [this, entry] { open(entry, true); })
                      .text_size(13)
                      .padding(2, 0)
                      .height(height)
                      .width(is_wide() ? 64 : 48)
                      .named(texts()("boards.race_entry", entry.name))})
      .gap(4);
}

ui::Widget BoardPanel::entries() {
  if (board_.contest.board.empty())
    return ui::column({remark(texts()("boards.has_none")).centred().height(80).grow()});
  ui::Widget standing =
      progress(page_ && page_->total > 0
                   ? texts()("boards.total", ui::grouped_digits(page_->total), short_address(server()))
                   : "");
  if (!announcement_.empty() && !is_waiting() && !has_failed())
    standing = ui::label(announcement_, 18).color(ui::gold).centred().height(44);
  // A short list keeps the panel's size, so that the buttons stay under the pointer.
  const double least_height = is_wide() ? std::clamp(area().height - 130, 0.0, 480.0) : 220;
  ui::Widget list = ui::column({tabs(), std::move(standing)}).gap(3).height(least_height);
  if (!page_) return list;

  std::size_t index = 0;
  for (const Entry& entry : page_->entries) list.add(entry_row(entry, index++));
  if (index == 0) list.add(remark(texts()("boards.empty")).text_size(15).centred().height(100));
  if (!page_->next.empty()) {
    list.add(ui::button("more", texts()("menu.more"), [this] { load_more(); })
                 .text_size(13)
                 .color(ui::dim_ink)
                 .height(texts().is_touch() ? 44 : 28));
  }
  for (const Entry& entry : page_->around) {
    const auto is_it = [&](const Entry& other) { return other.id == entry.id; };
    if (std::none_of(page_->entries.begin(), page_->entries.end(), is_it))
      list.add(entry_row(entry, index++));
  }
  return list;
}

ui::Widget BoardPanel::contents() {
  if (surface().focus().empty()) surface().set_focus("play");
  ui::Widget side = about().gap(6);
  if (unsent_best_) side.add(best_offer());
  ui::Widget last = ui::column({ways_on()}).gap(10);
  if (!board_.contest.board.empty())
    last.children.insert(last.children.begin(), remark(texts()("boards.proof")).text_size(12));
  if (!is_wide()) return ui::column({std::move(side), entries(), std::move(last)}).gap(12);
  side.add(ui::spacer());
  side.add(std::move(last));
  return ui::row({std::move(side).width(side_width), entries().width(1).grow()}).gap(24);
}

}  // namespace quarters::boards
