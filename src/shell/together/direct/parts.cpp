#include "shell/together/direct/parts.hpp"

#include "shell/together/direct/ice_setting.hpp"
#include "shell/together/direct/screens.hpp"

namespace quarters::shell {
namespace {

ui::Widget field_with_button(ui::Widget field, ui::Widget button) {
  return ui::row({std::move(field).text_size(13).width(60).grow(),
                  std::move(button).text_size(15).one_line().padding(8, 0).width(150)})
      .gap(8);
}

}  // namespace

ui::Widget small_print(std::string text, gfx::Color color) {
  return ui::label(std::move(text), 13).color(color);
}

ui::Widget numbered_step(int number, std::string instruction, std::vector<ui::Widget> parts) {
  const auto disc = [](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
    canvas.circle(area.centre(), 13, ui::gold);
  };
  ui::Widget mark = ui::label(std::to_string(number), 15).centred().color(ui::night).width(26).painted(disc);
  parts.insert(
      parts.begin(),
      ui::row({std::move(mark), ui::label(std::move(instruction), 16).width(60).grow()}).gap(10).height(26));
  return ui::column(std::move(parts)).gap(8);
}

ui::Widget copy_row(App& app, const std::string& id, const std::string& text, bool is_bright) {
  const ui::Texts& texts = app.texts();
  const auto copy = [&app, id, text] {
    app.host().desk.copy(text);
    app.notify(app.texts()("direct." + id + ".done"));
  };
  return field_with_button(ui::text_field(id + ".field", text, [](const std::string& /*typed*/) {})
                               .color(ui::gold)
                               .named(texts("direct." + id + ".field")),
                           ui::option_button(id, texts("direct." + id), is_bright, ui::gold, copy));
}

ui::Widget paste_row(App& app, const std::string& id, bool is_bright) {
  const ui::Texts& texts = app.texts();
  const auto take = [&app](const std::string& text) { app.top().receive({"clipboard", text}); };
  ui::Widget field = ui::text_field(id + ".field", "", take).named(texts("direct." + id + ".field"));
  // A line takes too few letters for a whole message.
  field.wraps = true;
  return field_with_button(std::move(field), ui::option_button(id, texts("direct." + id), is_bright, ui::gold,
                                                               [&app] { app.host().desk.paste(); }));
}

ui::Widget servers_row(App& app) {
  const std::string hosts = hosts_of(load_ice_servers(app.host().storage).list());
  const ui::Texts& texts = app.texts();
  ui::Widget button = ui::button("ice", texts("direct.ice"), [&app] { app.push(ice_screen(app)); });
  return ui::row({small_print(hosts.empty() ? texts("direct.no_servers") : texts("direct.servers", hosts))
                      .width(60)
                      .grow(),
                  ui::column({std::move(button).text_size(14).one_line().padding(8, 0)}).width(120)})
      .gap(8);
}

std::string words_for(const ui::Texts& texts, rooms::Trouble trouble) {
  constexpr std::array keys{"direct.trouble.refused", "direct.trouble.no_candidates",
                            "direct.trouble.server_silent", "direct.trouble.password_refused",
                            "direct.trouble.no_relay"};
  return trouble == rooms::Trouble::none ? "" : texts(keys.at(static_cast<std::size_t>(trouble) - 1));
}

std::string words_for(const ui::Texts& texts, rooms::Carrier::Verdict verdict) {
  constexpr std::array keys{"direct.code.taken",  "direct.code.full",   "direct.code.pasted_before",
                            "direct.code.used",   "direct.code.failed", "direct.code.stale",
                            "direct.newer",       "direct.damaged",     "direct.code.invitation",
                            "direct.code.nothing"};
  return texts(keys.at(static_cast<std::size_t>(verdict)));
}

}  // namespace quarters::shell
