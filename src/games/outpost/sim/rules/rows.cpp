#include "games/outpost/sim/rules/rows.hpp"

#include "core/text.hpp"
#include "games/outpost/sim/rules/patch.hpp"
#include "games/outpost/sim/setup.hpp"

namespace quarters::outpost {
namespace {

constexpr std::size_t most_rows = 250;
constexpr std::size_t most_factions = 8;
// Ground has lanes for units of one tile and of two.
constexpr double widest_walker = 0.95;

// One of the ruleset's lists, and the items of the file that change it.
template <class Row>
class RowList {
 public:
  RowList(Fields& fields, std::string_view key, std::deque<Row>& rows)
      : fields_(fields), key_(key), rows_(rows), old_rows_(rows.size()) {}

  // A row may name a later one, so all the names are taken before any row is read.
  void take_names() {
    each_item([&] {
      std::string name;
      fields_.required("name", name, sized(1, 40));
      name = std::string(trimmed(name));
      if (name.empty()) fields_.fail(errors::json_missing("name"));
      const std::string wanted = upper_case(name);
      const auto row = std::find_if(rows_.begin(), rows_.end(),
                                    [&](const Row& one) { return upper_case(one.name) == wanted; });
      listed_.push_back(row == rows_.end() ? &add(name) : &*row);
    });
  }

  void read() {
    auto row = listed_.begin();
    std::size_t finished = old_rows_;
    each_item([&] {
      Row& here = **row++;
      const bool is_new = here.index == finished;
      std::string name;
      fields_.required("name", name);
      read_like(here, finished);
      read_row(here, is_new);
      fields_.end_object();
      finished += is_new ? 1 : 0;
    });
  }

  void write() {
    fields_.show_each(key_, rows_, [&](Row& row) {
      fields_.show("name", row.name);
      if constexpr (std::is_same_v<Row, Kind>) fields_.sparse("like", row.like);
      row.describe(fields_);
    });
  }

  // A row that the file does not list is broken by a change to another, so the whole file is named.
  [[noreturn]] void fail(const Row& row, std::string_view key, const Phrase& cause) {
    const auto item = std::find(listed_.rbegin(), listed_.rend(), &row);
    if (item == listed_.rend()) fields_.fail(cause.inside(key).inside(row.name));
    fields_.enter(key_, Fields::Need::optional);
    fields_.enter_item(static_cast<std::size_t>(listed_.rend() - item - 1));
    fields_.fail_at(key, cause);
  }

 private:
  template <class Visit>
  void each_item(Visit visit) {
    if (!fields_.enter(key_, Fields::Need::optional)) return;
    const std::size_t size = fields_.begin_list(0, sized(0, most_rows));
    for (std::size_t index = 0; index < size; ++index) {
      fields_.enter_item(index);
      fields_.begin_object();
      visit();
      fields_.leave();
    }
    fields_.leave();
  }

  Row& add(const std::string& name) {
    if (rows_.size() == most_rows) fields_.fail(errors::rules_too_many(most_rows));
    Row& row = rows_.emplace_back();
    row.name = row.model = name;
    row.index = rows_.size() - 1;
    row.id = RowId<Row>(row);
    return row;
  }

  // Only a row that is finished can be copied, so no chain of them goes round.
  void read_like(Row& row, std::size_t finished) {
    std::optional<RowId<Row>> like;
    fields_.optional("like", like);
    if (!like) return;
    if (row.index < finished) fields_.fail_at("like", errors::rules_exists(in_quotes(row.name)));
    if ((*like)->index >= finished) fields_.fail_at("like", errors::rules_later(in_quotes((*like)->name)));
    const Label label = row;
    row = **like;
    row.id = RowId<Row>(row);
    row.name = label.name;
    row.index = label.index;
    row.title = row.about = {};
    if constexpr (std::is_same_v<Row, Kind>) {
      row.like = like;
      row.starts = 0;
    }
  }

  void read_row(Row& row, [[maybe_unused]] bool is_new) {
    if constexpr (std::is_same_v<Row, Kind>) {
      Role role = row.role;
      fields_.optional("role", role);
      if (role != row.role && (!is_new || row.like)) fields_.fail_at("role", errors::rules_role());
      if (is_new && !row.like && !fields_.has("role")) fields_.fail(errors::rules_new(in_quotes(row.name)));
    }
    row.describe(fields_);
  }

