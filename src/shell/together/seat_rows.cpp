#include "shell/together/seat_rows.hpp"

namespace quarters::shell {
namespace {

constexpr gfx::Color ready_green = gfx::rgb(0x5be08a);

class SeatRows {
 public:
  SeatRows(App& app, Stay& stay, NextGame& next, double width)
      : texts_(app.texts()),
        stay_(stay),
        next_(next),
        lobby_(stay.guest().lobby()),
        may_change_(stay.is_host() && !lobby_.is_playing),
        width_(width) {}

  ui::Widget all() const {
    ui::Widget rows = ui::column().gap(4);
    const std::optional<rooms::Plan>& plan = stay_.guest().plan();
    const Seating& seating = next_.seating();
    if (plan && seating.seats.empty()) {
      for (const int seat : plan->seats) rows.add(seat_row(seat));
    }
    for (int seat = 0; seat < std::ssize(seating.seats); ++seat) rows.add(seat_row(seat));
    for (const rooms::MemberInfo& member : lobby_.members) {
      if (!member.seat) rows.add(band(member_row(member)));
    }
    if (rows.children.size() > 8 && width_ > 450 && seating.colors.empty())
      rows = ui::grid(std::move(rows.children), 2, width_).gap(4);
    if (may_change_ && seating.can_grow && !seating.seats.empty() &&
        std::ssize(seating.seats) < rooms::most_seats)
      rows.add(small_button("add_computer", texts_("together.add_computer"),
                            change([](auto& seats) { seats.push_back({2}); })));
    return rows;
  }

 private:
  using Seats = std::vector<Seating::Seat>;

  ui::Action change(std::function<void(Seats&)> edit) const {
    return [&next = next_, edit = std::move(edit)] {
      Seats seats = next.seating().seats;
      edit(seats);
      next.reseat(std::move(seats));
    };
  }

  // The seats may have changed since the button was drawn.
  ui::Action change_seat(int seat, std::function<void(Seats&, Seating::Seat&)> edit) const {
    return change([seat, edit = std::move(edit)](Seats& seats) {
      if (seat < std::ssize(seats)) edit(seats, seats[static_cast<std::size_t>(seat)]);
    });
  }

  static ui::Widget small_button(std::string id, std::string text, ui::Action action) {
    return ui::button(std::move(id), std::move(text), std::move(action))
        .text_size(13)
        .one_line()
        .padding(8, 0)
        .height(36);
  }

  static ui::Widget band(ui::Widget row) {
    return std::move(row).gap(6).padding(8, 3).height(42).painted(
        [](gfx::Canvas& canvas, const Rect& area, ui::Attention) {
          canvas.round_rect(area, 9, ui::ink.faded(0.05));
        });
  }

  ui::Widget member_row(const rooms::MemberInfo& member) const {
    const bool is_own = member.id == stay_.guest().welcome().member;
    const auto index = static_cast<std::size_t>(&member - lobby_.members.data());
    const std::vector<int>& round_trips = stay_.guest().round_trips();
    std::string state = stay_.state_of(member);
    if (member.is_connected && index < round_trips.size())
      state += " · " + texts_("together.ping", round_trips[index]);
    if (stay_.games_counted() > 0) state += " · " + texts_("together.points_are", stay_.points_of(member.id));
    const bool is_set = member.is_connected && member.seat && (member.is_ready || member.id == lobby_.host);
    ui::Widget row = ui::row(
        {ui::column({ui::label(stay_.name_of(member), 16).one_line().color(is_own ? ui::gold : ui::ink),
                     ui::label(std::move(state), 12).one_line().color(is_set ? ready_green : ui::dim_ink)})
             .width(60)
             .grow()});
    if (stay_.is_host() && !is_own) {
      const auto remove = [&stay = stay_, id = member.id] { stay.guest().send(rooms::Remove{id}); };
      row.add(small_button(format("remove.{}", member.id), "×", remove)
                  .width(36)
                  .deliberate()
                  .named(texts_("together.remove", stay_.name_of(member))));
    }
    return row;
  }

  ui::Widget empty_row(int seat, int control) const {
    const Seating& seating = next_.seating();
    const bool is_open = control == 0;
    const std::string name =
        texts_(is_open ? "together.open_seat" : seating.computers.at(static_cast<std::size_t>(control - 1)));
    ui::Widget row = ui::row();
    if (may_change_ && !seating.seats.empty() && !(is_open && seating.can_grow)) {
      const auto cycle = [kinds = static_cast<int>(seating.computers.size()),
                          skips_person = seating.can_grow](Seats& /*all*/, Seating::Seat& own) {
        own.control = own.control < kinds ? own.control + 1 : skips_person ? 1 : 0;
        own.style.clear();
      };
      row.add(small_button(format("control.{}", seat), is_open ? name : texts_("together.computer", name),
                           change_seat(seat, cycle))
                  .width(60)
                  .grow());
    } else {
      row.add(ui::label(is_open ? name : texts_("together.computer", name), 15)
                  .one_line()
                  .color(ui::dim_ink)
                  .width(60)
                  .grow());
    }
    if (may_change_ && !is_open && seating.can_grow) {
      const auto remove = [](Seats& all, Seating::Seat& own) {
        all.erase(all.begin() + (&own - all.data()));
      };
      row.add(small_button(format("drop.{}", seat), "×", change_seat(seat, remove))
                  .width(36)
                  .named(texts_("together.remove", name)));
    }
    const rooms::MemberInfo* own = stay_.own_member();
    const bool may_sit =
        own && !stay_.guest().welcome().key.empty() && (!own->seat || !seating.colors.empty());
    if (is_open && may_sit && !lobby_.is_playing)
      row.add(small_button(format("sit.{}", seat), texts_("together.sit"),
                           [&stay = stay_, seat] { stay.guest().send(rooms::Sit{seat}); }));
    return row;
  }

