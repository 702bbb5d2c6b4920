#include "games/outpost/editor/rules_dialog.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/outpost/editor/figure_rows.hpp"
#include "games/outpost/editor/kind_pages.hpp"
#include "games/outpost/editor/modding.hpp"
#include "games/outpost/editor/tile_buttons.hpp"
#include "games/outpost/words/titles.hpp"
#include "ui/editing/fingers.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::outpost::editor {
namespace {

// Every change makes the ruleset anew, so a widget's action holds names and never a kind.
class RulesDialog final : public ui::Dialog {
 public:
  RulesDialog(Context context, Map& map, std::string kind, std::function<void(std::string)> notify)
      : Dialog(std::move(context)), map_(map), kind_(std::move(kind)), notify_(std::move(notify)) {}

  bool takes_undo() const override { return true; }

 private:
  double widest() const override { return 760; }
  std::size_t how_many(double each) const { return static_cast<std::size_t>(std::max(width() / each, 1.0)); }

  // An undo may have taken the chosen kind away, and a redo brings it back.
  const Kind& kind() const {
    const Kind* chosen = map_.rules().kind_named(kind_);
    return chosen ? *chosen : map_.rules().kinds.front();
  }

  void attempt(const std::function<void()>& change) const {
    try {
      change();
    } catch (const InputError& error) {
      notify_(texts()(error.phrase()));
    }
  }

  ui::Widget button(const std::string& key, const std::function<void()>& change) const {
    return text_tile(key, texts()(key), false, [this, change] { attempt(change); }).height(30);
  }

  ui::Widget body() override {
    // An early Enter must not undo anything.
    if (context().surface.focus().empty()) context().surface.set_focus("rules.kind." + kind().name);
    ui::Widget list = ui::column().gap(8);
    list.add(
        ui::row(
            {ui::label(texts()("outpost.editor.rules"), 20).one_line().width(1).grow(width() / 280),
             button("editor.undo", [this] { map_.undo(); }).color(map_.can_undo() ? ui::ink : ui::dim_ink),
             button("editor.redo", [this] { map_.redo(); }).color(map_.can_redo() ? ui::ink : ui::dim_ink),
             button("editor.done", [this] { close(); })})
            .gap(4));
    if (map_.setup().version < game_info.version) {
      list.add(ui::label(texts()("outpost.editor.old_rules"), 13).color(ui::gold));
      list.add(ui::row({button("outpost.editor.renew",
                               [this] { map_.set_rules(game_info.version, map_.setup().mod()); })}));
    }
    add_kinds(list);
    add_heading(list);
    add_figures(list);
    return texts().is_touch() ? ui::for_fingers(std::move(list), width()) : list;
  }

  void choose(const std::string& name) {
    kind_ = name;
    unfolded_.clear();
  }

  void add_kinds(ui::Widget& list) {
    std::vector<ui::Widget> tabs;
    std::vector<ui::Widget> tiles;
    for (const KindPage& page : kind_pages(map_.rules(), texts())) {
      const bool is_open = std::count(page.kinds.begin(), page.kinds.end(), &kind()) > 0;
      tabs.push_back(text_tile("rules." + page.id, page.title, is_open,
                               [this, first = page.kinds[0]->name] { choose(first); }));
      for (const Kind* one : is_open ? page.kinds : std::vector<const Kind*>()) {
        tiles.push_back(picture_tile("rules.kind." + one->name, one == &kind(), 42, marked_portrait(*one),
                                     [this, name = one->name] { choose(name); })
                            .named(title_of(texts(), one->id)));
      }
    }
    const std::size_t across = std::min(tabs.size(), how_many(70));
    add_rows(list, std::move(tabs), across);
    // Room for two rows keeps the dialog still from page to page.
    ui::Widget grid = ui::column().gap(2).height(86);
    add_rows(grid, std::move(tiles), how_many(50));
    list.add(std::move(grid));
  }

  std::vector<Figure> original_figures(const Kind& one) const {
    const Kind* original = original_of(map_, one);
    return figures_of(original ? *original : one, map_.rules());
  }

