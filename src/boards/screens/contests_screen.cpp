#include "boards/screens/board_panel.hpp"
#include "cabinet/scorekeeper.hpp"

namespace quarters::boards {
namespace {

// Contests whose captions begin alike, such as a mode at each level, share a button that unfolds them.
class ContestsScreen final : public PanelScreen {
 public:
  ContestsScreen(Access& access, const Cabinet& game, std::string chosen,
                 std::function<void(const std::string&)> choose)
      : PanelScreen(access.services(), 860),
        game_(game),
        chosen_(std::move(chosen)),
        choose_(std::move(choose)) {
    for (const StandingContest& contest : standing_contests(game.name())) {
      std::string caption = caption_of(game, *open_run(starters(), contest.setup, "setup").run, texts());
      const std::string stem = caption.substr(0, caption.find(" · "));
      auto family = std::find_if(families_.begin(), families_.end(),
                                 [&](const Family& each) { return each.stem == stem; });
      if (family == families_.end()) family = families_.insert(family, {stem});
      family->members.push_back({contest.board, std::move(caption)});
      if (contest.board == chosen_) surface().set_focus(format("contest.{}", family - families_.begin()));
    }
  }

  bool close_dialog() override {
    if (unfolded_) surface().set_focus(format("contest.{}", unfolded_ - families_.data()));
    return std::exchange(unfolded_, nullptr) != nullptr;
  }

  void input(const ui::Input& input) override {
    if (!input.cancels() || !close_dialog()) PanelScreen::input(input);
  }

 private:
  struct Member {
    std::string board;
    std::string caption;
  };
  struct Family {
    std::string stem;
    std::vector<Member> members;
  };

  std::string title() const override { return texts()("boards.of_game", texts()(game_.name() + ".title")); }

  ui::Widget member_button(const Member& member, std::string id) {
    const auto choose = [this, &member] {
      choose_(member.board);
      services().pop();
    };
    return ui::option_button(std::move(id), member.caption, member.board == chosen_, game_.color, choose);
  }

  ui::Widget family_button(const Family& family, std::string id) {
    if (family.members.size() == 1) return member_button(family.members.front(), std::move(id));
    const bool is_chosen = std::any_of(family.members.begin(), family.members.end(),
                                       [&](const Member& member) { return member.board == chosen_; });
    return ui::option_button(std::move(id), family.stem + "…", is_chosen, game_.color, [this, &family] {
      unfolded_ = &family;
      surface().set_focus("variant.0");
    });
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    std::vector<ui::Widget> buttons;
    if (unfolded_) {
      for (const Member& member : unfolded_->members)
        buttons.push_back(member_button(member, format("variant.{}", buttons.size())));
      buttons.push_back(ui::button("fold", texts()("boards.all_contests"), [this] { close_dialog(); }));
    } else {
      for (const Family& family : families_)
        buttons.push_back(family_button(family, format("contest.{}", buttons.size())));
    }
    for (ui::Widget& button : buttons) button = std::move(button).text_size(13).padding(6, 3);
    return ui::grid(std::move(buttons), std::max(floor_to_int(body_width() / (unfolded_ ? 210 : 140)), 2),
                    body_width());
  }

  const Cabinet& game_;
  std::string chosen_;
  std::function<void(const std::string&)> choose_;
  std::vector<Family> families_;
  const Family* unfolded_ = nullptr;
};

}  // namespace

std::unique_ptr<Screen> contests_screen(Access& access, const Cabinet& game, std::string chosen,
                                        std::function<void(const std::string& board)> choose) {
  return std::make_unique<ContestsScreen>(access, game, std::move(chosen), std::move(choose));
}

}  // namespace quarters::boards
