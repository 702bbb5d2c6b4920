#pragma once

#include <map>
#include <string>
#include <vector>

namespace quarters::boards {

// What a request asks for, as in "/api/gallery?words=big%20fish".
struct Target {
  // Throws a RefusalError for a bad escape.
  explicit Target(std::string_view text);

  // Whether the path is that, where a * stands for any one part.
  bool is(std::string_view pattern) const;
  // Empty if it is not given.
  std::string text(const std::string& key) const;
  // Throws a RefusalError unless it is from 0 to `most`, or not given.
  int number(const std::string& key, int usual, int most) const;

  std::vector<std::string> parts;
  std::map<std::string, std::string> query;
};

}  // namespace quarters::boards
