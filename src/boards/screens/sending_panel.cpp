#include "boards/screens/sending_panel.hpp"

#include "core/text.hpp"

namespace quarters::boards {

SendingPanel::~SendingPanel() {
  if (is_waiting()) services().notify(texts()("send.given_up"));
}

void SendingPanel::load(bool is_other_server) {
  if (is_other_server) {
    const std::optional<ServerKey> key = access().keys().find(server());
    is_first_time_ = !key || (is_signed_ && key->name.empty());
    name_ = plain_line(key && !key->name.empty() ? key->name : access().usual_name(), longest_name);
  }
  arrive(is_other_server);
}

void SendingPanel::try_to_send() {
  if (is_waiting()) return;
  attempt([this] {
    if (is_signed_ && name_.empty()) throw RefusalError(Refusal::bad_name);
    send();
  });
}

void SendingPanel::confirm_name() {
  std::optional<ServerKey> key = key_used();
  if (!key) return;
  if (is_signed_) key->name = name_;
  access().keys().confirm(*key, services().now());
  if (is_signed_) access().offer_name(name_);
}

ui::Widget SendingPanel::form(ui::Widget what, std::string_view button, gfx::Color color) {
  // After a failure, the button that sends is also the one that tries again.
  if (surface().focus().empty() || surface().focus() == "retry")
    surface().set_focus(is_signed_ && name_.empty() ? "name" : "send");
  ui::Widget page = ui::column({std::move(what)}).gap(10);
  if (is_signed_) {
    page.add(labelled_field("name", texts()("boards.name"), name_, [this](const std::string& typed) {
      // The server is taking the other.
      if (is_waiting()) return;
      name_ = plain_line(typed, longest_name);
      surface().set_focus("send");
    }));
  }
  if (is_first_time_) page.add(remark(texts()("send.about_key")));
  page.add(ui::option_button("send", texts()(has_failed() ? "boards.retry" : button), !is_waiting(), color,
                             [this] { try_to_send(); }));
  page.add(progress(texts()("send.can_take_back"), false));
  return page;
}

}  // namespace quarters::boards
