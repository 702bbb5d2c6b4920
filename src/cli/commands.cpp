#include "cli/commands.hpp"

#include <cstdio>
#include <filesystem>
#include <random>

#include "cli/console.hpp"
#include "cli/driver.hpp"
#include "cli/in_room.hpp"
#include "cli/in_terminal.hpp"
#include "cli/opponent_program.hpp"
#include "cli/sending.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "gfx/rasterise.hpp"
#include "host/headless.hpp"
#include "platform/desktop/files.hpp"
#include "platform/desktop/interruptions.hpp"
#include "platform/desktop/process.hpp"
#include "platform/desktop/system_glyphs.hpp"
#include "platform/desktop/window.hpp"
#include "platform/network/client.hpp"
#include "rooms/direct/signal.hpp"
#include "runner/bin.hpp"
#include "runner/divergence.hpp"
#include "runner/link.hpp"
#include "shell/games.hpp"
#include "shell/play/still_screen.hpp"
#include "shell/together/screens.hpp"

namespace quarters::cli {
namespace {

// A link is too long to be its own name in a message.
std::string name_of(const std::string& what) {
  std::error_code too_long;
  return is_link(what) && !std::filesystem::exists(what, too_long) ? "link" : what;
}

host::File file_of(const std::string& what) {
  if (std::error_code none; !rooms::Signals::in(what).empty() && !std::filesystem::exists(what, none))
    throw InputError(english_only("that belongs to a room that a web page carries, so it needs a browser"));
  if (rooms::RoomLink::in(what))
    throw InputError(english_only("that is a room's link, which only play, drive and bot take"));
  if (const auto link = boards::ShortLink::in(what)) return {"link", text_behind(*link)};
  const std::vector<std::string_view> games = names_in(starters());
  if (find_name(games, what) || name_of(what) != what) return {name_of(what), what};
  std::error_code shown_by_the_read;
  if (what.find_first_of("./") == std::string::npos && !std::filesystem::exists(what, shown_by_the_read)) {
    throw InputError(
        english_only(format("{}: there is no such file or game; the games are: {}", what, joined(games))));
  }
  return {what, desktop::read_file(what), std::filesystem::absolute(what)};
}

Opened open_file(const host::File& file, const Arguments& arguments) {
  return open_run(starters(), file.bytes, file.name, {.forced = arguments.seed});
}

// The text as it was written, so that a setup without a seed still draws a fresh one each time.
std::string json_to_send(const host::File& file, const Arguments& arguments) {
  const auto [run, is_replay] = open_file(file, arguments);
  return arguments.seed && !is_replay ? run->setup_text() : json_of(starters(), file.bytes, file.name);
}

host::File file_to_play(const Arguments& arguments) {
  host::File file = file_of(arguments.what);
  file.bytes = OpponentProgram::setup_for(arguments, std::move(file.bytes));
  return file;
}

Opened open_what(const Arguments& arguments) { return open_file(file_to_play(arguments), arguments); }

// A short text in another format, such as a fumen, may be given in the place of a file.
host::File file_to_edit(const std::string& what) {
  std::error_code too_long;
  if (std::filesystem::exists(what, too_long)) return file_of(what);
  host::File given{"the argument", what};
  for (const Cabinet& game : shell::cabinets()) {
    if (game.imported && game.imported(given)) return given;
  }
  return file_of(what);
}

const Cabinet& game_to_edit(const host::File& file, const Arguments& arguments) {
  for (const Cabinet& game : shell::cabinets()) {
    if (game.imported && game.imported(file)) return game;
  }
  return shell::cabinet_of(*open_file(file, arguments).run);
}

void advance_to(Run& run, int tick) {
  ProgressMeter progress;
  while (run.tick() < tick && !run.over() && !desktop::is_interrupted()) {
    run.advance();
    if (run.tick() % 100 == 0) progress.show(static_cast<double>(run.tick()) / tick);
  }
}

void play_back(Run& run) {
  advance_to(run, run.recorded_ticks());
  run.take_refusals();
}

void warn_of_mismatch(const Run& run, const Arguments& arguments) {
  if (const auto mismatch = run.mismatch()) complain(format("{}: {}", name_of(arguments.what), *mismatch));
}

int run_window(const Arguments& arguments, const std::function<void(shell::App&)>& begin,
               const std::function<void(Run&)>& before_play = {}) {
  arguments.check_record();
  network::Client network;
  shell::Options options{.language = arguments.language,
                         .theme = arguments.theme,
                         .seed = arguments.seed,
                         .entropy = std::random_device()()};
  options.before_play = before_play;
  options.network = &network;
  options.http = &network;
  // The window only shows that a write has failed, and the last comes as it closes.
  std::exception_ptr last_failure;
  const auto record = [&](const std::string& replay) {
    try {
      arguments.write_record(replay);
      last_failure = nullptr;
    } catch (const InputError&) {
      last_failure = std::current_exception();
      throw;
    }
  };
  if (!arguments.record.empty()) options.record = record;
  desktop::run_window(options, begin);
  if (last_failure) std::rethrow_exception(last_failure);
  return 0;
}

// The record is written however the play ends.
void play_and_record(const Arguments& arguments, const std::function<void()>& play,
                     const std::function<std::string()>& replay) {
  if (arguments.record.empty()) return play();
  // A window hears of an interruption itself, and closes.
  if (!arguments.watch) desktop::put_off_interruptions();
  try {
    play();
  } catch (const OutputError&) {
    arguments.write_record(replay());
    if (desktop::is_interrupted()) return;
    throw;
  }
  arguments.write_record(replay());
}

bool is_input(const std::string& path, const Arguments& arguments) {
  return !find_name(names_in(starters()), arguments.what) && desktop::is_same_file(path, arguments.what);
}

[[noreturn]] void refuse_output(std::string_view option, const std::string& path, std::string_view input) {
  throw InputError(english_only(
      format("{}: {} is the same file as {}, which would be lost; name another", option, path, input)));
}

void check_is_not_input(std::string_view option, const std::string& path, const Arguments& arguments) {
  if (is_input(path, arguments)) refuse_output(option, path, "the input " + arguments.what);
}

void check_output(std::string_view option, const std::string& path) {
  if (path.empty()) throw InputError(english_only(format("{}: expected the name of a file", option)));
  if (desktop::is_same_file(path, "/dev/stdin")) refuse_output(option, path, "standard input");
  desktop::check_writable(path);
}

// Whether the record of a run that goes on from the input holds all that the input did.
bool can_grow_in_place(const Arguments& arguments) {
  const host::File file = file_of(arguments.what);
  const auto [run, is_replay] = open_file(file, arguments);
  if (!is_replay || is_link(file.bytes)) return false;
  play_back(*run);
  return !run->mismatch() && !run->leans_on_snapshots();
}

std::string hash_at(const std::string& replay, int tick) {
  const std::unique_ptr<Run> run = open_replay(starters(), replay, "record");
  run->seek(std::min(tick, run->recorded_ticks()));
  return run->hash();
}

// For an input whose place another run may take: after an undo, a rewind or a new start.
void keep_in_bin(const Cabinet& game, const host::File& replay) {
  desktop::FileStorage storage;
  const std::string origin = format("replays/{}/recent/file-{}.json", game.name(),
                                    std::filesystem::path(replay.name).stem().string());
  if (!Bin(storage, seconds_since_1970()).keep(origin, replay.bytes))
    refuse_output("--record", replay.name, "the input " + replay.name);
}

void check_theme(const Cabinet& game, const Arguments& arguments) {
  desktop::FileStorage storage;
  if (game.check_theme && !arguments.theme.empty()) game.check_theme(arguments.theme, storage);
}

Cell parse_size(const std::string& text) {
  Cell size;
  char extra = 0;
  const bool parsed = std::sscanf(text.c_str(), "%5d%*1[xX]%5d%c", &size.x, &size.y, &extra) == 2;
  if (!parsed || std::min(size.x, size.y) < 16 || std::max(size.x, size.y) > 8192) {
    throw InputError(english_only(
        format("--size: expected WIDTHxHEIGHT, each from 16 to 8192, found {}", in_quotes(text))));
  }
  return size;
}

}  // namespace

void Arguments::check_record() const {
  if (record.empty()) return;
  if (is_input(record, *this) && !can_grow_in_place(*this))
    refuse_output("--record", record, "the input " + what);
  check_output("--record", record);
}

void Arguments::write_record(const std::string& replay) const {
  if (!record.empty()) desktop::write_file(record, replay + "\n");
}

int play(const Arguments& arguments) {
  if (arguments.what.empty()) return run_window(arguments, [](shell::App&) {});
  if (const auto link = rooms::RoomLink::in(arguments.what)) {
    if (arguments.terminal || !desktop::has_display()) return join_in_terminal(*link, arguments);
    return run_window(arguments, [&](shell::App& app) {
      app.push(shell::lobby_at(app, {*link, arguments.name, arguments.player}));
    });
  }
  if (arguments.player)
    throw InputError(english_only("--player: a person takes a seat by its number only in a room"));
  const host::File file = file_to_play(arguments);
  // A bad file is reported as that, with or without a display.
  std::unique_ptr<Run> first = open_file(file, arguments).run;
  const Cabinet& game = shell::cabinet_of(*first);
  check_theme(game, arguments);
  const bool is_in_terminal = plays_in_terminal(game, arguments);
  using Place = OpponentProgram::Place;
  OpponentProgram opponent(arguments, *first, is_in_terminal ? Place::terminal : Place::window);
  first.reset();
  if (is_input(arguments.record, arguments)) {
    arguments.check_record();
    keep_in_bin(game, file);
  }
  const auto seat_opponent = [&](Run& run) { opponent.join(run); };
  if (is_in_terminal) return play_in_terminal(game, file, arguments, seat_opponent);
  return run_window(
      arguments, [&](shell::App& app) { app.open(file.bytes, file.name); }, seat_opponent);
}

int edit(const Arguments& arguments) {
  const host::File file = file_to_edit(arguments.what);
  const Cabinet& game = game_to_edit(file, arguments);
  if (!game.edit) throw InputError(english_only(format("{} has no editor", game.name()))).inside(file.name);
  check_is_not_input("--record", arguments.record, arguments);
  return run_window(arguments, [&](shell::App& app) { app.push(game.edit(app, &file)); });
}

int drive(const Arguments& arguments) {
  if (const auto link = rooms::RoomLink::in(arguments.what)) return drive_in_room(*link, arguments);
  const host::File file = file_of(arguments.what);
  auto [run, is_replay] = open_file(file, arguments);
  arguments.check_record();
  play_back(*run);
  warn_of_mismatch(*run, arguments);
  if (arguments.player >= run->players()) {
    throw InputError(english_only(
        format("--player: expected a number from 0 to {}, found {}", run->players() - 1, *arguments.player)));
  }
  if (arguments.placements && !run->info().has_placements)
    throw InputError(english_only(format("--placements: {} has no placements", run->info().name)));
  // A setup as it was written, since the rest of it may be made from the seed.
  const auto restart = [name = file.name,
                        setup = is_replay ? run->setup_text() : file.bytes](std::int64_t seed) {
    return open_run(starters(), setup, name, {.forced = seed}).run;
  };
  const bool is_in_place = is_input(arguments.record, arguments);
  const int first_tick = run->tick();
  const std::string first_hash = run->hash();
  Drive game(std::move(run), arguments.player, restart);
  if (arguments.placements) game.list_placements();
  Driver driver(game);
  const auto watch = [&](shell::App& app) {
    driver.report();
    app.push(shell::pilot_screen(app, driver));
  };
  if (arguments.watch) std::setvbuf(stdin, nullptr, _IONBF, 0);
  const auto play = [&] {
    if (arguments.watch) {
      run_window(arguments, watch);
    } else {
      driver.report();
      driver.drive();
    }
  };
  const auto replay = [&] {
    std::string text = game.run().replay();
    if (is_in_place && hash_at(text, first_tick) != first_hash)
      keep_in_bin(shell::cabinet_of(game.run()), file);
    return text;
  };
  play_and_record(arguments, play, replay);
  return 0;
}

int bot(const Arguments& arguments) {
  if (const auto link = rooms::RoomLink::in(arguments.what)) return bot_in_room(*link, arguments);
  if (arguments.player) throw InputError(english_only("--player: the bot takes one seat only in a room"));
  const std::unique_ptr<Run> run = open_what(arguments).run;
  arguments.check_record();
  OpponentProgram opponent(arguments, *run, OpponentProgram::Place::bot);
  opponent.join(*run);
  run->seat_bots();
  if (arguments.record.empty()) run->forgo_keeping();
  const auto play = [&] {
    advance_to(*run, arguments.ticks.value_or(60 * 60 * run->info().ticks_per_second));
  };
  play_and_record(arguments, play, [&] { return run->replay(); });
  run->take_refusals();
  print_line(run->view());
  return 0;
}

int verify(const Arguments& arguments) {
  const host::File file = file_of(arguments.what);
  const std::unique_ptr<Run> run = open_replay(starters(), file.bytes, file.name);
  run->forgo_keeping();
  play_back(*run);
  print_line(run->view());
  warn_of_mismatch(*run, arguments);
  if (!run->leans_on_snapshots()) return run->mismatch() ? 1 : 0;
  complain(InputError(english_only(std::string(other_rules))).inside(file.name).what());
  return 3;
}

int diff(const Arguments& arguments) {
  const auto open = [](const std::string& what) {
    const host::File file = file_of(what);
    return open_replay(starters(), file.bytes, file.name);
  };
  const std::unique_ptr<Run> one = open(arguments.what);
  const std::unique_ptr<Run> other = open(arguments.other);
  if (one->info().name != other->info().name) {
    throw InputError(english_only(format("it is a replay of {}, but {} is one of {}", other->info().name,
                                         name_of(arguments.what), one->info().name)))
        .inside(name_of(arguments.other));
  }
  const std::optional<Divergence> found = first_divergence(*one, *other);
  print_line(write_json([&](Fields& fields) {
    fields.show("tick", one->tick());
    fields.show("differs", found ? std::optional(found->field) : std::nullopt);
  }));
  return found ? 1 : 0;
}

int shot(const Arguments& arguments) {
  const Cell size = parse_size(arguments.size);
  auto [run, is_replay] = open_what(arguments);
  check_theme(shell::cabinet_of(*run), arguments);
  check_is_not_input("--out", arguments.out, arguments);
  check_output("--out", arguments.out);
  int tick = arguments.ticks.value_or(run->recorded_ticks());
  if (is_replay) {
    tick = std::min(tick, run->recorded_ticks());
  } else {
    run->seat_bots();
  }
  // The view sees only the last moments, which is enough for its effects.
  advance_to(*run, tick - 2 * run->info().ticks_per_second);

  host::Headless outside;
  // Nothing else that is stored may change the picture.
  desktop::FileStorage stored;
  for (const std::string& name : stored.list(format("{}/themes/", run->info().name)))
    outside.storage.write(name, stored.read(name).value_or(""));
  desktop::SystemGlyphs glyphs;
  shell::App app({outside.storage, outside, glyphs, outside, outside, outside},
                 {.language = arguments.language, .theme = arguments.theme});
  app.resize(size.x, size.y, 1);
  app.push(shell::still_screen(app, std::move(run), tick));
  desktop::write_file(arguments.out, gfx::encode_png(gfx::rasterise(*app.frame(0))));
  return 0;
}

int link(const Arguments& arguments) {
  const host::File file = file_of(arguments.what);
  const std::string json = json_to_send(file, arguments);
  try {
    print_line(link_to_file(with_newest_version(starters(), json)));
  } catch (const InputError& error) {
    throw error.inside(file.name);
  }
  return 0;
}

int share(const Arguments& arguments) {
  share_json(json_to_send(file_of(arguments.what), arguments), arguments);
  return 0;
}

int submit(const Arguments& arguments) {
  const host::File file = file_of(arguments.what);
  open_replay(starters(), file.bytes, file.name);
  submit_json(json_of(starters(), file.bytes, file.name), arguments);
  return 0;
}

int rules(const Arguments& arguments) {
  const std::unique_ptr<Run> run = open_what(arguments).run;
  const std::optional<std::string> text = run->rules_text();
  if (!text)
    throw InputError(english_only(format("{} has no table of rules; outpost has", run->info().name)));
  print_line(*text);
  return 0;
}

int room(const Arguments& arguments) {
  if (arguments.seats == 0) throw InputError(english_only("--seats: a room needs at least one"));
  return make_room(open_what(arguments), arguments);
}

int use_tool(const Tool& tool, const ToolArguments& given) {
  ProgressMeter progress;
  ToolCall call{
      .words = given.words, .options = given.options, .print = print_line, .progress = [&](double done) {
        progress.show(done);
      }};
  call.read_beside = [](const ToolFile& naming, const std::string& name) {
    const std::string file = (std::filesystem::path(naming.name).parent_path() / name).string();
    return ToolFile{file, desktop::read_file(file)};
  };
  for (const std::string& file : given.files) {
    if (file.empty() && tool.files[call.files.size()].is_optional) break;
    call.files.push_back({file, desktop::read_file(file)});
  }
  tool.run(call);
  return 0;
}

}  // namespace quarters::cli
