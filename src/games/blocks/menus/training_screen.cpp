#include "core/error.hpp"
#include "core/setup_file.hpp"
#include "games/blocks/menus/menu.hpp"
#include "games/blocks/menus/menus.hpp"
#include "games/blocks/play/drill_wording.hpp"
#include "games/blocks/position/fumen.hpp"
#include "games/blocks/training/fumen_opener.hpp"
#include "games/blocks/training/openers.hpp"
#include "games/blocks/training/perfect_clears.hpp"

namespace quarters::blocks {
namespace {

std::vector<std::string> clear_emblem(int pieces) {
  switch (pieces) {
    case 3: return {"LLLI....SS", "LOOI...SST", "JOOI..ZZTT", "JJJI...ZZT"};
    case 4: return {"LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"};
    case 5: return {"LLL.......", "LOO......T", "JOO...ZZTT", "JJJ....ZZT"};
    default: return {"LLLI......", "LOOI......", "JOOI......", "JJJI......"};
  }
}

class TrainingScreen final : public Menu {
 public:
  explicit TrainingScreen(AppServices& services) : Menu(services, 860) {}

  void appear() override {
    Menu::appear();
    maker_.reset();
    if (own_ || preferences().fumen.empty()) return;
    try {
      own_ = opener_from_fumen(preferences().fumen, "fumen").setup;
    } catch (const InputError& error) {
      services().show_error(error.phrase());
    }
  }

  void input(const ui::Input& input) override {
    if (input.is_shortcut(ui::Key::v)) return services().host().desk.paste();
    Menu::input(input);
  }

  bool receive(const host::File& file) override {
    if (!is_fumen(file.bytes) && file.name != "clipboard") return false;
    try {
      take(opener_from_fumen(file.bytes, file.name));
    } catch (const InputError& error) {
      services().show_error(error.phrase());
    }
    return true;
  }

  void animate(double /*seconds*/) override {
    if (!maker_) return;
    maker_->work();
    const std::optional<Setup> made = maker_->made();
    if (!made) return;
    maker_.reset();
    play_seeded(*made);
  }

  bool moving() const override { return maker_ != nullptr; }

 private:
  std::string title() const override { return texts()("blocks.mode.drill"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    if (surface().focus().empty()) surface().set_focus("drill.finesse");
    const double quarter = body_width() > 680 ? body_width() / 4.5 : 140;
    std::vector<ui::Widget> opener_cards;
    for (const Opener& opener : openers()) {
      opener_cards.push_back(opener_card("opener." + opener.id, opener.setup,
                                         texts()(format("blocks.opener.{}.gives", opener.id))));
    }
    if (own_) opener_cards.push_back(opener_card("opener.own", *own_, texts()("blocks.training.own")));
    opener_cards.push_back(card("paste", {"...####...", "...#..#...", "...#..#...", "...####..."},
                                texts()("blocks.training.paste"), texts()("blocks.training.paste.about"),
                                [this] { services().host().desk.paste(); }));
    std::vector<ui::Widget> clear_cards;
    for (int pieces = ClearMaker::fewest_pieces; pieces <= ClearMaker::most_pieces; ++pieces)
      clear_cards.push_back(clear_card(pieces));

    return ui::column({grid({finesse_card(Drill::Type::finesse), finesse_card(Drill::Type::stacking)}, 290),
                       ui::row({heading("blocks.training.openers"), mirror_switch()}),
                       grid(std::move(opener_cards), quarter), heading("blocks.training.clears"),
                       grid(std::move(clear_cards), quarter)})
        .gap(8);
  }

  ui::Widget heading(std::string_view key) const {
    return ui::label(texts()(key), 17).color(gfx::lighter(violet, 0.3)).grow();
  }

  ui::Widget card(std::string id, std::vector<std::string> picture, std::string name, std::string about,
                  ui::Action action) const {
    return ui::column({thumbnail(theme(), std::move(picture)).height(56),
                       ui::label(std::move(name), 16).one_line(),
                       ui::label(std::move(about), 12).color(ui::dim_ink), ui::spacer()})
        .gap(1)
        .padding(8, 7)
        .painted(ui::paint_button)
        .on_press(std::move(id), std::move(action));
  }

  ui::Widget finesse_card(Drill::Type type) {
    Setup setup;
    setup.mode = Mode::drill;
    setup.rules = preferences().rules;
    setup.drill.type = type;
    const std::string id = format("drill.{}", name_of(type));
    std::vector<std::string> picture{"....T.....", "...TTT....", "#.........", "##........", "#........."};
    if (type == Drill::Type::stacking)
      picture = {"....SS....", "...SS.....", "L.........", "L..ZZ...OO", "LL..ZZ..OO"};
    return ui::row({thumbnail(theme(), std::move(picture)).width(104).height(60),
                    ui::column({ui::label(texts()("blocks." + id), 17),
                                ui::label(texts()(format("blocks.{}.about", id)), 12).color(ui::dim_ink)})
                        .width(120)
                        .grow()})
        .gap(10)
        .padding(8, 7)
        .painted(ui::paint_button)
        .on_press(id, [this, setup] { play(setup); });
  }

  ui::Widget opener_card(std::string id, const Setup& opener, std::string about) {
    const Setup setup = as_chosen(opener);
    return card(std::move(id), opener_picture(setup), drill_name(setup, texts()), std::move(about),
                [this, setup] { play_opener(setup); });
  }

  ui::Widget clear_card(int pieces) {
    return card(format("clear.{}", pieces), clear_emblem(pieces),
                texts()(format("blocks.training.clear.{}", pieces)),
                texts()("blocks.training.clear.about", pieces), [this, pieces] {
                  maker_ = std::make_unique<ClearMaker>(pieces, services().fresh_seeding().fallback);
                });
  }

  ui::Widget mirror_switch() {
    const bool is_on = preferences().mirrors_openers;
    return ui::option_button("mirror",
                             texts()(is_on ? "blocks.training.mirror.on" : "blocks.training.mirror.off"),
                             is_on, violet,
                             [this, is_on] {
                               Preferences changed = preferences();
                               changed.mirrors_openers = !is_on;
                               prefer(changed);
                             })
        .text_size(14)
        .width(130);
  }

  Setup as_chosen(const Setup& opener) const {
    return preferences().mirrors_openers ? mirrored_opener(opener) : opener;
  }

  void take(const FumenOpener& opener) {
    own_ = opener.setup;
    Preferences changed = preferences();
    changed.fumen = opener.text.size() <= Preferences::longest_fumen ? opener.text : "";
    prefer(changed);
    play_seeded(OpenerMaker(as_chosen(opener.setup), services().fresh_seeding().fallback).finish());
    if (opener.cut_short) services().notify(texts()("blocks.training.cut_short", texts()(*opener.cut_short)));
  }

  void play_opener(const Setup& setup) {
    maker_ = std::make_unique<OpenerMaker>(setup, services().fresh_seeding().fallback);
  }

  // With its seed, so that trying again brings the same pieces.
  void play_seeded(const Setup& setup) { services().play(write_setup<Sim>(setup), Sim::info.name); }

  // The opener of the last fumen.
  std::optional<Setup> own_;
  std::unique_ptr<DrillMaker> maker_;
};

}  // namespace

std::unique_ptr<Screen> training_screen(AppServices& services) {
  return std::make_unique<TrainingScreen>(services);
}

}  // namespace quarters::blocks
