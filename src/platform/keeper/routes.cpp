#include "platform/keeper/routes.hpp"

#include "boards/protocol/contest.hpp"
#include "boards/protocol/short_link.hpp"
#include "boards/protocol/target.hpp"
#include "core/text.hpp"
#include "platform/database/secrets.hpp"

namespace quarters::keeper {
namespace {

using boards::Refusal;
using boards::RefusalError;
using boards::Target;

template <class Linkable>
Linkable& with_link(Linkable& thing, const network::ApiCall& call) {
  thing.link = boards::ShortLink{call.address, thing.id}.text();
  return thing;
}

template <class Linkable>
void add_links(std::vector<Linkable>& things, const network::ApiCall& call) {
  for (Linkable& thing : things) with_link(thing, call);
}

std::string board_page(const network::ApiCall& call, const Target& target, database::Store& store) {
  const std::string& board = target.parts[2];
  boards::BoardPage page = store.page_of(
      board, target.parts.size() > 3, sender_of(call, false),
      target.number("count", boards::entries_on_a_page, boards::entries_on_a_page), target.text("after"));
  // An empty board is told from one that is not there.
  if (page.total == 0 && board.find("-daily-") == std::string::npos && !boards::standing_contest(board))
    store.setup_of(board);
  add_links(page.entries, call);
  add_links(page.around, call);
  return to_json(page);
}

std::string gallery_page(const network::ApiCall& call, const Target& target, database::Store& store) {
  const auto order =
      target.text("order").empty() ? 0 : find_name(names_of(boards::Order{}), target.text("order"));
  if (!order)
    throw RefusalError(Refusal::bad_request, "order: expected one of " + joined(names_of(boards::Order{})));
  boards::GalleryPage page =
      store.search({target.text("game"), plain_line(target.text("words"), 2 * boards::longest_title),
                    static_cast<boards::Order>(*order), target.number("from", 0, 1'000'000'000),
                    target.number("count", boards::items_on_a_page, boards::items_on_a_page)},
                   sender_of(call, false));
  add_links(page.items, call);
  return to_json(page);
}

}  // namespace

std::optional<boards::Thing::Kind> kind_sent_by(const network::ApiCall& call) {
  const Target target(call.target);
  if (call.method != "POST") return std::nullopt;
  if (target.is("api/links")) return boards::Thing::Kind::link;
  if (target.is("api/entries")) return boards::Thing::Kind::entry;
  if (target.is("api/gallery")) return boards::Thing::Kind::item;
  return std::nullopt;
}

std::string sender_of(const network::ApiCall& call, bool is_needed) {
  if (call.authorization.empty() && !is_needed) return "";
  constexpr std::string_view key_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  const std::vector<std::string_view> words = split_words(call.authorization);
  if (words.size() != 2 || upper_case(words[0]) != "BEARER" || words[1].size() < 32 ||
      words[1].size() > 128 || words[1].find_first_not_of(key_letters) != std::string_view::npos)
    throw RefusalError(Refusal::no_key);
  return database::digest_of(words[1]);
}

std::string keep(const network::ApiCall& call, boards::Thing::Kind kind, const boards::Verdict& verdict,
                 database::Store& store) {
  const std::string sender = sender_of(call, true);
  if (kind == boards::Thing::Kind::entry) {
    boards::Placing placing = store.enter(sender, verdict);
    return to_json(with_link(placing, call));
  }
  boards::Kept kept =
      kind == boards::Thing::Kind::link ? store.keep_link(sender, verdict) : store.publish(sender, verdict);
  return to_json(with_link(kept, call));
}

std::string look_after(const network::ApiCall& call, database::Store& store) {
  const Target target(call.target);
  const auto is = [&](std::string_view method, std::string_view pattern) {
    return call.method == method && target.is(pattern);
  };
  if (is("GET", "api/links/*")) return to_json(boards::Linked{store.text_of(target.parts[2])});
  if (is("GET", "api/boards/*") || is("GET", "api/boards/*/programs")) return board_page(call, target, store);
  if (is("GET", "api/gallery")) return gallery_page(call, target, store);
  if (is("GET", "api/own")) {
    boards::Belongings own = store.belongings_of(sender_of(call, true));
    add_links(own.things, call);
    return to_json(own);
  }

  if (is("DELETE", "api/links/*")) {
    store.remove(target.parts[2], sender_of(call, true));
  } else if (is("DELETE", "api/own")) {
    store.remove_all_of(sender_of(call, true));
  } else if (is("POST", "api/gallery/*/plays")) {
    store.count_play(target.parts[2], call.visitor);
  } else {
    throw RefusalError(Refusal::bad_request, "there is no such request");
  }
  return to_json(boards::Done{});
}

}  // namespace quarters::keeper
