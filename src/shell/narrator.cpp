#include "shell/narrator.hpp"

#include "core/text.hpp"

namespace quarters::shell {
namespace {

std::string words_of(const ui::Widget& widget) {
  const bool has_unsaid_value =
      widget.on_text && !widget.text.empty() && !widget.spoken.ends_with(widget.text);
  if (!widget.spoken.empty()) return has_unsaid_value ? widget.spoken + ": " + widget.text : widget.spoken;
  std::string words = widget.text;
  for (const ui::Widget& child : widget.children) {
    if (const std::string more = words_of(child); !more.empty()) words += (words.empty() ? "" : ", ") + more;
  }
  return words;
}

void collect_spoken(const ui::Widget& widget, const std::string& focus, std::vector<host::Spoken>& spoken) {
  if (!widget.reachable) return;
  const bool is_button = widget.action != nullptr;
  if (is_button || widget.children.empty() || !widget.spoken.empty()) {
    if (std::string words = words_of(widget); !trimmed(words).empty())
      spoken.push_back({std::move(words), widget.area, is_button, is_button && widget.id == focus});
  } else {
    for (const ui::Widget& child : widget.children) collect_spoken(child, focus, spoken);
  }
}

bool sounds_the_same(const host::Spoken& a, const host::Spoken& b) {
  return a.text == b.text && a.area.centre() == b.area.centre() && a.has_focus == b.has_focus;
}

}  // namespace

std::vector<host::Spoken> spoken_in(const ui::Surface& widgets) {
  std::vector<host::Spoken> spoken;
  collect_spoken(widgets.root(), widgets.focus(), spoken);
  return spoken;
}

std::vector<host::Spoken> spoken_on(const Screen& screen) {
  std::vector<const ui::Surface*> surfaces = screen.more_widgets();
  if (screen.widgets()) surfaces.insert(surfaces.begin(), screen.widgets());
  std::vector<host::Spoken> spoken;
  for (const ui::Surface* widgets : surfaces) collect_spoken(widgets->root(), widgets->focus(), spoken);
  return spoken;
}

void Narrator::follow(const Screen& screen, const std::string& notice, ui::Language language,
                      double pixels_per_unit) {
  std::vector<host::Spoken> spoken = spoken_on(screen);
  for (host::Spoken& each : spoken) each.area = each.area.scaled(pixels_per_unit);
  if (!notice.empty()) spoken.push_back({.text = notice, .has_focus = true});
  if (std::equal(spoken.begin(), spoken.end(), told_.begin(), told_.end(), sounds_the_same)) return;
  told_ = std::move(spoken);
  window_.read_out(told_, name_of(language));
}

}  // namespace quarters::shell
