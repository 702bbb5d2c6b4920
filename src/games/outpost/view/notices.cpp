#include "games/outpost/view/notices.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/stage/sounds.hpp"
#include "games/outpost/view/symbols.hpp"
#include "games/outpost/view/wording.hpp"
#include "ui/look.hpp"

namespace quarters::outpost {

void Notices::hear(const Event& event) {
  if (event.what == Happening::shot) raise_alarm(event);
  if (event.player != viewer) return;
  if (event.what == Happening::refused && context_.role == quarters::Role::player)
    refuse(event.refusal, event.kind);
  if (event.what == Happening::trained) context_.sounds.play(sounds::trained);
  if (event.what == Happening::finished) {
    post(context_.texts("outpost.notice.finished", name_of(context_.texts, event.kind)), friend_color, 3.5);
    context_.sounds.play(sounds::finished);
  }
}

void Notices::raise_alarm(const Event& shot) {
  const Thing* victim = sim_.find(shot.other);
  if (!victim || victim->player != viewer) return;
  // A fight that is being watched is no news, and neither is one that has just been told of.
  const bool watched = camera_.sight().contains(shot.to) && victim->row().is_unit();
  if (watched || (alarm_ && (alarm_->age < 4 || distance(alarm_->place, shot.to) < 14))) return;
  alarm_ = Alarm{shot.to};
  post(context_.texts(victim->row().is_unit() ? "outpost.notice.units_attacked"
                                              : "outpost.notice.base_attacked"),
       foe_color, 5);
  context_.sounds.play(sounds::alarm);
}

void Notices::watch() {
  const auto waits = [&](const Thing& thing) {
    return thing.player == viewer && waits_for_supply(sim_, thing);
  };
  const bool was_short =
      std::exchange(short_of_supply_, std::any_of(sim_.things().begin(), sim_.things().end(), waits));
  if (was_short || !short_of_supply_) return;
  const bool at_limit = sim_.player(viewer).supply_cap >= table().most_supply;
  post(context_.texts(at_limit ? "outpost.notice.supply_limit" : "outpost.notice.no_supply"), work_color, 5);
  context_.sounds.play(ui::refusal_sound);
}

void Notices::refuse(Refusal refusal, KindId kind) {
  post(complaint(context_.texts, refusal, kind), work_color, 2.5);
  context_.sounds.play(ui::refusal_sound);
}

void Notices::post(std::string text, gfx::Color color, double seconds) {
  std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
  if (notices_.size() >= 3) notices_.erase(notices_.begin());
  notices_.push_back({std::move(text), color, seconds});
}

bool Notices::shows(std::string_view text) const {
  return std::any_of(notices_.begin(), notices_.end(),
                     [&](const Notice& notice) { return notice.text == text; });
}

void Notices::animate(double seconds) {
  for (Notice& notice : notices_) notice.seconds_left -= seconds;
  std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
  if (!alarm_) return;
  alarm_->age += seconds;
  if (alarm_->age > 15) alarm_.reset();
}

void Notices::draw(gfx::Canvas& canvas, const Rect& area) const {
  Vec2 at{area.centre().x, area.y + 14};
  for (const Notice& notice : notices_) {
    const auto scope = canvas.scope();
    canvas.fade(notice.seconds_left / 0.4);
    draw_tag(canvas, notice.text, at, area, notice.color);
    at.y += 34;
  }
}

}  // namespace quarters::outpost
