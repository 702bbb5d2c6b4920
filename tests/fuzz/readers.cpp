#include "fuzz/readers.hpp"

#include <stdexcept>

#include "catalogue/catalogue.hpp"
#include "core/bytes.hpp"
#include "core/content.hpp"
#include "core/error.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "fuzz/api_readers.hpp"
#include "fuzz/message_readers.hpp"
#include "games/blocks/play/blocks_run.hpp"
#include "games/blocks/play/theme.hpp"
#include "games/blocks/position/fumen.hpp"
#include "games/blocks/tbp/adviser.hpp"
#include "games/blocks/tbp/opponent.hpp"
#include "games/flap/bot/bot.hpp"
#include "games/outpost/bot/bot.hpp"
#include "games/tether/bot/bot.hpp"
#include "games/tether/editor/tracing.hpp"
#include "host/headless.hpp"
#include "nav/changing_scenario.hpp"
#include "nav/navigator.hpp"
#include "runner/backup.hpp"
#include "runner/command_coding.hpp"
#include "runner/drive.hpp"
#include "runner/link.hpp"
#include "runner/open.hpp"
#include "support/obey.hpp"
#include "support/picture_files.hpp"

namespace quarters::test {
namespace {

using Samples = std::vector<std::string>;

const std::span games = starters();

// Small, so that many are tried in a second.
const std::array<std::string_view, 4> small_setups{
    R"({"game":"outpost","terrain":["................","................","................","......@@........",
        "................","................","................","................","................","................"],
        "players":[{"minerals":900},{"control":"hard"}],
        "things":[{"kind":"headquarters","player":0,"x":2,"y":1.5},{"kind":"worker","player":0,"x":5.5,"y":1.5},
                  {"kind":"barracks","player":0,"x":2,"y":7.5},{"kind":"rifleman","player":0,"x":8.5,"y":5.5},
                  {"kind":"minerals","x":9,"y":0.5},{"kind":"headquarters","player":1,"x":14,"y":8.5},
                  {"kind":"worker","player":1,"x":11.5,"y":5.5},{"kind":"tank","player":1,"x":14.5,"y":2.5}]})",
    R"({"game":"tether","shapes":[{"kind":"rect","x":300,"y":60,"width":30,"height":40}]})",
    R"({"game":"blocks","mode":"versus"})", R"({"game":"flap"})"};

const std::array<std::string_view, 4> drive_lines{
    R"({"commands":[{"do":"attack","units":[2,4],"x":13,"y":6},{"do":"train","building":1,"kind":"worker"},
        {"do":"build","units":[2],"kind":"depot","x":5,"y":7,"queue":true}],"ticks":9})",
    R"({"commands":[{"do":"point","x":30,"y":200},{"do":"point","x":120.5,"y":180}],"ticks":9})",
    R"({"commands":[{"do":"left"},{"do":"cw"},{"do":"hold"},{"do":"drop","player":0}],"ticks":9})",
    R"({"commands":[{"do":"flap"}],"ticks":9})"};

constexpr std::string_view small_map = "type octile\nheight 3\nwidth 4\nmap\n....\n.@T.\n....\n";

void expect(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

Samples files_under(std::initializer_list<std::string_view> folders) {
  Samples samples;
  for (const std::string_view folder : folders) {
    for (const EmbeddedFile& file : content_under(folder)) samples.emplace_back(file.bytes);
  }
  return samples;
}

void play_a_little(Run& run) {
  run.advance(30);
  run.view({.first = true, .player = 0});
}

void read_setup(std::string_view bytes) {
  const std::unique_ptr<Run> run = open_run(games, bytes, "fuzz").run;
  try {
    expect(open_run(games, run->setup_text(), "again").run->setup_text() == run->setup_text(),
           "the setup changed");
  } catch (const InputError& error) {
    expect(false, error.what());
  }
  play_a_little(*run);
}

Samples setup_samples() {
  Samples samples = files_under({"tether/2-1", "tether/4-1", "blocks/puzzle-01", "outpost/missions/1",
                                 "outpost/missions/bloom-3", "outpost/mods/"});
  samples.insert(samples.end(), small_setups.begin(), small_setups.end());
  return samples;
}

void read_replay(std::string_view bytes) {
  const std::unique_ptr<Run> run = open_replay(games, bytes, "fuzz");
  play_a_little(*run);
  run->seek(3);
  run->take_over();
  play_a_little(*run);
  run->replay();
}

std::unique_ptr<Run> small_run(std::size_t game, int ticks) {
  std::unique_ptr<Run> run = open_run(games, small_setups.at(game), "sample").run;
  test::obey(*run, drive_lines.at(game), "sample");
  run->advance(ticks);
  return run;
}

Samples replay_samples() {
  Samples samples;
  for (std::size_t game = 0; game < games.size(); ++game) samples.push_back(small_run(game, 10)->replay());
  return samples;
}

// The bytes are the state, which a run of other rules has left.
void read_snapshot(std::string_view bytes) {
  const std::string replay = format(R"({{"replay":1,"setup":{},"commands":[],"ticks":1,
                 "snapshots":[{{"tick":1,"commands":0,"rules":"other","state":"{}"}}]}})",
                                    small_setups[0], to_base64(packed(bytes)));
  const std::unique_ptr<Run> run = open_replay(games, replay, "fuzz");
  run->seek(1);
  if (!run->leans_on_snapshots()) throw InputError(english_only("the snapshot was refused"));
  test::obey(*run, drive_lines[0], "fuzz");
  play_a_little(*run);
}

