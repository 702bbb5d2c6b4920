#include "cli/in_room.hpp"

#include <cstdio>

#include "catalogue/catalogue.hpp"
#include "cli/console.hpp"
#include "cli/drive_lines.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "platform/desktop/interruptions.hpp"
#include "platform/desktop/process.hpp"
#include "platform/network/client.hpp"
#include "rooms/guest/guest.hpp"
#include "rooms/guest/planning.hpp"
#include "rooms/protocol/limits.hpp"
#include "rooms/room/room.hpp"
#include "runner/drive.hpp"
#include "runner/stored.hpp"

namespace quarters::cli {
namespace {

constexpr int wait_milliseconds = 4;

// A program's stay in a room, for one game.
class Visit {
 public:
  Visit(const rooms::RoomLink& link, Source source, const Arguments& arguments)
      : server_(link.address),
        guest_(network_, starters(),
               {link, plain_line(arguments.name, rooms::longest_name), arguments.player, source},
               seconds_now()) {}

  rooms::Guest& guest() { return guest_; }
  rooms::OnlineGame& game() const { return *guest_.game(); }
  bool has_game() const { return guest_.game() && game().is_current(); }
  // At the end it is the whole game, which has the same hash for everyone.
  Run& run() const { return game().has_ended() ? game().record() : game().shown(); }

  // Talks to the room, and plays as far as it allows.
  void pass(double wait_seconds = 0) try {
    if (guest_.has_left()) return;
    network_.wait(wait_seconds);
    guest_.pass(seconds_now());
    if (has_game()) game().shown().advance(last_tick - game().shown().tick());
    guest_.flush(seconds_now());
    for (const rooms::News& notice : guest_.take_notices()) {
      if (const auto* desync = std::get_if<rooms::Desync>(&notice)) tell_of(*desync);
    }
  } catch (const InputError& error) {
    throw error.inside(server_);
  }

  // It is false if the program is interrupted first.
  bool pass_until(const std::function<bool()>& is_done) {
    for (pass(); !is_done(); pass(wait_milliseconds / 1000.0)) {
      if (desktop::is_interrupted()) return false;
    }
    return true;
  }

  bool play_until(int tick) {
    game().settle(tick);
    const bool is_paced = game().plan().is_paced;
    return pass_until([&] {
      const bool is_there = run().tick() >= tick && !run().over() && (is_paced || game().settled() >= tick);
      return game().has_ended() || is_there;
    });
  }

  void leave() {
    if (guest_.has_left()) return;
    guest_.leave(seconds_now());
    while (!guest_.has_left()) {
      network_.wait(wait_milliseconds / 1000.0);
      guest_.pass(seconds_now());
    }
  }

  // The seat is given up and the record written, however the play ends.
  void play(const Arguments& arguments, const std::function<void()>& play) {
    arguments.check_record();
    desktop::put_off_interruptions();
    const auto write_record = [&] {
      if (guest_.game()) arguments.write_record(game().record().replay());
    };
    try {
      if (pass_until([&] { return has_game(); })) play();
    } catch (const OutputError&) {
      write_record();
      leave();
      if (desktop::is_interrupted()) return;
      throw;
    } catch (const InputError&) {
      write_record();
      throw;
    }
    write_record();
    leave();
    if (fatal_desync_)
      throw InputError(english_only("the game has ended, since its copies differ")).inside(server_);
  }

  int last_tick = limits::ticks;

 private:
  void tell_of(const rooms::Desync& desync) {
    fatal_desync_ = fatal_desync_ || desync.ends_game;
    const bool is_ours = desync.member == guest_.welcome().member;
    complain(format("at tick {}, {} game differs from the others': {}", desync.tick,
                    is_ours ? "this" : "one player's", json_string(desync.field)));
  }

