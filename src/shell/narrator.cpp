#include "shell/narrator.hpp"

namespace quarters::shell {
namespace {

std::string words_of(const ui::Widget& widget) {
  if (!widget.spoken.empty()) return widget.spoken;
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
    if (std::string words = words_of(widget); !words.empty())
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

void Narrator::follow(const ui::Surface* widgets, const std::string& notice, ui::Language language,
                      double pixels_per_unit) {
  std::vector<host::Spoken> spoken;
  if (widgets) spoken = spoken_in(*widgets);
  for (host::Spoken& each : spoken) each.area = each.area.scaled(pixels_per_unit);
  if (!notice.empty()) spoken.push_back({.text = notice, .has_focus = true});
  if (std::equal(spoken.begin(), spoken.end(), told_.begin(), told_.end(), sounds_the_same)) return;
  told_ = std::move(spoken);
  window_.read_out(told_, name_of(language));
}

}  // namespace quarters::shell