  Fields& fields_;
  std::string_view key_;
  std::deque<Row>& rows_;
  std::size_t old_rows_;
  std::vector<Row*> listed_;
};

// Units, resources and other structures each have pictures of their own. Upgrades and abilities share theirs.
std::vector<std::string_view> models_for(const Kind& kind, const Ruleset& rules) {
  std::vector<std::string_view> names;
  for (const Kind& other : rules.kinds) {
    if (other.is_unit() == kind.is_unit() && other.is_resource() == kind.is_resource())
      names.emplace_back(other.name);
  }
  return names;
}

std::vector<std::string_view> models_for(const Label& /*emblem*/, const Ruleset& rules) {
  std::vector<std::string_view> names;
  names.reserve(rules.upgrades.size() + rules.abilities.size());
  for (const Upgrade& upgrade : rules.upgrades) names.emplace_back(upgrade.name);
  for (const Ability& ability : rules.abilities) names.emplace_back(ability.name);
  return names;
}

// A row has its own name for a model until it is given one, and passes that on to those made like it. A mod
// of version 1 may use today's pictures.
template <class Row>
void check_models(RowList<Row>& list, const Ruleset& rules, const std::deque<Row>& rows) {
  for (const Row& row : rows) {
    if (row.model == row.name) continue;
    const auto has_it = [&](const std::vector<std::string_view>& names) {
      return std::count(names.begin(), names.end(), row.model) > 0;
    };
    if (has_it(models_for(row, rules))) continue;
    const std::vector<std::string_view> built_in = models_for(row, *Ruleset::standard(game_info.version));
    if (!has_it(built_in))
      list.fail(row, "model", errors::json_unknown_value(in_quotes(row.model), joined(built_in)));
  }
}

void check_kind(RowList<Kind>& list, const Ruleset& rules, Kind& kind) {
  const std::vector<std::string>& factions = rules.factions;
  if (kind.is_neutral()) {
    if (!kind.faction.empty()) list.fail(kind, "faction", errors::outpost_owned(kind.name));
    return;
  }
  if (kind.faction.empty()) kind.faction = factions.front();
  if (std::count(factions.begin(), factions.end(), kind.faction) == 0) {
    const std::vector<std::string_view> names(factions.begin(), factions.end());
    list.fail(kind, "faction", errors::json_unknown_value(in_quotes(kind.faction), joined(names)));
  }
  for (const auto& link : {std::pair("from", kind.from), std::pair("needs", kind.needs)}) {
    if (link.second && !(*link.second)->is_building())
      list.fail(kind, link.first, errors::rules_not_a_building((*link.second)->name));
  }
  if (kind.stands_on && (!(*kind.stands_on)->is_resource() || (*kind.stands_on)->tiles != kind.tiles))
    list.fail(kind, "stands_on", errors::rules_base((*kind.stands_on)->name));
  if (!kind.flies && kind.radius > widest_walker)
    list.fail(kind, "radius", errors::rules_wide(widest_walker));
  if (kind.flies && (kind.builds || kind.repairs || kind.load > 0))
    list.fail(kind, "flies", errors::rules_flying_worker());
}

}  // namespace

void describe_rows(Fields& fields, Ruleset& rules) {
  fields.optional("factions", rules.factions, sized(1, most_factions));
  RowList kinds(fields, "kinds", rules.kinds);
  RowList upgrades(fields, "upgrades", rules.upgrades);
  RowList abilities(fields, "abilities", rules.abilities);
  const auto each_list = [&](auto visit) {
    visit(kinds);
    visit(upgrades);
    visit(abilities);
  };
  if (!fields.reading()) return each_list([](auto& list) { list.write(); });

  fields.use(rules);
  each_list([](auto& list) { list.take_names(); });
  // A misspelt key must be reported before what follows from it.
  fields.end_object();
  each_list([](auto& list) { list.read(); });
  for (const std::string& faction : rules.factions) {
    if (faction.empty() || faction.size() > 40 || faction == "random" ||
        std::count(rules.factions.begin(), rules.factions.end(), faction) > 1)
      fields.fail_at("factions", errors::rules_faction(in_quotes(faction)));
  }
  for (Kind& kind : rules.kinds) check_kind(kinds, rules, kind);
  check_models(kinds, rules, rules.kinds);
  check_models(upgrades, rules, rules.upgrades);
  check_models(abilities, rules, rules.abilities);
  for (const Upgrade& upgrade : rules.upgrades) {
    if (!upgrade.from->is_building())
      upgrades.fail(upgrade, "from", errors::rules_not_a_building(upgrade.from->name));
  }
}

}  // namespace quarters::outpost