  std::string server_;
  network::Client network_;
  rooms::Guest guest_;
  bool fatal_desync_ = false;
};

bool has_commands(std::string_view line) {
  bool has_any = false;
  peek_at(line, [&](Fields& fields) {
    fields.list("commands", 0, {}, [&](std::size_t /*index*/) { has_any = true; });
  });
  return has_any;
}

int take_line(Visit& visit, std::string_view line, std::string_view source) {
  const std::optional<int> seat = visit.game().seat_in_run();
  const DriveLine read = read_drive_line(visit.run(), line, source, seat);
  if (read.reset || read.rewind)
    throw InputError(english_only("a room has no reset and no rewind")).inside(source);
  if (!seat && has_commands(line))
    throw InputError(english_only("a spectator has no seat to command")).inside(source);
  if (visit.game().has_ended()) return 0;
  visit.run().take_refusals();
  read.give_commands();
  visit.guest().flush(seconds_now());
  return read.ticks;
}

}  // namespace

int make_room(const Opened& game, const Arguments& arguments) {
  const rooms::RoomLink server = rooms::RoomLink::at(arguments.server);
  rooms::Plan plan = rooms::plan_of(starters(), game, arguments.seats.value_or(2));
  if (arguments.seats && std::ssize(plan.seats) != arguments.seats)
    throw InputError(english_only(format("--seats: this setup has {} for people", plan.seats.size())));
  plan.is_paced = !arguments.unpaced;
  plan.watch_delay = arguments.watch_delay.value_or(plan.is_paced ? plan.watch_delay : 0);

  Visit visit(server, Source::program, arguments);
  rooms::Guest& guest = visit.guest();
  visit.pass_until([&] { return guest.is_connected(); });
  guest.send(rooms::Choose{plan, true});
  visit.pass_until([&] { return guest.plan().has_value(); });
  print_line(write_json([&](Fields& fields) {
    fields.show("link", rooms::RoomLink{server.address, guest.welcome().key}.text());
    fields.show("watch", rooms::RoomLink{server.address, guest.welcome().watch_key}.text());
  }));
  return 0;
}

int drive_in_room(const rooms::RoomLink& link, const Arguments& arguments) {
  if (arguments.watch)
    throw InputError(english_only("--watch: in a room, open its watch link with `quarters play` instead"));
  // The room must be heard while no line comes, so nothing may wait unseen in a buffer.
  std::setvbuf(stdin, nullptr, _IONBF, 0);
  Visit visit(link, Source::program, arguments);
  visit.play(arguments, [&] {
    if (arguments.placements && !visit.run().info().has_placements) {
      visit.leave();
      throw InputError(english_only(format("--placements: {} has no placements", visit.run().info().name)));
    }
    std::optional<int> shown_tick;
    const auto answer = [&] {
      print_line(visit.run().view({!shown_tick, visit.game().seat_in_run(), arguments.placements}));
      shown_tick = visit.run().tick();
    };
    DriveLines lines(
        [&](std::string_view line, std::string_view source) { return take_line(visit, line, source); },
        answer);
    for (answer();;) {
      while (!desktop::input_comes_within(wait_milliseconds) && !desktop::is_interrupted()) visit.pass();
      visit.pass();
      if (visit.game().has_ended()) visit.leave();
      const std::optional<int> ticks = lines.next();
      if (!ticks) return;
      if (*ticks == 0) continue;
      if (!visit.play_until(std::min(shown_tick.value_or(0) + *ticks, limits::ticks))) return;
      answer();
    }
  });
  return 0;
}

int bot_in_room(const rooms::RoomLink& link, const Arguments& arguments) {
  Visit visit(link, Source::bot, arguments);
  visit.play(arguments, [&] {
    const rooms::Plan& plan = visit.game().plan();
    visit.last_tick = arguments.ticks.value_or(60 * 60 * plan.ticks_per_second);
    // In a race it need not see the others to go on.
    const int stride = plan.style == Style::race ? plan.ticks_per_second : 1;
    while (!visit.game().has_ended() && visit.run().tick() < visit.last_tick) {
      if (!visit.play_until(std::min(visit.run().tick() + stride, visit.last_tick))) break;
    }
    visit.run().take_refusals();
    print_line(visit.run().view({.player = visit.game().seat_in_run()}));
  });
  return 0;
}

}  // namespace quarters::cli
