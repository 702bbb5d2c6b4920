#pragma once

#include <map>

#include "boards/protocol/requests.hpp"
#include "boards/protocol/short_link.hpp"
#include "cabinet/cabinet.hpp"
#include "runner/server_keys.hpp"

namespace quarters::boards {

// The player's way to a server, which lasts as long as the program. The shell adds what only it can do.
class Access {
 public:
  // Without `http` there is never a server.
  Access(AppServices& services, std::span<const Cabinet> games, host::Http* http)
      : services_(services), games_(games), http_(http) {}
  virtual ~Access() = default;

  AppServices& services() const { return services_; }
  std::span<const Cabinet> games() const { return games_; }
  // Null if there is none of that name.
  const Cabinet* game_named(std::string_view name) const;
  const Cabinet& game_of(const Run& run) const { return *game_named(run.info().name); }
  ServerKeys keys() const { return ServerKeys(services_.host().storage); }

  // The one that the player has chosen, or else the one that served the page. It is empty if there is
  // neither.
  std::string server() const;
  bool has_served_page(const std::string& server) const {
    return http_ && server_address(http_->own_server()) == server;
  }
  // Makes a key if the request needs one and there is none, and tells which went with it. Throws an
  // InputError if it cannot be sent.
  std::unique_ptr<host::HttpCall> send(const std::string& server, const Request& request,
                                       std::optional<ServerKey>& key) const;
  // For a request whose answer is of no use.
  void send_and_forget(const Request& request);
  void poll() const;

  // A setup of someone's own has a board only in a gallery. These remember which came from a server.
  void note_board(const std::string& board) { known_boards_.try_emplace(board); }
  void note_item(const std::string& board, Item item) { known_boards_[board] = {server(), std::move(item)}; }
  bool knows_board(const std::string& board) const { return known_boards_.contains(board); }
  // It has no id unless the player has come by this server's gallery.
  Item item_with(const std::string& board) const;

  // The setting that rooms use too, and the name that they use.
  virtual std::string chosen_server() const = 0;
  virtual void choose_server(const std::string& address) = 0;
  virtual std::string usual_name() const = 0;
  // It becomes that name, if there is none.
  virtual void offer_name(const std::string& name) = 0;

  // These throw an InputError for what is bad. Playing takes the place of any game that is open.
  virtual void play(std::string setup) = 0;
  virtual void play_daily(const Cabinet& game, const std::string& date) = 0;
  virtual void race(std::string_view replay, std::string name) = 0;
  virtual void watch(std::string_view replay, std::string name) = 0;

  // Whether the screen that publishes a level is open, perhaps under a try at that level.
  bool is_publishing = false;

 private:
  struct Listing {
    std::string server;
    Item item;
  };

  AppServices& services_;
  std::span<const Cabinet> games_;
  host::Http* http_;
  std::unique_ptr<host::HttpCall> forgotten_;
  std::map<std::string, Listing> known_boards_;
};

}  // namespace quarters::boards
