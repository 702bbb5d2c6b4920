#include "shell/replays/deck_bar.hpp"

namespace quarters::shell {
namespace {

enum class Symbol { play, pause, step_back, step_on };

bool has_two_rows(const Rect& screen) { return screen.width < 640; }

void draw_symbol(gfx::Canvas& canvas, Symbol symbol, Vec2 at) {
  const auto bar = [&](double x, double height) {
    canvas.round_rect(Rect::around(at + Vec2{x, 0}, {height / 4, height}), 1, ui::ink);
  };
  const auto arrow = [&](double from, double to, double height) {
    const std::array corners{at + Vec2{from, -height / 2}, at + Vec2{to, 0}, at + Vec2{from, height / 2}};
    canvas.polygon(corners, ui::ink);
  };
  if (symbol == Symbol::play) return arrow(-6, 9, 18);
  if (symbol == Symbol::pause) {
    for (const double x : {-4.5, 4.5}) bar(x, 17);
    return;
  }
  const double way = symbol == Symbol::step_on ? 1 : -1;
  bar(-6 * way, 13);
  arrow(-2 * way, 8 * way, 13);
}

ui::Widget symbol_button(std::string id, Symbol symbol, std::string name, ui::Action action) {
  const auto paint = [symbol](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
    ui::paint_button(canvas, area, attention);
    draw_symbol(canvas, symbol, area.centre());
  };
  return ui::picture(paint)
      .width(44)
      .height(44)
      .named(std::move(name))
      .on_press(std::move(id), std::move(action));
}

std::vector<ui::Widget> deck_buttons(Deck& deck, const ui::Texts& texts) {
  const double speed = deck.speed();
  return {
      symbol_button("deck.back", Symbol::step_back, texts("replay.step_back"), [&deck] { deck.step(-1); }),
      symbol_button("deck.play", deck.is_playing() ? Symbol::pause : Symbol::play,
                    texts("replay.play_or_pause"), [&deck] { deck.play_or_pause(); }),
      symbol_button("deck.on", Symbol::step_on, texts("replay.step_on"), [&deck] { deck.step(1); }),
      ui::button("deck.speed",
                 speed < 1 ? format("1/{}×", round_to_int(1 / speed)) : format("{}×", round_to_int(speed)),
                 [&deck] { deck.next_speed(); })
          .text_size(14)
          .padding(2, 0)
          .width(52)};
}

ui::Widget time_line(Deck& deck, const ui::Texts& texts, gfx::Color color) {
  const auto time = [&](int ticks) {
    ui::Widget label = ui::label(ui::clock_text((ticks - deck.start()) / deck.ticks_per_second()), 14)
                           .centred()
                           .one_line()
                           .width(54);
    label.style.tabular = true;
    return label;
  };
  const int span = std::max(deck.length() - deck.start(), 1);
  const auto seek = [&deck, span](double level) { deck.go_to(deck.start() + round_to_int(level * span)); };
  const double level = static_cast<double>(deck.tick() - deck.start()) / span;
  return ui::row({time(deck.tick()),
                  ui::slider("deck.seek", level, color, seek).named(texts("replay.seek")).grow(),
                  time(deck.length()).color(ui::dim_ink)});
}

}  // namespace

double deck_bar_height(const Rect& screen) { return has_two_rows(screen) ? 100 : 56; }

ui::Widget deck_bar(Deck& deck, const ui::Texts& texts, gfx::Color color, const std::vector<Offer>& offers,
                    const Rect& screen) {
  const bool is_narrow = has_two_rows(screen);
  ui::Widget buttons = ui::row(deck_buttons(deck, texts)).gap(6);
  buttons.add(is_narrow ? ui::spacer() : time_line(deck, texts, color).grow());
  int room = screen.width >= 820 ? 3 : 1;
  for (const Offer& offer : offers) {
    if (offer.action && room-- > 0)
      buttons.add(
          ui::button("deck." + offer.id, texts(offer.label), offer.action).text_size(14).padding(10, 0));
  }
  ui::Widget bar =
      is_narrow ? ui::column({time_line(deck, texts, color), std::move(buttons)}) : std::move(buttons);
  return std::move(bar).padding(8, 6).painted([](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    canvas.rect(area, {ui::slate, ui::night});
    canvas.rect({area.x, area.y, area.width, 1}, gfx::white.faded(0.14));
  });
}

}  // namespace quarters::shell
