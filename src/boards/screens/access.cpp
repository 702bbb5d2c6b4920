#include "boards/screens/access.hpp"

#include "core/error_rows.hpp"

namespace quarters::boards {
namespace {

// The largest thing that a server keeps, and its wrapping.
constexpr std::size_t longest_answer = upload_bytes + limits::mebibyte;
constexpr double seconds_to_answer = 45;
// An upload may be slow, and the server then plays the replay through.
constexpr double seconds_to_take = 300;

}  // namespace

const Cabinet* Access::game_named(std::string_view name) const {
  const auto found =
      std::find_if(games_.begin(), games_.end(), [&](const Cabinet& game) { return game.name() == name; });
  return found == games_.end() ? nullptr : &*found;
}

std::string Access::server() const {
  if (!http_) return "";
  const std::string chosen = chosen_server();
  return server_address(chosen.empty() ? http_->own_server() : chosen).value_or("");
}

std::unique_ptr<host::HttpCall> Access::send(const std::string& server, const Request& request,
                                             std::optional<ServerKey>& key) const {
  if (!http_) throw InputError(errors::room_no_network());
  key.reset();
  if (request.key == Request::Key::needed) key = keys().obtain(server, *http_);
  if (request.key == Request::Key::optional) key = keys().find(server);
  return http_->request({.method = request.method,
                         .address = server + request.path,
                         .key = key ? key->secret : "",
                         .body = request.body,
                         .most_bytes = longest_answer,
                         .seconds = request.body.empty() ? seconds_to_answer : seconds_to_take});
}

void Access::send_and_forget(const Request& request) {
  std::optional<ServerKey> key;
  forgotten_ = send(server(), request, key);
}

Item Access::item_with(const std::string& board) const {
  const auto known = known_boards_.find(board);
  return !board.empty() && known != known_boards_.end() && known->second.server == server()
             ? known->second.item
             : Item{};
}

void Access::poll() const {
  if (http_) http_->poll();
}

}  // namespace quarters::boards
