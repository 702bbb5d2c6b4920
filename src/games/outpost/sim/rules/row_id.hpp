#pragma once

#include "core/fields.hpp"

namespace quarters::outpost {

// Names a row of a ruleset, and lasts as long as that does. Files hold it by the row's name. One that was
// never set leads to a blank row.
template <class Row>
class RowId {
 public:
  RowId() = default;
  explicit RowId(const Row& row) : row_(&row) {}

  const Row& operator*() const { return *row_; }
  const Row* operator->() const { return row_; }
  friend bool operator==(RowId, RowId) = default;
  friend bool operator<(RowId one, RowId other) { return one->index < other->index; }
  // Reading takes the names from the ruleset that `fields` has as its glossary.
  void describe_value(Fields& fields);

 private:
  static const Row blank;
  const Row* row_ = &blank;
};

struct Kind;
struct Upgrade;
struct Ability;
using KindId = RowId<Kind>;
using UpgradeId = RowId<Upgrade>;
using AbilityId = RowId<Ability>;

template <>
const Kind KindId::blank;
template <>
const Upgrade UpgradeId::blank;
template <>
const Ability AbilityId::blank;
template <>
void KindId::describe_value(Fields& fields);
template <>
void UpgradeId::describe_value(Fields& fields);
template <>
void AbilityId::describe_value(Fields& fields);

}  // namespace quarters::outpost
