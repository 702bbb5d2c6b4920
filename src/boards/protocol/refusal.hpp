#pragma once

#include "core/error.hpp"
#include "core/fields.hpp"

namespace quarters::boards {

// Why a server has not done what it was asked.
enum class Refusal {
  // It has rooms only, as when a desktop hosts.
  keeps_nothing,
  other_site,
  bad_request,
  no_key,
  blocked,
  bad_name,
  bad_title,
  name_taken,
  too_many_names,
  not_found,
  not_yours,
  unreadable,
  no_board,
  day_closed,
  changed_setup,
  not_as_recorded,
  aided,
  unfinished,
  copied,
  not_for_gallery,
  not_won,
  published,
  too_large,
  too_costly,
  too_fast,
  key_full,
  server_full,
  busy,
  unavailable,
};
Names names_of(Refusal tag);

unsigned status_of(Refusal why);
Phrase phrase_of(Refusal why);

// A refusal, thrown. The detail is in English, such as the place in a file that could not be read.
class RefusalError : public InputError {
 public:
  explicit RefusalError(Refusal why, std::string detail = "");

  Refusal why() const { return why_; }
  const std::string& detail() const { return *detail_; }

 private:
  Refusal why_;
  std::shared_ptr<const std::string> detail_;
};

}  // namespace quarters::boards
