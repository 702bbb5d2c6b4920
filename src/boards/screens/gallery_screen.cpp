#include "boards/screens/board_panel.hpp"
#include "boards/screens/own_levels_screen.hpp"
#include "core/text.hpp"

namespace quarters::boards {
namespace {

constexpr int cards_on_a_page = 12;

class GalleryScreen final : public ServerPanel, public Bookmarked {
 public:
  GalleryScreen(Access& access, std::string game)
      : ServerPanel(access, 1120), wanted_{.game = std::move(game), .count = cards_on_a_page} {}

  Bookmark bookmark() const override { return {.is_gallery = true, .game = wanted_.game}; }
  bool moving() const override { return is_waiting() || next_to_open() != nullptr; }

  // Levels are slow to read and paint, so each frame brings one more.
  void animate(double seconds) override {
    ServerPanel::animate(seconds);
    const Item* item = std::exchange(is_drawn_, false) ? next_to_open() : nullptr;
    if (!item) return;
    std::optional<Board>& board = boards_[item->id];
    try {
      board = Board::of(access(), *item);
    } catch (const InputError&) {
      // Its card stays blank, and a press on it says why.
      board.reset();
    }
  }

 private:
  std::string title() const override { return texts()("gallery.title"); }

  const Item* next_to_open() const {
    const auto item = std::find_if(page_.items.begin(), page_.items.end(),
                                   [&](const Item& each) { return !boards_.contains(each.id); });
    return item == page_.items.end() ? nullptr : &*item;
  }

  void load(bool is_other_server) override {
    if (is_other_server) {
      wanted_.from = 0;
      boards_.clear();
      page_ = {};
      has_page_ = false;
    }
    ask(search(wanted_), [this](GalleryPage page) {
      page_ = std::move(page);
      has_page_ = true;
      std::erase_if(boards_, [&](const auto& opened) {
        return std::none_of(page_.items.begin(), page_.items.end(),
                            [&](const Item& item) { return item.id == opened.first; });
      });
      // What was on the last page may have been taken back.
      if (page_.items.empty() && wanted_.from > 0) load(true);
    });
  }

  ui::Widget game_tabs() {
    ui::Widget row = ui::row().gap(6);
    const auto add = [&](const std::string& game, const std::string& key, gfx::Color color) {
      row.add(
          small(ui::option_button("game." + game, texts()(key), wanted_.game == game, color, [this, game] {
            wanted_.game = game;
            load(true);
          })));
    };
    add("", "gallery.all", tab_color);
    for (const Cabinet& game : access().games()) {
      if (game.picture) add(game.name(), game.name() + ".title", game.color);
    }
    return row;
  }

  ui::Widget order_tabs() {
    ui::Widget row = ui::row().gap(6);
    for (const Order order : {Order::newest, Order::plays}) {
      const std::string key = format("gallery.order.{}", name_of(order));
      row.add(small(ui::option_button(key, texts()(key), wanted_.order == order, tab_color, [this, order] {
        wanted_.order = order;
        load(true);
      })));
    }
    return row;
  }

  ui::Widget filters() {
    ui::Widget words =
        labelled_field("search", texts()("gallery.search"), wanted_.words, [this](const std::string& typed) {
          wanted_.words = plain_line(typed, longest_title);
          load(true);
        });
    ui::Widget publish = ui::button("publish", texts()("gallery.publish_own"),
                                    [this] { services().push(own_levels_screen(access())); });
    if (body_width() < 760) {
      return ui::column({game_tabs(),
                         ui::row({order_tabs().width(2).grow(2), small(std::move(publish))}).gap(6),
                         std::move(words)})
          .gap(6);
    }
    return ui::row({game_tabs().width(1).grow(3.2), order_tabs().width(1).grow(2),
                    std::move(words).width(1).grow(2.7), small(std::move(publish)).grow(1.1)})
        .gap(16);
  }

  ui::Widget card(const Item& item, std::size_t index, double width) {
    const auto opened = boards_.find(item.id);
    const Board* board = opened != boards_.end() && opened->second ? &*opened->second : nullptr;
    const Cabinet* game = access().game_named(item.game);
    const gfx::Color color = game ? game->color : tab_color;
    const auto paint = [paint_level = board ? board->picture : nullptr, color](
                           gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
      canvas.round_rect(area, 8, {ui::night, gfx::mix(ui::night, color, 0.1)});
      if (paint_level && !canvas.visible().intersection(area).empty())
        paint_level(canvas, area.grown(-5), attention);
    };
    const std::string kind = game ? texts()(game->name() + ".title") : "";
    const std::string plays = texts()("gallery.plays", ui::grouped_digits(item.plays));
    const auto open = [this, item] {
      services().push(item_screen(access(), Board::of(access(), item), item));
    };
    return ui::column({ui::picture(paint).height(width * 0.6),
                       ui::label(shown_line(item.title), 16).one_line().height(28),
                       remark(texts()("gallery.by", shown_line(item.name)))
                           .color(item.own ? ui::gold : ui::dim_ink)
                           .one_line(),
                       ui::row({ui::label(kind, 12).color(gfx::lighter(color, 0.25)).grow(),
                                remark(plays).text_size(12).one_line()})})
        .gap(1)
        .padding(8, 8)
        .painted(ui::paint_button)
        .named(format("{}, {}, {}, {}", item.title, texts()("gallery.by", item.name), kind, plays))
        .on_press(format("item.{}", index), open);
  }

  ui::Widget pager() {
    const auto turn = [this](const std::string& key, int by) {
      return small(ui::button(key, texts()(key), [this, by] {
        wanted_.from = std::max(wanted_.from + by * cards_on_a_page, 0);
        surface().set_focus("item.0");
        load(false);
      }));
    };
    ui::Widget row = ui::row().gap(6);
    if (wanted_.from > 0) row.add(turn("gallery.previous", -1));
    if (wanted_.from + cards_on_a_page < page_.total) row.add(turn("gallery.next", 1));
    return row;
  }

  ui::Widget contents() override {
    is_drawn_ = true;
    const int columns = body_width() < 520 ? 2 : body_width() < 900 ? 3 : 4;
    std::vector<ui::Widget> cards;
    cards.reserve(page_.items.size());
    for (const Item& item : page_.items)
      cards.push_back(card(item, cards.size(), body_width() / columns - 24));

    const std::string standing =
        cards.empty() ? ""
                      : texts()("gallery.showing", wanted_.from + 1, wanted_.from + std::ssize(cards),
                                ui::grouped_digits(page_.total), short_address(server()));
    // The panel keeps its size, so that the filters stay under the pointer.
    ui::Widget list =
        ui::column({ui::grid(std::move(cards), columns, body_width()), pager()}).gap(8).height(480);
    if (has_page_ && page_.items.empty()) {
      list.add(remark(texts()(wanted_.words.empty() ? "gallery.empty" : "gallery.no_match"))
                   .text_size(15)
                   .centred()
                   .height(140));
    }
    return ui::column({filters(), progress(standing).height(36), std::move(list)});
  }

  Search wanted_;
  GalleryPage page_;
  bool has_page_ = false;
  // By the ids of the items that have been looked at. One that does not open has none.
  std::map<std::string, std::optional<Board>> boards_;
  // Input animates too, and a moving pointer must not hold up the frame.
  bool is_drawn_ = false;
};

}  // namespace

std::unique_ptr<Screen> gallery_screen(Access& access, std::string game) {
  return std::make_unique<GalleryScreen>(access, std::move(game));
}

}  // namespace quarters::boards
