#include <CLI/CLI.hpp>
#include <charconv>
#include <deque>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "platform/desktop/interruptions.hpp"
#include "rooms/protocol/limits.hpp"
#include "shell/games.hpp"

namespace quarters::cli {
namespace {

constexpr int bad_input = 2;

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "quarters " QUARTERS_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(format(
        "With no command it opens the menu. WHAT is a game ({}), a setup file, a replay file or a link.",
        joined(names_in(starters()))));
    add_shared_options(app_);
    add_record(app_);

    CLI::App& in_person =
        add_command("play", "Play in a window; a replay is shown, or continued if it has not ended", play);
    add_record(in_person);
    in_person.add_flag("--terminal", arguments_.terminal,
                       "Play blocks in the terminal, as it is with no display");
    add_opponent_program(in_person);
    add_record(add_command("edit", "Open the editor", edit));

    CLI::App& driven = add_command("drive", "Let a program play through standard input and output", drive);
    add_record(driven);
    add_number(driven, "--player", arguments_.player, 1000, "Sit in this seat, and know only what it can");
    driven.add_flag("--watch", arguments_.watch, "Show the game in a window, at no more than its true speed");
    driven.add_flag("--placements", arguments_.placements,
                    "In blocks, list every place where the piece can lock");

    CLI::App& by_bot =
        add_command("bot", "Let the built-in bot play without a window, and print the last view", bot);
    add_record(by_bot);
    for (CLI::App* command : {&in_person, &by_bot})
      add_number(*command, "--player", arguments_.player, 1000, "In a room, take this seat");
    for (CLI::App* command : {&in_person, &driven, &by_bot}) add_name(*command);
    add_ticks(by_bot, "Stop at this tick (default: one hour of play)");
    add_opponent_program(by_bot);
    add_number(by_bot, "--opponent-thinks", arguments_.opponent_thinks, 60'000,
               "Let that program think for so many milliseconds before each move is asked for");

    CLI::App& adviser = *app_.add_subcommand("tbp", "Be a blocks bot that speaks the Tetris Bot Protocol");
    add_number(adviser, "--strength", arguments_.strength, 1000, "From 1 to 8 (default: 8)");
    adviser.callback([this] { chosen_ = [this] { return tbp(arguments_, QUARTERS_VERSION); }; });

    add_command("verify",
                "Play a replay through and print its last view; exit 1 if it does not end as recorded",
                verify, "REPLAY");

    add_command("diff",
                "Play two replays side by side, and name the first field that differs; exit 1 if one does",
                diff, "REPLAY")
        .add_option("OTHER", arguments_.other)
        ->type_name("")
        ->required();

    CLI::App& picture =
        add_command("shot", "Save the picture at a tick of a replay, or of the bot's play", shot);
    picture.add_option("--out", arguments_.out, "The picture to write")->type_name("PNG")->required();
    picture.add_option("--size", arguments_.size, "In pixels")->type_name("WxH")->capture_default_str();
    add_ticks(picture, "The tick to show (default: a replay's last, or else 0)");

    add_command("link", "Print #...: after the page's address, it opens that setup or replay", link, "FILE");

    add_command("rules", "Print the rules that a game of outpost is played by", rules);

    add_serve();
    add_room();
    add_sending();
    add_admin();

    for (const Cabinet& cabinet : shell::cabinets()) {
      for (const Tool& tool : cabinet.tools) add_tool(tool);
    }
  }

  int run(int count, char** words) {
    try {
      app_.parse(count, words);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : bad_input;
    }
    return chosen_();
  }