  // A dot marks what the mod has made or changed.
  Face marked_portrait(const Kind& one) const {
    const std::vector<Figure> now = figures_of(one, map_.rules());
    const std::vector<Figure> before = original_figures(one);
    const bool is_marked =
        is_made_by_mod(map_, one) ||
        !std::equal(now.begin(), now.end(), before.begin(), before.end(),
                    [](const Figure& a, const Figure& b) { return a.has_the_value_of(b); });
    return
        [is_marked, portrait = portrait_face(one, 0)](gfx::Canvas& canvas, const Rect& area, gfx::Color ink) {
          portrait(canvas, area, ink);
          if (is_marked) canvas.circle({area.right() - 3, area.y + 3}, 3.5, ui::gold);
        };
  }

  void make(const std::string& name) {
    make_kind(map_, name, kind());
    choose(map_.rules().kinds.back().name);
    section_ = Section::look;
  }

  void remove() {
    const std::string title = title_of(texts(), kind().id);
    const std::string next = kind().like.value_or(KindId{})->name;
    const int things = delete_kind(map_, kind());
    choose(next);
    notify_(texts()("outpost.editor.kind_deleted", title, things));
  }

  void add_heading(ui::Widget& list) {
    const Kind& chosen = kind();
    std::string title = title_of(texts(), chosen.id);
    if (chosen.like) title = texts()("outpost.editor.like", title, title_of(texts(), *chosen.like));
    const auto paint = [face = portrait_face(chosen, 0)](gfx::Canvas& canvas, const Rect& area,
                                                         ui::Attention) { face(canvas, area, ui::ink); };
    ui::Widget row = ui::row({ui::picture(paint).width(56).height(48),
                              ui::label(title, 17).one_line().width(1).grow(width() / 200)})
                         .gap(6);
    const auto add = [&](ui::Widget one) {
      row.add(ui::column({ui::spacer(), std::move(one).grow(0), ui::spacer()}).width(1).grow());
    };
    if (original_of(map_, chosen)) add(button("outpost.editor.reset", [this] { reset_kind(map_, kind()); }));
    if (is_made_by_mod(map_, chosen)) add(button("editor.delete", [this] { remove(); }).deliberate());
    list.add(std::move(row));

    const std::string prompt = texts()("outpost.editor.new_kind");
    const auto take = [this](const std::string& name) {
      if (!trimmed(name).empty()) attempt([&] { make(name); });
    };
    list.add(ui::row({ui::label(prompt, 13).color(ui::dim_ink).width(1).grow(),
                      ui::named_field("outpost.editor.new_kind", prompt, "", take).width(1).grow()})
                 .gap(16));
  }

  void add_figures(ui::Widget& list) {
    std::array<std::vector<Figure>, section_count> sections;
    for (Figure& figure : figures_of(kind(), map_.rules()))
      sections[static_cast<std::size_t>(section_of(figure))].push_back(std::move(figure));
    if (sections[static_cast<std::size_t>(section_)].empty()) section_ = Section::look;
    std::vector<ui::Widget> tabs;
    for (std::size_t index = 0; index < sections.size(); ++index) {
      const std::string key = format("outpost.editor.section{}", index);
      const auto section = static_cast<Section>(index);
      if (!sections[index].empty())
        tabs.push_back(
            text_tile(key, texts()(key), section == section_, [this, section] { section_ = section; }));
    }
    add_rows(list, std::move(tabs), width() < 420 ? 3 : section_count);

    const auto set = [this, name = kind().name](const Figure& figure, const std::string& typed) {
      if (const Kind* one = map_.rules().kind_named(name))
        attempt([&] { set_figure(map_, *one, figure, typed); });
    };
    const FigureRows rows{texts(), map_.rules(), how_many(240), unfolded_, set};
    list.add(rows.list(sections[static_cast<std::size_t>(section_)], original_figures(kind())).height(280));
  }

  Map& map_;
  std::string kind_;
  std::function<void(std::string)> notify_;
  Section section_ = Section::look;
  std::string unfolded_;
};

}  // namespace

std::unique_ptr<ui::Dialog> rules_dialog(ui::Dialog::Context context, Map& map, std::string kind,
                                         std::function<void(std::string)> notify) {
  return std::make_unique<RulesDialog>(std::move(context), map, std::move(kind), std::move(notify));
}

}  // namespace quarters::outpost::editor
