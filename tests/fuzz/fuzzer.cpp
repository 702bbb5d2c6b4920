// libFuzzer's way in. QUARTERS_READER names the reader, and its samples are put in the first argument's
// folder.

#include <filesystem>
#include <fstream>
#include <iostream>

#include "core/error.hpp"
#include "fuzz/readers.hpp"

namespace quarters::test {
namespace {

const Reader* find_reader() {
  const char* wanted = std::getenv("QUARTERS_READER");
  for (const Reader& reader : readers()) {
    if (wanted && reader.name == wanted) return &reader;
  }
  for (const Reader& reader : readers()) std::cout << reader.name << "\n";
  std::exit(0);
}

}  // namespace
}  // namespace quarters::test

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own names and
// types.
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
  const quarters::test::Reader* reader = quarters::test::find_reader();
  if (*count < 2 || !std::filesystem::is_directory((*words)[1])) return 0;
  int number = 0;
  for (const std::string& sample : reader->samples())
    std::ofstream(std::filesystem::path((*words)[1]) / std::to_string(++number), std::ios::binary) << sample;
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) try {
  static const quarters::test::Reader* const reader = quarters::test::find_reader();
  reader->read({reinterpret_cast<const char*>(bytes), size});
  return 0;
} catch (const quarters::InputError&) {
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
