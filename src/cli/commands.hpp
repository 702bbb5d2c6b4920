#pragma once

#include <optional>
#include <string>

#include "core/tool.hpp"
#include "platform/network/server.hpp"
#include "ui/texts.hpp"

// What each subcommand does. Each returns the exit status, or throws an InputError for status 2.
namespace quarters::cli {

struct Arguments {
  // A game's name, a setup file, a replay file or a link.
  std::string what;
  // The second replay of `diff`.
  std::string other;
  std::optional<std::int64_t> seed;
  std::optional<ui::Language> language;
  std::string theme;
  std::string record;
  bool terminal = false;
  std::optional<int> ticks;
  std::optional<int> player;
  bool watch = false;
  bool placements = false;
  std::optional<std::string> opponent_program;
  // In milliseconds.
  std::optional<int> opponent_thinks;
  std::optional<int> strength;
  std::string out;
  std::string size = "1280x720";

  // For `room`, and the name to show in one.
  std::string server;
  std::optional<int> seats;
  bool unpaced = false;
  std::optional<int> watch_delay;
  std::string name;

  // For `submit`.
  bool program = false;

  // For `serve`, `admin` and `referee`.
  network::ServerOptions serving;
  std::optional<int> port;
  std::string data;
  std::string database;
  // In MiB.
  std::optional<std::int64_t> quota;
  std::optional<int> check_seconds;
  std::string action;
  std::optional<int> count;

  // Neither does anything without --record. A run that cannot be recorded should fail before it is played.
  void check_record() const;
  void write_record(const std::string& replay) const;
};

struct ToolArguments {
  std::vector<std::string> files;
  std::vector<std::string> words;
  std::vector<std::string> options;
};

int play(const Arguments& arguments);
int edit(const Arguments& arguments);
int drive(const Arguments& arguments);
int bot(const Arguments& arguments);
int verify(const Arguments& arguments);
int diff(const Arguments& arguments);
int shot(const Arguments& arguments);
int link(const Arguments& arguments);
int rules(const Arguments& arguments);
int serve(const Arguments& arguments);
int admin(const Arguments& arguments);
int referee(const Arguments& arguments);
int share(const Arguments& arguments);
int submit(const Arguments& arguments);
int room(const Arguments& arguments);
int tbp(const Arguments& arguments, std::string_view version);
int use_tool(const Tool& tool, const ToolArguments& given);

}  // namespace quarters::cli