  void add_side(ui::Widget& row, int seat, const Seating::Seat& choice) const {
    const std::vector<Seating::Color>& colors = next_.seating().colors;
    const Seating::Color& color = colors.at(static_cast<std::size_t>(choice.color));
    ui::Widget swatch =
        ui::picture([paint = color.paint](gfx::Canvas& canvas, const Rect& area, ui::Attention attention) {
          canvas.circle(area.centre(), 11, paint);
          if (attention.focused) canvas.ring(Rect::around(area.centre(), {30, 30}), {2, ui::ink});
        })
            .width(width_ < 400 ? 30 : 36)
            .named(texts_(color.name));
    const std::string team =
        choice.team > 0 ? texts_("together.team", choice.team) : texts_("together.no_team");
    if (!may_change_) {
      row.children.insert(row.children.begin(), std::move(swatch));
      return row.add(ui::label(team, 13).color(ui::dim_ink));
    }
    // A colour that is taken is swapped.
    const auto recolor = [count = static_cast<int>(colors.size())](Seats& all, Seating::Seat& own) {
      const int wanted = (own.color + 1) % count;
      for (Seating::Seat& other : all) other.color = other.color == wanted ? own.color : other.color;
      own.color = wanted;
    };
    const auto next_team = [](Seats& all, Seating::Seat& own) {
      own.team = (own.team + 1) % (std::max(static_cast<int>(all.size()) / 2, 2) + 1);
    };
    row.children.insert(row.children.begin(),
                        std::move(swatch).on_press(format("color.{}", seat), change_seat(seat, recolor)));
    row.add(small_button(format("team.{}", seat), team, change_seat(seat, next_team)).width(72));
  }

  ui::Widget faction_of(int seat, const Seating::Seat& choice) const {
    const std::vector<std::string>& factions = next_.seating().factions;
    const std::string& key = factions.at(static_cast<std::size_t>(choice.faction));
    const std::string name = texts_.has(key) ? texts_(key) : key;
    if (!may_change_) return ui::label(name, 13).one_line();
    const auto next = [count = static_cast<int>(factions.size())](Seats& /*all*/, Seating::Seat& own) {
      own.faction = (own.faction + 1) % count;
    };
    return small_button(format("faction.{}", seat), name, change_seat(seat, next)).padding(3, 0).width(76);
  }

  ui::Widget style_of(int seat, const Seating::Seat& choice) const {
    const std::string name = texts_(choice.style.empty() ? "together.any_style" : choice.style);
    if (!may_change_) return ui::label(name, 13).one_line().color(ui::dim_ink);
    const auto next = [styles = next_.seating().styles.at(static_cast<std::size_t>(choice.control - 1))](
                          Seats& /*all*/, Seating::Seat& own) {
      auto found = std::find(styles.begin(), styles.end(), own.style);
      found = found == styles.end() ? styles.begin() : found + 1;
      own.style = found == styles.end() ? "" : *found;
    };
    return small_button(format("style.{}", seat), name, change_seat(seat, next)).padding(3, 0).width(72);
  }

  ui::Widget seat_row(int seat) const {
    const Seating& seating = next_.seating();
    const Seating::Seat choice =
        seating.seats.empty() ? Seating::Seat{} : seating.seats[static_cast<std::size_t>(seat)];
    const auto member = std::find_if(lobby_.members.begin(), lobby_.members.end(),
                                     [&](const rooms::MemberInfo& each) { return each.seat == seat; });
    ui::Widget row = member == lobby_.members.end() ? empty_row(seat, choice.control) : member_row(*member);
    const auto first = static_cast<std::ptrdiff_t>(row.children.size()) + 1;
    const bool has_style =
        choice.control > 0 && !seating.styles.empty() && (may_change_ || !choice.style.empty());
    if (has_style) row.add(style_of(seat, choice));
    if (!seating.factions.empty()) row.add(faction_of(seat, choice));
    if (!seating.colors.empty()) add_side(row, seat, choice);
    if (seating.colors.empty() || width_ >= (has_style ? 440 : 400) ||
        !(has_style || (may_change_ && !seating.factions.empty())))
      return band(std::move(row));
    // A phone has room for the style, the faction and the team only on a line of their own.
    ui::Widget below = ui::row().gap(6);
    for (auto part = row.children.begin() + first; part != row.children.end(); ++part)
      below.add(std::move(*part).grow());
    row.children.erase(row.children.begin() + first, row.children.end());
    return band(ui::column({std::move(row).gap(6), std::move(below)}));
  }

  const ui::Texts& texts_;
  Stay& stay_;
  NextGame& next_;
  const rooms::Lobby& lobby_;
  bool may_change_;
  double width_;
};

}  // namespace

ui::Widget seat_rows(App& app, Stay& stay, NextGame& next, double width) {
  return SeatRows(app, stay, next, width).all();
}

}  // namespace quarters::shell
