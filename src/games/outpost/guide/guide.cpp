#include "games/outpost/guide/guide.hpp"

#include "games/outpost/art/palette.hpp"
#include "games/outpost/bot/matchups.hpp"
#include "games/outpost/hud/trim.hpp"
#include "games/outpost/words/titles.hpp"

namespace quarters::outpost {
namespace {

constexpr double index_width = 356;

class GuideScreen final : public Screen {
 public:
  GuideScreen(AppServices& services, Ruleset::Shared rules, int livery, std::string faction)
      : services_(services),
        guide_(std::move(rules), services.texts(), services.sounds(), livery, std::move(faction)) {}

  void resize(const Rect& area) override { area_ = area; }
  const ui::Surface* widgets() const override { return &guide_.surface(); }

  void input(const ui::Input& input) override {
    if (guide_.is_closed()) return;
    guide_.input(input);
    if (guide_.is_closed()) services_.pop();
  }

  void draw(gfx::Canvas& canvas) override {
    ui::draw_hall(canvas, area_);
    canvas.rect(area_, ui::night.faded(0.75));
    guide_.draw(canvas, area_);
  }

 private:
  AppServices& services_;
  Guide guide_;
  Rect area_;
};

}  // namespace

Guide::Guide(Ruleset::Shared rules, const ui::Texts& texts, audio::Jukebox& sounds, int livery,
             std::string faction)
    : rules_(std::move(rules)),
      pages_{*rules_, texts, livery, [this](KindId kind) { turn_to(kind); }},
      surface_(sounds),
      faction_(std::move(faction)) {
  turn_to_faction(faction_);
}

void Guide::turn_to_faction(const std::string& faction) {
  faction_ = faction;
  entry_.reset();
  const std::vector<std::string>& factions = rules_->factions;
  surface_.clear();
  surface_.set_focus(
      format("faction.{}", std::find(factions.begin(), factions.end(), faction_) - factions.begin()));
}

void Guide::turn_to(KindId kind) {
  faction_ = kind->faction;
  entry_ = {kind, good_against(*rules_, *kind), weak_against(*rules_, *kind)};
  // A small screen has no index beside the page, and the focus then falls to its top row.
  surface_.clear();
  surface_.set_focus(format("kind.{}", kind->index));
}

void Guide::step(int by) {
  if (!entry_) return;
  const std::size_t count = rules_->kinds.size();
  std::size_t index = entry_->kind->index;
  do {
    index = (index + (by > 0 ? 1 : count - 1)) % count;
  } while (rules_->kinds[index].faction != faction_);
  turn_to(rules_->kinds[index].id);
  surface_.set_focus(by > 0 ? "next" : "previous");
}

void Guide::input(const ui::Input& input) {
  if (!surface_.input(input) && input.cancels()) is_closed_ = true;
}

ui::Widget Guide::tabs(double width) {
  std::vector<std::string> factions = rules_->factions;
  factions.emplace_back();
  std::vector<ui::Widget> buttons;
  for (const std::string& faction : factions) {
    const std::string title =
        faction.empty() ? pages_.texts("outpost.guide.land") : title_of_faction(pages_.texts, faction);
    buttons.push_back(ui::option_button(format("faction.{}", buttons.size()), title, faction == faction_,
                                        outpost_color, [this, faction] { turn_to_faction(faction); })
                          .text_size(15)
                          .one_line()
                          .padding(4, 0));
  }
  const int columns = std::clamp(floor_to_int(width / 72), 1, static_cast<int>(buttons.size()));
  return in_rows(std::move(buttons), columns, {std::min((width + 5) / columns - 5.01, 140.0), 44}, 5);
}

// On a small screen a kind's page stands alone, so it leads back to its faction and on to its neighbours.
ui::Widget Guide::way_round() {
  const ui::Texts& texts = pages_.texts;
  const auto arrow = [&](const std::string& way, const char* sign, int by) {
    return ui::button(way, sign, [this, by] { step(by); })
        .named(texts("outpost.guide." + way))
        .padding(0, 0)
        .width(48);
  };
  return ui::row({ui::button("all", texts("outpost.guide.all"), [this] { turn_to_faction(faction_); })
                      .padding(4, 0)
                      .width(72),
                  arrow("previous", "←", -1), arrow("next", "→", 1)})
      .gap(5);
}

void Guide::draw(gfx::Canvas& canvas, const Rect& area, Vec2 kept_clear) {
  constexpr double back_width = 76;
  const bool is_spread = area.width >= 1000 && area.height >= 560;
  const double width = std::min(area.width - (is_spread ? 40 : 20), 1200.0);
  const double margin = (area.width - width) / 2;
  const double indent = std::max(kept_clear.x + 8 - margin, 0.0);
  pages_.is_low = !is_spread || area.height < 700;
  const bool is_alone = entry_ && !is_spread;
  const bool has_tabs_below = !is_alone && width < 600;
  ui::Widget lead =
      is_alone         ? way_round()
      : has_tabs_below ? ui::label(pages_.texts("outpost.guide"), 22).color(gfx::lighter(outpost_color, 0.25))
                       : tabs(width - indent - back_width - 10);
  ui::Widget back =
      ui::button("back", pages_.texts("menu.back"), [this] { is_closed_ = true; }).padding(4, 0);
  ui::Widget top = ui::row({std::move(lead), ui::spacer(), ui::column({std::move(back)}).width(back_width)});
  if (indent > 0) top.children.insert(top.children.begin(), ui::row().width(indent));
  ui::Widget root = ui::column({std::move(top)}).gap(is_spread ? 16 : 10).padding(margin, is_spread ? 14 : 8);
  if (has_tabs_below) root.add(tabs(width));

  const double page_width = is_spread ? width - index_width - 28 : width;
  ui::Widget page = entry_ ? pages_.of_kind(*entry_, page_width) : pages_.of_faction(faction_, page_width);
  const std::optional<KindId> chosen = entry_ ? std::optional(entry_->kind) : std::nullopt;
  if (is_spread) {
    root.add(ui::row({pages_.index(faction_, chosen, index_width).width(index_width),
                      std::move(page).width(1).grow()})
                 .gap(28));
  } else {
    root.add(std::move(page));
    if (!entry_) root.add(pages_.index(faction_, chosen, width));
  }
  if (kept_clear.y > 0) root.add(ui::row().height(kept_clear.y));
  root.scrolls = true;
  surface_.show(std::move(root), area, canvas);
}

std::unique_ptr<Screen> guide_screen(AppServices& services, Ruleset::Shared rules, int livery,
                                     std::string faction) {
  return std::make_unique<GuideScreen>(services, std::move(rules), livery, std::move(faction));
}

}  // namespace quarters::outpost
