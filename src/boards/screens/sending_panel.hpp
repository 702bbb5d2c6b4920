#pragma once

#include "boards/screens/server_panel.hpp"

namespace quarters::boards {

// A form that says what it sends, and to whom. It stays open after a failure, to be changed and sent again.
class SendingPanel : public ServerPanel {
 public:
  // What goes under no name, such as a link, asks for none.
  enum class Signed { no, yes };

  SendingPanel(Access& access, Signed is_signed)
      : ServerPanel(access, 460), is_signed_(is_signed == Signed::yes) {}
  ~SendingPanel() override;

 protected:
  const std::string& name() const { return name_; }
  // Whether the player has yet to agree to send such a thing to this server.
  bool is_first_time() const { return is_first_time_; }
  void try_to_send();
  // Call it when the server has taken it.
  void confirm_name();
  // `what` says what is sent. The name, a word on the key and the button come after it.
  ui::Widget form(ui::Widget what, std::string_view button, gfx::Color color);

 private:
  // It may throw an InputError.
  virtual void send() = 0;
  // It has come to the top, for the first time or again.
  virtual void arrive(bool is_first) = 0;

  void load(bool is_other_server) final;

  bool is_signed_;
  bool is_first_time_ = true;
  std::string name_;
};

}  // namespace quarters::boards