Samples snapshot_samples() {
  Samples samples;
  for (const int ticks : {1, 40, 200}) {
    const std::string replay = small_run(0, ticks)->replay();
    const std::size_t start = replay.find('"', replay.rfind("\"state\":") + 8) + 1;
    samples.push_back(Snapshot{.state = replay.substr(start, replay.find('"', start) - start)}.json());
  }
  return samples;
}

// A changed link fails its checksum, so the layers under that get the bytes too.
void read_link(std::string_view bytes) {
  constexpr std::size_t limit = 1 << 20;
  unpacked(bytes, limit);
  with_commands_decoded(bytes, limit);
  if (bytes.find('\1') == std::string_view::npos)
    expect(with_commands_decoded(with_commands_coded(bytes), limit) == bytes, "coding lost something");
  if (is_link(bytes)) open_run(games, bytes, "fuzz");
}

Samples link_samples() {
  Samples samples;
  for (const std::string& replay : replay_samples())
    samples.insert(samples.end(), {replay, with_commands_coded(replay), packed(replay), link_to(replay)});
  return samples;
}

// The first byte chooses the game.
void read_line_of_drive(std::string_view bytes) {
  if (bytes.empty()) return;
  const auto start = [&](std::int64_t /*seed*/) {
    return small_run(static_cast<unsigned char>(bytes[0]) % games.size(), 0);
  };
  Drive drive(start(0), std::nullopt, start);
  const int ticks = drive.take(bytes.substr(1), "fuzz");
  drive.run().advance(std::min(ticks, 30));
  drive.answer();
}

Samples drive_samples() {
  Samples samples;
  for (std::size_t game = 0; game < games.size(); ++game)
    samples.push_back(format("{}{}", game, drive_lines.at(game)));
  return samples;
}

void read_moving_ai_map(std::string_view bytes) {
  const nav::Navigator navigator(nav::read_map(bytes, "fuzz").walkable());
}

void read_moving_ai_scenario(std::string_view bytes) {
  static nav::Navigator navigator(nav::read_map(small_map, "sample").walkable());
  for (const nav::Query& query : nav::read_scenario(bytes, "fuzz", navigator.grid()))
    navigator.path(query.start, query.goal, nav::Method::any_angle);
}

constexpr std::string_view small_patches = "type patch\npatches 1\npatch 0\nheight 2\nwidth 2\nmap\n.@\n@@\n";

void read_scenario_of_changes(std::string_view bytes) {
  const nav::ChangingScenario scenario = nav::read_changing_scenario(
      bytes, "fuzz", [](const std::string& name) { return nav::read_patches(small_patches, name); });
  nav::ChangingMap map(scenario.width, scenario.height);
  for (const auto& round : scenario.rounds) {
    scenario.change(map, round);
    for (const nav::Query& query : round.queries) map.path(query.start, query.goal, nav::Method::any_angle);
  }
}

void read_blocks_fumen(std::string_view bytes) {
  const std::vector<blocks::FumenPage> pages = blocks::read_fumen(bytes, "fuzz");
  blocks::Setup setup;
  blocks::take_page(setup, pages, pages.size() - 1);
  blocks::write_fumen(setup);
}

