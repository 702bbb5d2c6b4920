#include "shell/menu/ways_in.hpp"

#include "boards/screens/screens.hpp"
#include "cabinet/panel_screen.hpp"
#include "shell/play/play_screen.hpp"
#include "shell/replays/library_screen.hpp"
#include "shell/routes/opening.hpp"
#include "shell/together/screens.hpp"

namespace quarters::shell {
namespace {

std::optional<Card> save_to_continue(App& app, const Cabinet& game) {
  return game.saves ? Library(app.host().storage, game.name()).save_to_continue() : std::nullopt;
}

class WaysInScreen final : public PanelScreen, public Revisitable {
 public:
  WaysInScreen(App& app, const Cabinet& game) : PanelScreen(app), app_(app), game_(game) {}

  Place place() const override { return {.kind = Place::Kind::ways_in, .game = game_.name()}; }

 private:
  std::string title() const override { return app_.texts()(game_.name() + ".title"); }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    const ui::Texts& texts = app_.texts();
    std::vector<ui::Widget> buttons;
    for (const auto& offers : {entry_offers(app_, game_), common_offers(app_, game_, has_save(app_, game_)),
                               app_.has_server() ? server_offers(app_, game_) : std::vector<Offer>()}) {
      for (const Offer& offer : offers)
        buttons.push_back(ui::button(offer.id, texts(offer.label), offer.action));
    }
    // One column would run off a phone that is held sideways.
    const int columns = area().width > area().height ? 2 : 1;
    return ui::column({ui::label(texts(game_.name() + ".tagline"), 14).color(ui::dim_ink),
                       ui::grid(std::move(buttons), columns, body_width())})
        .gap(8);
  }

  App& app_;
  const Cabinet& game_;
};

}  // namespace

std::vector<Offer> entry_offers(App& app, const Cabinet& game) {
  std::vector<Offer> offers;
  for (const MenuEntry& entry : game.entries)
    offers.push_back({format("{}.entry.{}", game.name(), entry.label), entry.label,
                      [&app, &game, &entry] { app.open_entry(game, entry); }});
  return offers;
}

std::vector<Offer> common_offers(App& app, const Cabinet& game, bool has_save) {
  std::vector<Offer> offers;
  if (has_save) {
    offers.push_back({game.name() + ".continue", "menu.continue", [&app, &game] {
                        if (const std::optional<Card> save = save_to_continue(app, game))
                          open_stored(app, game, save->name, Intent::resume);
                      }});
  }
  offers.push_back(
      {game.name() + ".together", "menu.together", [&app, &game] { app.push(entrance_screen(app, game)); }});
  if (game.daily) {
    offers.push_back({game.name() + ".daily", "menu.daily",
                      [&app, &game] { app.push(PlayScreen::begin(app, daily_match(game, app.now()))); }});
  }
  offers.push_back({game.name() + ".replays", game.saves ? "menu.saves_and_replays" : "menu.replays",
                    [&app, &game] { app.push(library_screen(app, game)); }});
  return offers;
}

std::vector<Offer> server_offers(App& app, const Cabinet& game) {
  std::vector<Offer> offers;
  if (game.daily) {
    offers.push_back({game.name() + ".boards", "boards.title",
                      [&app, &game] { app.push(boards::boards_screen(app.access(), game)); }});
  }
  if (game.picture) {
    offers.push_back({game.name() + ".gallery", "gallery.title",
                      [&app, &game] { app.push(boards::gallery_screen(app.access(), game.name())); }});
  }
  return offers;
}

bool has_save(App& app, const Cabinet& game) { return save_to_continue(app, game).has_value(); }

std::unique_ptr<Screen> ways_in_screen(App& app, const Cabinet& game) {
  return std::make_unique<WaysInScreen>(app, game);
}

}  // namespace quarters::shell