 private:
  // Whole numbers are read in base ten: CLI11 would take 010 for eight.
  template <class Number>
  static void add_number(CLI::App& command, const std::string& name, std::optional<Number>& number,
                         Number most, const std::string& help) {
    const auto take = [name, &number, most](const std::string& text) {
      Number read = 0;
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), read);
      if (error != std::errc() || end != text.data() + text.size() || read < 0 || read > most) {
        throw CLI::ValidationError(
            name, format("expected a whole number from 0 to {}, found {}", most, in_quotes(text)));
      }
      number = read;
    };
    command.add_option_function<std::string>(name, take, help)->type_name("N");
  }

  void add_shared_options(CLI::App& command) {
    add_number(command, "--seed", arguments_.seed, limits::seed, "Replaces a setup's seed, never a replay's");
    const auto take_language = [this](const std::string& name) {
      const auto found = find_name(names_of(ui::Language{}), name);
      if (!found)
        throw CLI::ValidationError("--lang", format("expected one of {}, found {}",
                                                    joined(names_of(ui::Language{})), in_quotes(name)));
      arguments_.language = static_cast<ui::Language>(*found);
    };
    command.add_option_function<std::string>("--lang", take_language, "The language on screen")
        ->type_name("en|zh");
    command.add_option("--theme", arguments_.theme, "For a game with themes")->type_name("NAME");
  }

  void add_serve() {
    CLI::App& command =
        *app_.add_subcommand("serve", "Serve the page, rooms and boards, and print the address");
    network::ServerOptions& options = arguments_.serving;
    add_number(command, "--port", arguments_.port, 65'535, "0 takes a free one (default: 8025)");
    command.add_flag("--any-port", options.takes_any_port, "Take a free port if that one is taken");
    command.add_option("--bind", options.bind, "Where to listen; 0.0.0.0 is every network")
        ->type_name("HOST")
        ->capture_default_str();
    command.add_option("--address", options.address, "Where others reach it, if that differs")
        ->type_name("URL");
    command.add_option("--allow-origin", options.origins, "Let that site's pages use the server; * is any")
        ->type_name("URL");
    command.add_option("--name", options.name, "Tells several servers apart behind one address")
        ->type_name("NAME")
        ->capture_default_str();
    command
        .add_option("--page", options.page, "The page to serve, if not the one that came with the program")
        ->type_name("FILE");
    command
        .add_option("--proxy", options.proxies, "Believe that machine's X-Forwarded-For, as loopback's is")
        ->type_name("IP");
    add_database(command);
    add_number(command, "--quota", arguments_.quota, std::int64_t{1} << 30,
               "The MiB that it may keep in all (default: 2048)");
    add_number(command, "--check-seconds", arguments_.check_seconds, 600,
               "The processor time for checking a replay (default: 30)");
    command.callback([this] { chosen_ = [this] { return serve(arguments_); }; });

    // Only a server starts this, so the help leaves it out.
    CLI::App& checking = *app_.add_subcommand("referee")->group("");
    checking.add_option("KIND", arguments_.action);
    add_number(checking, "SECONDS", arguments_.check_seconds, 600, "");
    checking.callback([this] { chosen_ = [this] { return referee(arguments_); }; });
  }

  void add_database(CLI::App& command) {
    command
        .add_option("--data", arguments_.data,
                    "The folder of its SQLite file (default: ~/.local/share/quarters-server)")
        ->type_name("DIR");
    command.add_option("--database", arguments_.database, "A PostgreSQL database in the place of that file")
        ->type_name("URL");
  }

  void add_admin() {
    CLI::App& command = *app_.add_subcommand("admin", "List or remove what a server keeps, or block a key");
    command.add_option("ACTION", arguments_.action, "list, keys, remove, block or unblock")
        ->check(CLI::IsMember({"list", "keys", "remove", "block", "unblock"}).description(""))
        ->type_name("")
        ->required();
    command
        .add_option("WHICH", arguments_.what,
                    "An id, a short link, a key or a name; for list, also a board or a game")
        ->type_name("");
    add_number(command, "--count", arguments_.count, 1'000'000, "How many to list (default: 100)");
    add_database(command);
    command.callback([this] { chosen_ = [this] { return admin(arguments_); }; });
  }

  void add_server(CLI::App& command) {
    command.add_option("--server", arguments_.server, "As serve printed it")
        ->type_name("ADDRESS")
        ->required();
  }

  void add_sending() {
    add_server(add_command("share", "Have a server keep it, and print its short link", share));
    CLI::App& command =
        add_command("submit", "Send a run to a server's board, and print its rank", submit, "REPLAY");
    add_server(command);
    command.add_option("--name", arguments_.name, "The name on the board")->type_name("NAME")->required();
    command.add_flag("--program", arguments_.program, "Send it to the programs' board");
  }

  void add_room() {
    CLI::App& command =
        add_command("room", "Make a room that starts when every seat is taken, and print its links", room);
    add_server(command);
    add_number(command, "--seats", arguments_.seats, rooms::most_seats,
               "For how many (default: 2, or outpost's human players)");
    command.add_flag("--unpaced", arguments_.unpaced, "Run a tick as soon as every seat has settled it");
    add_number(command, "--watch-delay", arguments_.watch_delay, 600,
               "The seconds by which outpost's spectators are behind (default: 30)");
  }

  void add_name(CLI::App& command) {
    command.add_option("--name", arguments_.name, "In a room, the name that the others see")
        ->type_name("NAME");
  }

  void add_record(CLI::App& command) {
    command.add_option("--record", arguments_.record, "Write the run's replay")->type_name("FILE");
  }
  void add_opponent_program(CLI::App& command) {
    command
        .add_option_function<std::string>(
            "--opponent-program", [this](const std::string& words) { arguments_.opponent_program = words; },
            "Seat a program that speaks the Tetris Bot Protocol in seat 1 of a blocks versus")
        ->type_name("COMMAND");
  }
  void add_ticks(CLI::App& command, const std::string& help) {
    add_number(command, "--ticks", arguments_.ticks, limits::ticks, help);
  }

  CLI::App& add_command(const std::string& name, const std::string& help, int (*does)(const Arguments&),
                        const std::string& what = "WHAT") {
    CLI::App& command = *app_.add_subcommand(name, help);
    command.add_option(what, arguments_.what)->type_name("")->required();
    add_shared_options(command);
    command.callback([this, does] { chosen_ = [this, does] { return does(arguments_); }; });
    return command;
  }

  static void add_required(CLI::App& command, const std::vector<ToolArgument>& wanted,
                           std::vector<std::string>& given) {
    given.resize(wanted.size());
    for (std::size_t i = 0; i < wanted.size(); ++i)
      command.add_option(std::string(wanted[i].name), given[i], std::string(wanted[i].help))
          ->type_name("")
          ->required(!wanted[i].is_optional);
  }

  void add_tool(const Tool& tool) {
    CLI::App& command = *app_.add_subcommand(std::string(tool.name), std::string(tool.help));
    ToolArguments& given = tool_arguments_.emplace_back();
    add_required(command, tool.files, given.files);
    add_required(command, tool.words, given.words);
    given.options.resize(tool.options.size());
    for (std::size_t i = 0; i < tool.options.size(); ++i) {
      const ToolArgument& option = tool.options[i];
      given.options[i] = option.choices.front();
      command.add_option("--" + std::string(option.name), given.options[i], std::string(option.help))
          ->transform(CLI::IsMember(option.choices, CLI::ignore_case))
          ->capture_default_str();
    }
    command.callback([this, &tool, &given] { chosen_ = [&tool, &given] { return use_tool(tool, given); }; });
  }

  CLI::App app_{"Quarters: four games in one program.", "quarters"};
  Arguments arguments_;
  std::deque<ToolArguments> tool_arguments_;
  std::function<int()> chosen_ = [this] { return play(arguments_); };
};

}  // namespace
}  // namespace quarters::cli

int main(int count, char** words) try {
  const int status = quarters::cli::CommandLine().run(count, words);
  quarters::desktop::obey_interruption();
  quarters::cli::flush_output();
  return status;
} catch (const std::exception& error) {
  quarters::cli::complain(error.what());
  return quarters::cli::bad_input;
}
