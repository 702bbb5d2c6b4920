#include "cli/sending.hpp"

#include "boards/protocol/requests.hpp"
#include "cli/console.hpp"
#include "core/error_rows.hpp"
#include "core/text.hpp"
#include "platform/desktop/files.hpp"
#include "platform/network/client.hpp"
#include "runner/calendar.hpp"
#include "runner/server_keys.hpp"

namespace quarters::cli {
namespace {

class Remote {
 public:
  explicit Remote(const std::string& address) : address_(server_address(address).value_or("")) {
    if (address_.empty()) throw InputError(errors::room_bad_address(in_quotes(address)));
  }

  const std::string& address() const { return address_; }

  // Once the server has taken it, the key is known to hold that name.
  template <class Answer>
  Answer send(const boards::Asking<Answer>& asking, const std::string& name = "") {
    desktop::FileStorage storage;
    ServerKeys keys(storage);
    ServerKey key = keys.obtain(address_, client_);
    Answer answer = ask(asking, key.secret);
    if (!name.empty()) key.name = name;
    keys.confirm(key, seconds_since_1970());
    return answer;
  }

  template <class Answer>
  Answer ask(const boards::Asking<Answer>& asking, const std::string& key = "") try {
    // An upload may wait its turn, and then take long to check.
    const host::HttpAnswer answer =
        client_.ask({asking.method, address_ + asking.path, key, asking.body, 2 * boards::upload_bytes,
                     asking.body.empty() ? 60.0 : 300.0});
    switch (answer.failure) {
      using Failure = host::HttpAnswer::Failure;
      case Failure::none: return asking.answer(static_cast<unsigned>(answer.status), answer.body);
      case Failure::unreachable: throw InputError(errors::room_unreachable(answer.body));
      case Failure::timed_out: throw InputError(errors::room_unreachable(errors::room_silent()));
      case Failure::redirected:
        throw InputError(english_only("it redirects; give the address that it leads to"));
      case Failure::too_large: break;
    }
    throw InputError(english_only("its answer is too large"));
  } catch (const InputError& error) {
    throw error.inside(address_);
  }

 private:
  std::string address_;
  network::Client client_;
};

}  // namespace

std::string text_behind(const boards::ShortLink& link) {
  return Remote(link.address).ask(boards::fetch(link.id)).text;
}

void share_json(std::string_view json, const Arguments& arguments) {
  Remote server(arguments.server);
  const boards::Kept kept = server.send(boards::share(json));
  print_line(write_json([&](Fields& fields) {
    fields.show("link", boards::ShortLink{server.address(), kept.id}.text());
  }));
}

void submit_json(std::string json, const Arguments& arguments) {
  if (plain_line(arguments.name, boards::longest_name) != trimmed(arguments.name))
    throw InputError(phrase_of(boards::Refusal::bad_name)).inside("--name");
  Remote server(arguments.server);
  const boards::Placing placing =
      server.send(boards::submit({arguments.name, std::move(json), arguments.program}), arguments.name);
  print_line(write_json([&](Fields& fields) {
    fields.show("rank", placing.rank);
    fields.show("score", placing.score);
    fields.show("board", server.address() + boards::board_path(placing.board, placing.programs));
    fields.show("best", placing.best);
    fields.show("link", boards::ShortLink{server.address(), placing.id}.text());
  }));
}

}  // namespace quarters::cli
