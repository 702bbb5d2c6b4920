#pragma once

#include "boards/protocol/messages.hpp"

// Each thing that can be asked of a server, as HTTP. docs/programs/server.md describes them.
namespace quarters::boards {

struct Request {
  // The key goes in the header "Authorization: Bearer KEY". Where it is `optional`, it only marks what is
  // one's own, so a player who has sent nothing needs none.
  enum class Key { none, optional, needed };

  std::string method = "GET";
  // It follows `folder_of` the server's address.
  std::string path;
  // JSON, or empty.
  std::string body;
  Key key = Key::none;
};

// A request, with the type of its answer.
template <class Answer>
struct Asking : Request {
  static Answer answer(unsigned status, std::string_view text) { return answer_in<Answer>(status, text); }
};

// These three take setups and replays as JSON, and pack them. They throw an InputError for what is too large.
Asking<Kept> share(std::string_view json);
Asking<Placing> submit(Submission submission);
Asking<Kept> publish(Publication publication);

// It is refused as `keeps_nothing` by a server that has rooms only.
Asking<Done> ask_if_it_keeps();
Asking<Linked> fetch(std::string_view id);
// `after` is the `next` of the page before.
Asking<BoardPage> read_board(std::string_view board, bool programs, int count = entries_on_a_page,
                             std::string_view after = "");
Asking<GalleryPage> search(const Search& wanted);
// An item counts one play a day from each address.
Asking<Done> count_play(std::string_view id);
Asking<Belongings> list_own();
Asking<Done> take_back(std::string_view id);
// It also frees the key's names.
Asking<Done> take_back_all();

std::string board_path(std::string_view board, bool programs);

}  // namespace quarters::boards
