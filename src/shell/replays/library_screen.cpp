#include "shell/replays/library_screen.hpp"

#include "cabinet/age_text.hpp"
#include "cabinet/panel_screen.hpp"
#include "core/text.hpp"
#include "shell/routes/opening.hpp"

namespace quarters::shell {
namespace {

class LibraryScreen final : public PanelScreen, public Revisitable {
 public:
  LibraryScreen(App& app, const Cabinet& game, Shelf shelf)
      : PanelScreen(app, 620),
        app_(app),
        texts_(app.texts()),
        game_(game),
        library_(app.host().storage, game.name()),
        shelf_(shelf) {
    surface().type_with(app.host().text_entry);
  }

  Place place() const override {
    return {.kind = Place::Kind::library, .game = game_.name(), .name = std::string(name_of(shelf_))};
  }

  void appear() override { is_stale_ = true; }

  void input(const ui::Input& input) override {
    if (input.is_shortcut(ui::Key::v) && !surface().is_typing()) return app_.host().desk.paste();
    PanelScreen::input(input);
  }

 private:
  std::string title() const override { return texts_("library.title", texts_(game_.name() + ".title")); }
  std::size_t language() const { return static_cast<std::size_t>(texts_.language()); }
  static std::string key_of(std::string_view start, Shelf shelf) {
    return format("library.{}{}", start, name_of(shelf));
  }

  ui::Widget tabs() {
    ui::Widget row = ui::row().gap(6);
    for (const Shelf shelf : {Shelf::recent, Shelf::best, Shelf::saved}) {
      if (shelf == Shelf::saved && !game_.saves) continue;
      const std::string key = key_of("", shelf);
      const auto choose = [this, shelf] {
        shelf_ = shelf;
        is_stale_ = true;
      };
      row.add(ui::option_button(key, texts_(key), shelf == shelf_, game_.color, choose).width(1).grow());
    }
    return row;
  }

  ui::Widget ways_in() {
    host::Desk& desk = app_.host().desk;
    const auto way = [&](const std::string& key, ui::Action action) {
      return ui::button(key, texts_(key), std::move(action)).text_size(14).padding(4, 2).width(1).grow();
    };
    return ui::row({way("library.open", [&desk] { desk.choose_file(".json"); }),
                    way("library.paste", [&desk] { desk.paste(); }),
                    way("bin.title", [this] { app_.show_bin(); })})
        .gap(6);
  }

  std::string details_of(const Card& card) const {
    std::string details = age_text(texts_, card.when, app_.now());
    const auto add = [&](const std::string& more) { details += " · " + more; };
    add(ui::clock_text(card.ticks / game_.starter.info.ticks_per_second));
    if (!card.label.empty()) add(card.caption[language()]);
    if (card.is_autosave()) add(texts_("library.autosave"));
    if (card.finished) add(texts_("library.finished"));
    if (card.status == Status::won) add(texts_("library.won"));
    if (card.status == Status::playing && shelf_ != Shelf::saved) add(texts_("library.unfinished"));
    if (card.slowed) add(texts_("library.slowed"));
    if (card.aided) add(texts_("library.aided"));
    return details;
  }

  ui::Widget side_button(std::string id, std::string_view key, ui::Action action) const {
    return ui::button(std::move(id), texts_(key), std::move(action)).text_size(14).padding(4, 0).width(74);
  }

