#include "shell/menu/menu_screen.hpp"

#include "boards/screens/screens.hpp"
#include "cabinet/slowed_mark.hpp"
#include "shell/games.hpp"
#include "shell/menu/ways_in.hpp"
#include "shell/settings/settings_screen.hpp"

namespace quarters::shell {
namespace {

constexpr gfx::Color card_color = gfx::rgb(0x17142e);

void draw_coin(gfx::Canvas& canvas, Vec2 centre, double radius) {
  canvas.glow(centre, radius * 2.6, ui::gold.faded(0.3));
  canvas.circle(centre, radius, {gfx::rgb(0xffe89a), gfx::rgb(0xd98a1c)});
  canvas.circle(centre, radius * 0.8, {gfx::rgb(0xe09a22), gfx::rgb(0xffd35c)});
  // A quarter of the coin for each game.
  for (std::size_t i = 0; i < cabinets().size(); ++i) {
    const double sweep = 360.0 / static_cast<double>(cabinets().size());
    const double from = 180 + sweep * static_cast<double>(i);
    canvas.arc(centre, radius * 0.42, from + 9, from + sweep - 9, {radius * 0.3, gfx::rgb(0x6b3d08)});
  }
}

void draw_card(gfx::Canvas& canvas, const Rect& area, gfx::Color color, bool lit) {
  canvas.round_rect(area.grown(lit ? 8 : 2), 24, color.faded(lit ? 0.5 : 0.14), 36);
  canvas.round_rect(area, 18, {card_color, gfx::mix(card_color, color, lit ? 0.14 : 0.05)});
  canvas.round_frame(area.grown(-1), 17, {2, color.faded(lit ? 1 : 0.35)});
}

Progress progress_in(const Cabinet& game, App& app) {
  if (game.progress) return game.progress(app);
  const std::unique_ptr<Run> run = open_run(starters(), game.name(), game.name()).run;
  const bool has_best = app.scores().best(run->info(), run->contest()).has_value();
  return {game.name(), has_best ? best_text(app.texts(), app.scores(), *run) : ""};
}

}  // namespace

MenuScreen::MenuScreen(App& app) : app_(app), surface_(app.sounds()), reminder_(app) {
  for (const Cabinet& cabinet : cabinets()) posters_.emplace_back(cabinet, app.texts(), app.host().storage);
  surface_.set_focus(cabinets().front().name() + ".play");
}

void MenuScreen::input(const ui::Input& input) {
  if (input.is_shortcut(ui::Key::v)) return app_.host().desk.paste();
  if (input.is_shortcut(ui::Key::o)) return app_.host().desk.choose_file(".json");
  surface_.input(input);
}

void MenuScreen::animate(double seconds) {
  for (Poster& poster : posters_) poster.animate(app_.settings().comfort.less_motion ? 0 : seconds);
  // One at a time, and only once the menu is on screen, so that its first frame waits for none of them.
  const auto waiting = std::find_if(posters_.begin(), posters_.end(),
                                    [](const Poster& poster) { return !poster.has_started(); });
  if (waiting != posters_.end() && seconds > 0 && !standings_.empty()) waiting->start();
}

MenuScreen::Standing MenuScreen::standing_in(const Cabinet& game) const {
  Standing standing{.progress = progress_in(game, app_), .has_save = has_save(app_, game)};
  if (const std::optional<ScoreRecord> today = app_.scores().of_day(game.starter.info, day_of(app_.now()))) {
    GameInfo info = game.starter.info;
    info.timed = today->timed;
    standing.daily_best = with_slowed_mark(
        app_.texts(), app_.texts()("daily.best_is", score_text(info, today->best)), today->slowed);
  }
  return standing;
}

ui::Widget MenuScreen::sign() const {
  const double size = is_roomy() ? 44 : 28;
  return ui::picture([size, tagline = is_roomy() ? app_.texts()("menu.tagline") : "",
                      name = app_.texts()("menu.title")](gfx::Canvas& canvas, const Rect& area,
                                                         ui::Attention) {
           const Vec2 left{area.x, area.centre().y};
           draw_coin(canvas, left + Vec2{size * 0.6, 0}, size * 0.6);
           const Vec2 words = left + Vec2{size * 1.5, 0};
           canvas.text(name, words + Vec2{0, size * 0.07}, {.size = size, .color = gfx::rgb(0x7a3cff)});
           const double width = canvas.text(name, words, {.size = size, .color = ui::ink});
           if (words.x + width + 30 + canvas.text_width(tagline, 16) > area.right()) return;
           canvas.text(tagline, words + Vec2{width + 20, size * 0.22}, {.size = 16, .color = ui::dim_ink});
         })
      .height(size * 1.3)
      .grow();
}

ui::Widget MenuScreen::switches() {
  ui::Widget row = settings_row(app_);
  if (app_.host().window.can_quit()) {
    row.add(
        ui::button("quit", app_.texts()("menu.quit"), [this] { app_.host().window.quit(); }).text_size(14));
  }
  return row;
}

// With no server there is one button, which says how to get one.
ui::Widget MenuScreen::server_buttons() {
  const auto add = [this](ui::Widget& row, std::string id, std::string_view key, ui::Action action) {
    row.add(ui::button(std::move(id), app_.texts()(key), std::move(action)).text_size(14).padding(11, 2));
  };
  ui::Widget row = ui::row().gap(8);
  add(row, "boards", "boards.title", [this] {
    // It opens on a daily challenge that the player has tried today, if there is one.
    std::size_t game = cabinets().size() - 1;
    for (std::size_t index = 0; index < standings_.size(); ++index)
      game = standings_[index].daily_best.empty() ? game : index;
    app_.push(boards::boards_screen(app_.access(), cabinets()[game]));
  });
  if (has_server_)
    add(row, "gallery", "gallery.title", [this] { app_.push(boards::gallery_screen(app_.access(), "")); });
  return row;
}

ui::Widget MenuScreen::offer_row(const std::vector<Offer>& offers) const {
  ui::Widget row = ui::row().gap(is_roomy() ? 6 : 4);
  for (const Offer& offer : offers) {
    row.add(ui::button(offer.id, app_.texts()(offer.label), offer.action)
                .text_size(offers.size() > 3 ? 13 : 14)
                .one_line()
                .padding(3, 0)
                .grow());
  }
  return row;
}

ui::Widget MenuScreen::card_buttons(std::size_t index, const ui::Action& play) {
  const Cabinet& game = cabinets()[index];
  ui::Widget buttons =
      ui::column({ui::bright_button(game.name() + ".play", app_.texts()("menu.play"), game.color, play)
                      .named(app_.texts()("menu.play_game", app_.texts()(game.name() + ".title")))});
  std::vector<Offer> entries = entry_offers(app_, game);
  std::vector<Offer> common = common_offers(app_, game, standings_[index].has_save);
  const Offer more{game.name() + ".more", "menu.more",
                   [this, &game] { app_.push(ways_in_screen(app_, game)); }};
  if (is_roomy()) {
    if (has_server_ && game.daily) entries.push_back(server_offers(app_, game).front());
    if (entries.size() > 3 && is_narrow()) {
      entries = {entries[0], entries[1], more};
      // The rest are under "More".
      common.resize(2);
    }
    buttons.add(offer_row(common));
  } else {
    entries = {standings_[index].has_save || entries.empty() ? common.front() : entries.front(), more};
  }
  buttons.add(offer_row(entries));
  return std::move(buttons).gap(is_roomy() ? 6 : 4);
}

ui::Widget MenuScreen::card(std::size_t index) {
  const Cabinet& game = cabinets()[index];
  const ui::Texts& texts = app_.texts();
  const std::string name = game.name();
  const auto play = [this, name, index] { app_.play(standings_[index].progress.setup, name); };
  const bool roomy = is_roomy();

  const auto paint_poster = [this, index](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    posters_[index].draw(canvas, area);
    // The bezel rounds the picture's corners.
    canvas.round_frame(area.grown(2), 13, {6, card_color});
  };
  ui::Widget words =
      ui::column({ui::label(texts(name + ".title"), roomy ? 26 : 19).color(gfx::lighter(game.color, 0.25))});
  if (roomy)
    words.add(ui::label(texts(name + ".tagline"), 14).color(ui::dim_ink).height(is_narrow() ? 57 : 42));
  const std::string& summary = standings_[index].progress.summary;
  const std::string& today = standings_[index].daily_best;
  const auto standing = [&](std::string text, gfx::Color color) {
    words.add(ui::label(std::move(text), roomy ? 15 : 13).color(color));
  };
  if (!summary.empty()) standing(summary, ui::gold);
  if (!today.empty()) standing(today, ui::gold);
  if (summary.empty() && today.empty()) standing(texts("score.no_best"), ui::dim_ink.faded(0.7));
  // The posters stay of one height.
  const auto has_two_lines = [](const Standing& each) {
    return !each.progress.summary.empty() && !each.daily_best.empty();
  };
  if (!has_two_lines(standings_[index]) && std::any_of(standings_.begin(), standings_.end(), has_two_lines))
    standing(" ", ui::gold);

  const bool lit = surface_.focus().starts_with(name + ".");
  return ui::column({ui::picture(paint_poster).grow().on_press(name + ".poster", play).pointer_only(),
                     std::move(words).padding(4, 0), card_buttons(index, play)})
      .gap(roomy ? 10 : 5)
      .padding(roomy ? 12 : 9, roomy ? 12 : 9)
      .width(1)
      .grow()
      .painted([color = game.color, lit](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
        draw_card(canvas, area, color, lit);
      });
}

std::size_t MenuScreen::cards_across() const {
  return area_.width > area_.height * 1.15 ? cabinets().size() : (cabinets().size() + 1) / 2;
}

ui::Widget MenuScreen::cards() {
  const std::size_t count = cabinets().size();
  const std::size_t across = cards_across();
  const double gap = is_roomy() ? 22 : 10;
  ui::Widget rows = ui::column().gap(gap).grow();
  for (std::size_t index = 0; index < count; ++index) {
    if (index % across == 0) rows.add(ui::row().gap(gap).grow());
    rows.children.back().add(card(index));
  }
  return rows;
}

void MenuScreen::draw(gfx::Canvas& canvas) {
  const std::pair current(app_.texts().language(), day_of(app_.now()));
  if (std::exchange(standings_for_, current) != current || standings_.empty()) {
    standings_.clear();
    for (const Cabinet& game : cabinets()) standings_.push_back(standing_in(game));
    reminder_.look_at_store();
    has_server_ = app_.has_server();
  }

  ui::Widget page = ui::column();
  if (area_.width >= 640) {
    page.add(ui::row(
        {sign(), ui::column({ui::spacer(), ui::row({server_buttons(), switches()}).gap(8), ui::spacer()})}));
    page.add(cards());
  } else {
    page.add(ui::row({sign(), server_buttons()}));
    page.add(cards());
    page.add(switches());
  }
  if (reminder_.is_due()) page.children.insert(page.children.begin() + 1, reminder_.banner());

  ui::draw_hall(canvas, area_);
  const Vec2 margin = is_roomy() ? Vec2{40, 34} : Vec2{10, 10};
  const Rect room = Rect::around(area_.centre(), {std::min(area_.width, 1400.0), area_.height});
  surface_.show(std::move(page).gap(is_roomy() ? 26 : 10).padding(margin.x, margin.y), room, canvas);
}

}  // namespace quarters::shell