Samples fumen_samples() {
  Samples samples{"v115@vhCVQJXqBTtB"};
  for (const std::string& file : files_under({"blocks/"}))
    samples.push_back(
        blocks::write_fumen(dynamic_cast<blocks::BlocksRun&>(*open_run(games, file, "sample").run).setup()));
  return samples;
}

// The lines are a game's to our bot, and then a program's to our game.
void read_bot_protocol(std::string_view bytes) {
  struct Script final : blocks::tbp::Channel {
    explicit Script(std::string_view lines) : left(lines) {}
    bool send(const std::string& /*line*/) override { return true; }
    std::optional<std::string> receive() override { return std::exchange(left, std::nullopt); }
    std::string how_it_ended() override { return ""; }
    bool wait() override { return true; }
    double seconds() const override { return 0; }

    std::optional<std::string> left;
  };
  blocks::tbp::Opponent opponent([&] { return std::make_unique<Script>(bytes); }, [](const std::string&) {});
  const std::unique_ptr<Run> run = small_run(2, 0);
  dynamic_cast<blocks::BlocksRun&>(*run).seat_program(
      1, [&](const blocks::Sim& sim) { return opponent.think(sim, 0); });
  run->advance(130);
  expect(run->take_refusals().empty(), "a program's move was refused");

  blocks::tbp::Adviser adviser(2);
  for (const std::string_view line : split_at(trimmed(bytes), '\n')) adviser.hear(line);
}

Samples bot_protocol_samples() {
  const blocks::Sim sim{blocks::Setup()};
  const blocks::tbp::Move move{sim.player().well.dropped(sim.player().piece.value())};
  return {
      format("{}\n{}\n{}\n{}\n", blocks::tbp::start_message(sim.setup(), sim.player()),
             blocks::tbp::play_message(move), R"({"type":"new_piece","piece":"T"})", R"({"type":"suggest"})"),
      format("{}\n{}\n{}\n", R"({"type":"info","name":"A"})", R"({"type":"ready"})",
             blocks::tbp::suggestion_message(std::span(&move, 1)))};
}

void read_picture(std::string_view bytes) {
  decode_png_alpha(tether::traced_mask(tether::PictureFile(bytes)), 1024);
}

Samples picture_samples() {
  gfx::Image drawing(16, 16, gfx::white);
  for (int i = 0; i < 64; ++i) drawing.at(4 + i % 8, 4 + i / 8) = gfx::black;
  return {jpeg_of(drawing), gfx::encode_png(drawing), gif_of(drawing)};
}

void read_backup(std::string_view bytes) {
  host::MemoryStorage storage;
  storage.write("scores/g/a.json", R"({"best": 1})");
  storage.write("levels/a.json", "{}");
  restore_backup(storage, bytes, "fuzz", 0);
}

}  // namespace

std::span<const Reader> readers() {
  static const std::vector<Reader> all{
      {"setup", read_setup, setup_samples},
      {"replay", read_replay, replay_samples},
      {"snapshot", read_snapshot, snapshot_samples},
      {"link", read_link, link_samples},
      {"drive", read_line_of_drive, drive_samples},
      {"map", read_moving_ai_map, [] { return Samples{std::string(small_map)}; }},
      {"scenario", read_moving_ai_scenario,
       [] { return Samples{"version 1\n0\ta.map\t4\t3\t0\t0\t3\t2\t5\n"}; }},
      {"patches", [](std::string_view bytes) { nav::read_patches(bytes, "fuzz"); },
       [] { return Samples{std::string(small_patches)}; }},
      {"changes", read_scenario_of_changes,
       [] {
         return Samples{
             "version 2\nheight 4\nwidth 5\ncost 1 octile\npatch a\ncommands\nP 0 0 1 1\nQ 0 0 0 4 3 6\n"};
       }},
      {"theme", [](std::string_view bytes) { blocks::read_theme(bytes, "fuzz"); },
       [] { return files_under({"themes/"}); }},
      {"fumen", read_blocks_fumen, fumen_samples},
      {"tbp", read_bot_protocol, bot_protocol_samples},
      {"picture", read_picture, picture_samples},
      {"server", read_requests, request_samples},
      {"guest", read_news, news_samples},
      {"api", read_api_request, api_request_samples},
      {"answer", read_api_answer, api_answer_samples},
      {"invitation", read_signals, signal_samples},
      {"backup", read_backup,
       [] { return Samples{R"({"backup":1,"files":[{"name":"scores/g/a.json","text":"{\"best\":2}"}]})"}; }},
  };
  return all;
}

}  // namespace quarters::test
