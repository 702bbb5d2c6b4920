#pragma once

#include "platform/database/store.hpp"
#include "platform/network/api.hpp"

// What each request of docs/programs/server.md does. All of these throw a RefusalError, and those with a
// store also a Failure.
namespace quarters::keeper {

// What a request would have the server keep, if the referee must see it first.
std::optional<boards::Thing::Kind> kind_sent_by(const network::ApiCall& call);

// The digest of its key. It is empty if there is none, and none is needed.
std::string sender_of(const network::ApiCall& call, bool is_needed);

// Both return the answer's body.
std::string keep(const network::ApiCall& call, boards::Thing::Kind kind, const boards::Verdict& verdict,
                 database::Store& store);
std::string look_after(const network::ApiCall& call, database::Store& store);

}  // namespace quarters::keeper