  // What can be done with a save, or with a replay that does not make room for newer ones by itself.
  ui::Widget tools_for(const Card& card, std::size_t index) {
    const auto rename = [this, name = card.name](const std::string& label) {
      const std::optional<std::string> renamed = library_.rename(name, std::string(trimmed(label)));
      app_.expect_stored(renamed.has_value());
      // The press that has ended the typing may be on "Done" or "Delete", which must stay where they are.
      still_edited_ = renamed.value_or(name);
      is_stale_ = true;
    };
    const auto discard = [this, name = card.name, title = card.title(language())] {
      const bool is_binned = library_.discard(name, app_.now(), Bin::Cause::deleted);
      app_.notify(is_binned ? texts_("bin.moved", title) : texts_("notice.not_stored"));
      is_stale_ = true;
    };
    return ui::row({ui::label(texts_("library.name"), 14).color(ui::dim_ink).padding(14, 0),
                    ui::text_field(format("name.{}", index), card.label, rename)
                        .named(texts_("library.name"))
                        .height(44)
                        .width(1)
                        .grow(),
                    side_button(format("delete.{}", index), "library.delete", discard)
                        .color(ui::alarm)
                        .deliberate()})
        .gap(6);
  }

  ui::Widget card_row(std::size_t index) {
    const Card& card = cards_[index];
    const auto open = [this, name = card.name](Intent intent) -> ui::Action {
      return [this, name, intent] { open_stored(app_, game_, name, intent); };
    };
    GameInfo info = game_.starter.info;
    info.timed = card.timed;
    info.scores_seconds = card.scores_seconds;
    const bool has_score = card.ticks > 0 && (!card.timed || card.status == Status::won);

    ui::Widget words = ui::column({ui::label(card.title(language()), 16).one_line()});
    if (card.ticks > 0) words.add(ui::label(details_of(card), 12).color(ui::dim_ink));
    ui::Widget row = ui::row(
        {ui::row({std::move(words).width(1).grow(),
                  ui::label(has_score ? score_text(info, card.score) : "", 19).color(ui::gold).one_line()})
             .gap(10)
             .padding(14, 6)
             .height(52)
             .width(1)
             .grow()
             .painted(ui::paint_button)
             .on_press(format("replay.{}", index),
                       open(shelf_ == Shelf::saved ? Intent::resume : Intent::watch))});
    if (card.races) row.add(side_button(format("race.{}", index), "replay.race", open(Intent::race)));
    if (shelf_ == Shelf::best || card.name.starts_with(library_.name_on(Shelf::recent, "0")))
      return std::move(row).gap(6);
    const bool is_open = edited_ == card.name;
    const auto toggle = [this, is_open, name = card.name] { edited_ = is_open ? "" : name; };
    const char* key = is_open ? "library.done" : "library.edit";
    row.add(side_button(format("edit.{}", index), key, toggle)
                .named(format("{}: {}", texts_(key), card.title(language()))));
    if (!is_open) return std::move(row).gap(6);
    return ui::column({std::move(row).gap(6), tools_for(card, index)}).gap(6);
  }

  ui::Widget body(gfx::Canvas& /*canvas*/) override {
    if (std::exchange(is_stale_, false)) {
      cards_ = library_.cards(shelf_);
      edited_ = std::exchange(still_edited_, "");
    }
    // A short list keeps the panel's size, so that the tabs stay under the pointer.
    ui::Widget list = ui::column().gap(6).height(344);
    for (std::size_t index = 0; index < cards_.size(); ++index) list.add(card_row(index));
    if (cards_.empty())
      list.add(ui::label(texts_(key_of("no_", shelf_)), 15).color(ui::dim_ink).centred().height(120));
    if (shelf_ == Shelf::saved && surface().focus().empty()) surface().set_focus("replay.0");
    return ui::column({tabs(), ways_in(), std::move(list)}).gap(8);
  }

  App& app_;
  const ui::Texts& texts_;
  const Cabinet& game_;
  Library library_;
  Shelf shelf_;
  std::vector<Card> cards_;
  bool is_stale_ = true;
  // The one whose name and Delete button are shown.
  std::string edited_;
  // The same, once the list has been read again.
  std::string still_edited_;
};

}  // namespace

std::unique_ptr<Screen> library_screen(App& app, const Cabinet& game, Shelf shelf) {
  return std::make_unique<LibraryScreen>(app, game, shelf);
}

}  // namespace quarters::shell
