#include "boards/protocol/refusal.hpp"

#include "boards/protocol/limits.hpp"
#include "core/error_rows.hpp"

namespace quarters::boards {

Names names_of(Refusal /*tag*/) {
  static constexpr auto names = std::to_array<std::string_view>(
      {"keeps_nothing",   "other_site",  "bad_request", "no_key",         "blocked",
       "bad_name",        "bad_title",   "name_taken",  "too_many_names", "not_found",
       "not_yours",       "unreadable",  "no_board",    "day_closed",     "changed_setup",
       "not_as_recorded", "aided",       "unfinished",  "copied",         "not_for_gallery",
       "not_won",         "published",   "too_large",   "too_costly",     "too_fast",
       "key_full",        "server_full", "busy",        "unavailable"});
  static_assert(names.size() == static_cast<std::size_t>(Refusal::unavailable) + 1);
  return names;
}

unsigned status_of(Refusal why) {
  switch (why) {
    case Refusal::bad_request:
    case Refusal::bad_name:
    case Refusal::bad_title: return 400;
    case Refusal::no_key: return 401;
    case Refusal::other_site:
    case Refusal::blocked:
    case Refusal::not_yours: return 403;
    case Refusal::not_found:
    case Refusal::no_board: return 404;
    case Refusal::name_taken:
    case Refusal::too_many_names:
    case Refusal::copied:
    case Refusal::published:
    case Refusal::key_full: return 409;
    case Refusal::too_large: return 413;
    case Refusal::too_fast: return 429;
    case Refusal::keeps_nothing: return 501;
    case Refusal::busy:
    case Refusal::unavailable: return 503;
    case Refusal::server_full: return 507;
    default: return 422;
  }
}

Phrase phrase_of(Refusal why) {
  switch (why) {
    case Refusal::keeps_nothing: return errors::server_keeps_nothing();
    case Refusal::other_site: return errors::server_other_site();
    case Refusal::bad_request: return errors::server_bad_request();
    case Refusal::no_key: return errors::server_no_key();
    case Refusal::blocked: return errors::server_blocked();
    case Refusal::bad_name: return errors::server_bad_name(longest_name);
    case Refusal::bad_title: return errors::server_bad_title(longest_title);
    case Refusal::name_taken: return errors::server_name_taken();
    case Refusal::too_many_names: return errors::server_too_many_names(names_of_a_key);
    case Refusal::not_found: return errors::server_not_found();
    case Refusal::not_yours: return errors::server_not_yours();
    case Refusal::unreadable: return errors::server_unreadable();
    case Refusal::no_board: return errors::server_no_board();
    case Refusal::day_closed: return errors::server_day_closed();
    case Refusal::changed_setup: return errors::server_changed_setup();
    case Refusal::not_as_recorded: return errors::server_not_as_recorded();
    case Refusal::aided: return errors::server_aided();
    case Refusal::unfinished: return errors::server_unfinished();
    case Refusal::copied: return errors::server_copied();
    case Refusal::not_for_gallery: return errors::server_not_for_gallery();
    case Refusal::not_won: return errors::server_not_won();
    case Refusal::published: return errors::server_published();
    case Refusal::too_large:
      return errors::server_too_large(upload_bytes / limits::mebibyte, item_bytes / 1024);
    case Refusal::too_costly: return errors::server_too_costly();
    case Refusal::too_fast: return errors::server_too_fast();
    case Refusal::key_full:
      return errors::server_key_full(things_of_a_key, bytes_of_a_key / limits::mebibyte);
    case Refusal::server_full: return errors::server_server_full();
    case Refusal::busy: return errors::server_busy();
    case Refusal::unavailable: break;
  }
  return errors::server_unavailable();
}

RefusalError::RefusalError(Refusal why, std::string detail)
    : InputError(detail.empty() ? phrase_of(why) : errors::inside(phrase_of(why), detail)),
      why_(why),
      detail_(std::make_shared<const std::string>(std::move(detail))) {}

}  // namespace quarters::boards
