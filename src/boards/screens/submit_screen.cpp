#include "boards/screens/board_panel.hpp"
#include "boards/screens/sending_panel.hpp"

namespace quarters::boards {
namespace {

class SubmitScreen final : public SendingPanel {
 public:
  SubmitScreen(Access& access, Board board, std::string replay, std::int64_t score,
               std::function<void(const Placing&)> placed)
      : SendingPanel(access, Signed::yes),
        board_(std::move(board)),
        replay_(std::move(replay)),
        score_(score),
        placed_(std::move(placed)) {}

 private:
  std::string title() const override { return texts()("send.run"); }

  void arrive(bool is_first) override {
    if (is_first && !is_first_time()) try_to_send();
  }

  void send() override {
    ask(submit({name(), replay_}), [this](const Placing& placing) {
      confirm_name();
      access().note_board(board_.contest.board);
      services().pop();
      placed_(placing);
    });
  }

  ui::Widget contents() override {
    ui::Widget what = ui::column(
        {ui::label(shown_line(board_.caption), 16).centred().color(gfx::lighter(board_.game->color, 0.3)),
         ui::label(score_text(board_.info, score_), 36).centred(),
         ui::label(texts()("send.about_run", short_address(server())), 14)});
    return form(std::move(what).gap(2), "send.send", board_.game->color);
  }

  Board board_;
  std::string replay_;
  std::int64_t score_;
  std::function<void(const Placing&)> placed_;
};

}  // namespace

Prospect prospect_of(Access& access, const Run& run) {
  const std::optional<Contest> contest = access.server().empty() ? std::nullopt : contest_of(run);
  if (!contest) return {};
  const bool has_board = contest->kind != Contest::Kind::gallery || access.knows_board(contest->board);
  const bool is_fair = run.unaided() && run.note(slowed_note) == 0 && run.result().counts;
  const bool is_in_time =
      contest->kind != Contest::Kind::daily || is_open(contest->date, access.services().now());
  // A level that is played from a file may well be in the gallery, but hardly any skirmish is.
  return {has_board, is_fair && is_in_time && (has_board || needs_a_win(run))};
}

std::unique_ptr<Screen> submit_screen(Access& access, const Board& board, std::string replay,
                                      std::int64_t score, std::function<void(const Placing&)> placed) {
  return std::make_unique<SubmitScreen>(access, board, std::move(replay), score, std::move(placed));
}

std::unique_ptr<Screen> submit_screen(Access& access, const Run& run) {
  const Board board = Board::of(access, run);
  return submit_screen(access, board, run.replay(), run.result().score,
                       [&access, board](const Placing& placing) {
                         std::unique_ptr<BoardPanel> panel = panel_for(access, board);
                         panel->announce(placing);
                         access.services().push(std::move(panel));
                       });
}

}  // namespace quarters::boards
