#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

// A game's own subcommand of `quarters`, such as `path`. The command line does the reading and printing.
namespace quarters {

struct ToolFile {
  std::string name;
  std::string text;
};

struct ToolCall {
  // The arguments come in the order of the tool's `files`, `words` and `options`.
  std::vector<ToolFile> files;
  std::vector<std::string> words;
  std::vector<std::string> options;
  std::function<void(const std::string& line)> print;
  // Reports the share that is done, from 0 to 1.
  std::function<void(double done)> progress;
  // Reads a file that another names, from that one's folder.
  std::function<ToolFile(const ToolFile& naming, const std::string& name)> read_beside;
};

struct ToolArgument {
  std::string_view name;
  std::string_view help;
  // An option's possible values, the default first.
  std::vector<std::string> choices;
  // A last file may be left out.
  bool is_optional = false;
};

struct Tool {
  std::string_view name;
  std::string_view help;
  std::vector<ToolArgument> files;
  // Required, like the files that they follow, but taken as they are.
  std::vector<ToolArgument> words;
  std::vector<ToolArgument> options;
  // Throws an InputError for a bad file.
  void (*run)(const ToolCall& call) = nullptr;
};

}  // namespace quarters
