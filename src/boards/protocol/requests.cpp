#include "boards/protocol/requests.hpp"

#include <cctype>

#include "catalogue/catalogue.hpp"
#include "core/format.hpp"
#include "runner/link.hpp"

namespace quarters::boards {
namespace {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const unsigned char byte : text)
    safe += std::isalnum(byte) != 0 || byte == '-' ? std::string(1, static_cast<char>(byte))
                                                   : format("%{:02X}", byte);
  return safe;
}

// A long game of outpost is mostly snapshots, and plays the same without them.
std::string link_for_upload(std::string_view json, bool keeps_snapshots) {
  if (json.empty()) return {};
  const bool is_long = json.size() > upload_bytes / 2;
  if ((is_long || !keeps_snapshots) && json.find("\"snapshots\"") != std::string_view::npos) {
    const Opened opened = open_run(starters(), json, "replay");
    if (opened.is_replay) return link_to(opened.run->replay(true));
  }
  return link_to_file(with_newest_version(starters(), std::string(json)));
}

template <class Body>
Request upload(const char* path, const Body& body) {
  Request request{"POST", path, to_json(body), Request::Key::needed};
  if (request.body.size() > upload_bytes) throw RefusalError(Refusal::too_large);
  return request;
}

}  // namespace

Asking<Kept> share(std::string_view json) {
  return {upload("api/links", Share{link_for_upload(json, true)})};
}

Asking<Placing> submit(Submission submission) {
  submission.replay = link_for_upload(submission.replay, false);
  return {upload("api/entries", submission)};
}

Asking<Kept> publish(Publication publication) {
  publication.setup = link_for_upload(publication.setup, false);
  publication.replay = link_for_upload(publication.replay, false);
  return {upload("api/gallery", publication)};
}

Asking<Done> ask_if_it_keeps() { return {{.path = "api/"}}; }

Asking<Linked> fetch(std::string_view id) { return {{.path = "api/links/" + escaped(id)}}; }

Asking<BoardPage> read_board(std::string_view board, bool programs, int count, std::string_view after) {
  return {{.path = format("{}?count={}&after={}", board_path(board, programs), count, escaped(after)),
           .key = Request::Key::optional}};
}

Asking<GalleryPage> search(const Search& wanted) {
  return {{.path = format("api/gallery?game={}&words={}&order={}&from={}&count={}", escaped(wanted.game),
                          escaped(wanted.words), name_of(wanted.order), wanted.from, wanted.count),
           .key = Request::Key::optional}};
}

Asking<Done> count_play(std::string_view id) {
  return {{.method = "POST", .path = format("api/gallery/{}/plays", escaped(id))}};
}

Asking<Belongings> list_own() { return {{.path = "api/own", .key = Request::Key::needed}}; }

Asking<Done> take_back(std::string_view id) {
  return {{.method = "DELETE", .path = "api/links/" + escaped(id), .key = Request::Key::needed}};
}

Asking<Done> take_back_all() {
  return {{.method = "DELETE", .path = "api/own", .key = Request::Key::needed}};
}

std::string board_path(std::string_view board, bool programs) {
  return format("api/boards/{}{}", escaped(board), programs ? "/programs" : "");
}

}  // namespace quarters::boards
