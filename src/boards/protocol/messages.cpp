#include "boards/protocol/messages.hpp"

namespace quarters::boards {

void Share::describe(Fields& fields) { fields.required("text", text); }

void Submission::describe(Fields& fields) {
  fields.required("name", name);
  fields.required("replay", replay);
  fields.sparse("program", program);
}

void Publication::describe(Fields& fields) {
  fields.required("name", name);
  fields.required("title", title);
  fields.required("setup", setup);
  fields.sparse("replay", replay);
}

void Kept::describe(Fields& fields) {
  fields.required("id", id);
  fields.required("link", link);
  fields.sparse("board", board);
}

void Linked::describe(Fields& fields) { fields.required("text", text); }

void Placing::describe(Fields& fields) {
  fields.required("rank", rank);
  fields.required("best", best);
  fields.required("score", score);
  fields.required("improved", improved);
  fields.required("board", board);
  fields.required("programs", programs);
  fields.required("total", total);
  fields.required("id", id);
  fields.required("link", link);
}

void Entry::describe(Fields& fields) {
  fields.required("rank", rank);
  fields.required("name", name, sized(1, longest_name));
  fields.required("score", score);
  fields.required("link", link);
  fields.required("id", id);
  fields.required("when", when);
  fields.sparse("own", own);
}

void BoardPage::describe(Fields& fields) {
  fields.required("entries", entries, sized(0, entries_on_a_page));
  fields.required("total", total);
  fields.sparse("around", around, sized(0, entries_on_a_page));
  fields.sparse("next", next);
}

void Item::describe(Fields& fields) {
  fields.required("id", id);
  fields.required("link", link);
  fields.required("game", game);
  fields.required("title", title, sized(1, longest_title));
  fields.required("name", name, sized(1, longest_name));
  fields.required("setup", setup, sized(0, item_bytes));
  fields.sparse("board", board);
  fields.required("plays", plays);
  fields.required("when", when);
  fields.sparse("own", own);
}

Names names_of(Order /*tag*/) {
  static constexpr std::array<std::string_view, 2> names{"newest", "plays"};
  return names;
}

void GalleryPage::describe(Fields& fields) {
  fields.required("items", items, sized(0, items_on_a_page));
  fields.required("total", total);
}

Names names_of(Thing::Kind /*tag*/) {
  static constexpr std::array<std::string_view, 3> names{"link", "entry", "item"};
  return names;
}

void Thing::describe(Fields& fields) {
  fields.required("kind", kind);
  fields.required("id", id);
  fields.sparse("link", link);
  fields.required("game", game);
  fields.sparse("title", title, sized(0, longest_title));
  fields.sparse("board", board);
  fields.sparse("programs", programs);
  if (kind == Kind::entry) fields.required("score", score);
  fields.required("bytes", bytes);
  fields.required("when", when);
}

void Belongings::describe(Fields& fields) {
  fields.required("names", names);
  fields.required("things", things);
}

}  // namespace quarters::boards
