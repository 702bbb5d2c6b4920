#include "rooms/guest/room_finder.hpp"

#include "core/error_rows.hpp"

namespace quarters::rooms {
namespace {

constexpr double longest_wait_for_list = 8;

}  // namespace

RoomFinder::RoomFinder(host::Network& network, const RoomLink& server, const Build& build)
    : network_(network), socket_(network.connect(server.socket_address())) {
  socket_->send(text_of_request(RoomList{build}));
}

void RoomFinder::pass(double seconds) try {
  if (!socket_) return;
  network_.poll();
  if (const std::optional<std::string> text = socket_->receive()) {
    News news = news_in(*text);
    RoomList* list = std::get_if<RoomList>(&news);
    if (!list) throw InputError(errors::room_bad_message());
    rooms_ = std::move(list->rooms);
    return socket_.reset();
  }
  if (const std::optional<std::string> cause = socket_->failure())
    throw InputError(errors::room_unreachable(english_only(*cause)));
  if ((waited_ += seconds) > longest_wait_for_list)
    throw InputError(errors::room_unreachable(errors::room_silent()));
} catch (const InputError& error) {
  failure_ = error.phrase();
  socket_.reset();
}

}  // namespace quarters::rooms
