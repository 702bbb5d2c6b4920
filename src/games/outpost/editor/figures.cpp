#include "games/outpost/editor/figures.hpp"

#include "core/format.hpp"

namespace quarters::outpost::editor {
namespace {

// Poses as a reader, since a writer is not shown the keys that have their usual values.
class FigureLister final : public Fields {
 public:
  std::vector<Figure> figures;

  bool reading() const override { return true; }
  bool enter(std::string_view key, Need /*need*/) override {
    keys_.emplace_back(key);
    return true;
  }
  void enter_item(std::size_t /*index*/) override {}
  void leave() override { keys_.pop_back(); }
  void begin_object() override {
    if (is_at_a_part()) add(Figure::Form::part).is_on = true;
  }
  void end_object() override {}
  std::size_t begin_list(std::size_t /*size*/, Limits limits) override {
    add(limits.fewest == 2 ? Figure::Form::pair : Figure::Form::list);
    return 0;
  }
  void end_list() override {}
  bool null(bool is_null) override {
    if (is_null) add(is_at_a_part() ? Figure::Form::part : Figure::Form::text);
    return is_null;
  }
  void boolean(bool& field) override { add(Figure::Form::flag).is_on = field; }
  void integer(std::int64_t& field, Limits /*limits*/) override {
    add(Figure::Form::number).number = static_cast<double>(field);
  }
  void number(double& field, Limits /*limits*/) override { add(Figure::Form::number).number = field; }
  void text(std::string& field, Limits /*limits*/) override { add(Figure::Form::text).text = field; }
  void choice(std::size_t& index, Names names) override {
    Figure& figure = add(Figure::Form::choice);
    figure.text = names[index];
    figure.options.assign(names.begin(), names.end());
  }

 private:
  bool is_at_a_part() const {
    return keys_.size() == 1 && (keys_[0] == "weapon" || keys_[0] == "heals" || keys_[0] == "deploys");
  }

  Figure& add(Figure::Form form) {
    std::string path;
    for (const std::string& key : keys_) path += (path.empty() ? "" : ".") + key;
    return figures.emplace_back(Figure{path, form});
  }

  std::vector<std::string> keys_;
};

template <class Rows, class Test>
std::vector<std::string> names_where(const Rows& rows, Test passes) {
  std::vector<std::string> names;
  for (const auto& row : rows) {
    if (passes(row)) names.push_back(row.name);
  }
  return names;
}

template <class Rows, class Ids>
void offer_list(Figure& figure, const Rows& rows, const Ids& ids) {
  figure.options = names_where(rows, [](const auto& /*row*/) { return true; });
  for (const auto id : ids) figure.chosen.push_back(id->name);
}

// The reader takes any name for these, and looks it up later.
void offer_names(Figure& figure, const Kind& kind, const Ruleset& rules) {
  const std::string key = figure.key();
  if (key == "abilities") return offer_list(figure, rules.abilities, kind.abilities);
  if (key == "upgrades") return offer_list(figure, rules.upgrades, kind.upgrades);
  if (key == "faction") {
    figure.options = rules.factions;
  } else if (key == "from" || key == "needs") {
    figure.options = names_where(rules.kinds, [&](const Kind& other) {
      return other.is_building() && (other.faction == kind.faction || other.name == figure.text);
    });
  } else if (key == "stands_on") {
    figure.options = names_where(rules.kinds, [](const Kind& other) { return other.is_resource(); });
  } else if (key == "inflicts") {
    figure.options = names_where(rules.abilities, [](const Ability& one) { return one.effect.has_value(); });
  } else {
    return;
  }
  figure.form = Figure::Form::choice;
  if (key != "faction") figure.options.insert(figure.options.begin(), "");
}

}  // namespace

std::vector<Figure> figures_of(const Kind& kind, const Ruleset& rules) {
  FigureLister lister;
  lister.use(rules);
  Kind(kind).describe(lister);
  std::erase_if(lister.figures, [&](const Figure& figure) {
    return figure.path == "role" || (figure.path == "faction" && kind.is_neutral());
  });
  for (Figure& figure : lister.figures) {
    if (figure.form == Figure::Form::pair) figure.text = format("{} x {}", kind.tiles.x, kind.tiles.y);
    offer_names(figure, kind, rules);
  }
  return std::move(lister.figures);
}

}  // namespace quarters::outpost::editor
