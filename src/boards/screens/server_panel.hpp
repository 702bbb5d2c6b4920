#pragma once

#include "boards/screens/access.hpp"
#include "boards/screens/wording.hpp"
#include "cabinet/panel_screen.hpp"

namespace quarters::boards {

// A panel that talks to a server, one request at a time. Leaving it gives the request up. While there is no
// server, it says how to get one.
class ServerPanel : public PanelScreen {
 public:
  // Without a `server` it follows the player's.
  ServerPanel(Access& access, double width, std::string server = "");

  void appear() final;
  void animate(double seconds) override;
  bool moving() const override { return is_waiting(); }

 protected:
  Access& access() const { return access_; }
  const std::string& server() const { return server_; }
  host::Storage& storage() const { return services().host().storage; }

  // Takes the place of any request that is under way. An InputError that `then` throws is shown as a failure.
  template <class Answer, class Then>
  void ask(const Asking<Answer>& asking, Then then) {
    begin(asking,
          [then](unsigned status, std::string_view body) { then(Asking<Answer>::answer(status, body)); });
  }
  bool is_waiting() const { return call_ != nullptr; }
  bool has_failed() const { return !failure_.empty(); }
  // Shows what the work throws as a failure.
  void attempt(const std::function<void()>& work);
  // The key that went with the last request.
  const std::optional<ServerKey>& key_used() const { return key_; }

  // That it waits, or why it has failed, or else that text.
  ui::Widget progress(std::string at_rest, bool offers_retry = true);
  ui::Widget address_field();
  void copy_link(const std::string& id) const;

 private:
  using Taker = std::function<void(unsigned status, std::string_view body)>;

  // Called whenever it comes to the top with a server, and when that has changed.
  virtual void load(bool is_other_server) = 0;
  virtual ui::Widget contents() = 0;
  virtual bool needs_a_server() const { return true; }

  ui::Widget body(gfx::Canvas& canvas) override;
  void begin(Request request, Taker taker);
  void take(const host::HttpAnswer& answer);
  void choose(const std::string& typed);

  Access& access_;
  std::string server_;
  bool follows_player_;
  Request request_;
  Taker taker_;
  std::unique_ptr<host::HttpCall> call_;
  std::optional<ServerKey> key_;
  double seconds_waited_ = 0;
  std::string failure_;
  // The same request would be refused again.
  bool is_final_ = false;
};

// What a server is for, and how to get one.
ui::Widget about_servers(const ui::Texts& texts);

}  // namespace quarters::boards
