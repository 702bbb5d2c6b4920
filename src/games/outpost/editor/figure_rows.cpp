#include "games/outpost/editor/figure_rows.hpp"

#include "core/text.hpp"
#include "games/outpost/editor/tile_buttons.hpp"
#include "games/outpost/words/titles.hpp"
#include "ui/editing/properties.hpp"

namespace quarters::outpost::editor {
namespace {

// A key that has no text yet goes by its own name.
std::string word_for(const std::string& prefix, const std::string& name, const ui::Texts& texts) {
  return texts.has(prefix + name) ? texts(prefix + name) : name;
}

}  // namespace

Section section_of(const Figure& figure) {
  // The last section has the rest.
  static constexpr std::array<std::string_view, section_count - 1> keys{
      " faction title about key model tint scale hero ",
      " job starts from needs minerals gas supply ticks bounty provides amount yields ",
      " hp shield armour size regrows thrives sight speed radius tiles flies cloaked detects infantry "
      "machine ",
      " weapon ", " energy abilities upgrades heals deploys "};
  const std::string word = " " + figure.path.substr(0, figure.path.find('.')) + " ";
  std::size_t section = 0;
  while (section < keys.size() && keys[section].find(word) == std::string_view::npos) ++section;
  return static_cast<Section>(section);
}

std::string FigureRows::name_of_figure(const Figure& figure) const {
  const std::string own = "outpost.editor.figure." + figure.path;
  return texts.has(own) ? texts(own) : word_for("outpost.editor.figure.", figure.key(), texts);
}

std::string FigureRows::name_of_option(const Figure& figure, const std::string& option) const {
  const std::string key = figure.key();
  if (option.empty()) return texts("outpost.editor.option.none");
  if (key == "faction") return title_of_faction(texts, option);
  if (key == "upgrades") return title_of(texts, rules.upgrade_named(option)->id);
  if (key == "abilities" || key == "inflicts") return title_of(texts, rules.ability_named(option)->id);
  if (key == "from" || key == "needs" || key == "stands_on")
    return title_of(texts, rules.kind_named(option)->id);
  return word_for("outpost.editor.option.", option, texts);
}

ui::Widget FigureRows::control(const Figure& figure) const {
  using Form = Figure::Form;
  const std::string id = "figure." + figure.path;
  const auto take = [change = set, figure](const std::string& typed) { change(figure, typed); };
  const auto button = [&](const std::string& text, bool lit, ui::Action action) {
    return ui::tool_button(id, text, lit, std::move(action)).named(name_of_figure(figure) + ": " + text);
  };
  if (figure.form == Form::flag || figure.form == Form::part)
    return button(texts(figure.is_on ? "outpost.editor.yes" : "outpost.editor.no"), figure.is_on,
                  [take] { take(""); });
  if (figure.form != Form::choice && figure.form != Form::list) {
    return ui::named_field(id, name_of_figure(figure),
                           figure.form == Form::number ? ui::number_text(figure.number) : figure.text, take);
  }
  std::string text;
  for (const std::string& name : figure.chosen)
    text += (text.empty() ? "" : ", ") + name_of_option(figure, name);
  return button(text.empty() ? name_of_option(figure, figure.text) : text, unfolded == figure.path,
                [&open = unfolded, path = figure.path] { open = open == path ? "" : path; });
}

ui::Widget FigureRows::options(const Figure& figure) const {
  std::vector<ui::Widget> buttons;
  for (const std::string& option : figure.options) {
    const bool is_list = figure.form == Figure::Form::list;
    const bool lit =
        is_list ? std::count(figure.chosen.begin(), figure.chosen.end(), option) > 0 : option == figure.text;
    const auto choose = [change = set, &open = unfolded, figure, option, is_list] {
      if (!is_list) open.clear();
      change(figure, option);
    };
    buttons.push_back(text_tile("option." + option, name_of_option(figure, option), lit, choose));
  }
  ui::Widget box = ui::column().gap(4).padding(6, 6).painted(
      [](gfx::Canvas& canvas, const Rect& area, ui::Attention) { canvas.round_rect(area, 9, ui::night); });
  add_rows(box, std::move(buttons), columns + 2);
  return box;
}

ui::Widget FigureRows::list(const std::vector<Figure>& figures, const std::vector<Figure>& originals) const {
  ui::Widget rows = ui::column().gap(5);
  for (std::size_t first = 0; first < figures.size(); first += columns) {
    ui::Widget row = ui::row().gap(16);
    const Figure* open = nullptr;
    for (std::size_t index = first; index < std::min(first + columns, figures.size()); ++index) {
      const Figure& figure = figures[index];
      const bool is_usual = std::any_of(originals.begin(), originals.end(), [&](const Figure& original) {
        return original.path == figure.path && original.has_the_value_of(figure);
      });
      if (figure.path == unfolded) open = &figure;
      row.add(ui::row({ui::label(name_of_figure(figure), 13)
                           .one_line()
                           .color(is_usual ? ui::dim_ink : ui::gold)
                           .width(1)
                           .grow(1.2),
                       control(figure).width(1).grow()})
                  .gap(6)
                  .width(1)
                  .grow());
    }
    while (row.children.size() < columns) row.add(ui::spacer().width(1));
    rows.add(std::move(row));
    if (open) rows.add(options(*open));
  }
  return rows;
}

}  // namespace quarters::outpost::editor
