#include "fuzz/readers.hpp"

#include <filesystem>
#include <fstream>

#include "support/runs.hpp"

namespace quarters::test {
namespace {

TEST(Readers, TakeTheirSamples) {
  for (const Reader& reader : readers()) {
    const std::vector<std::string> samples = reader.samples();
    ASSERT_FALSE(samples.empty()) << reader.name;
    for (const std::string& sample : {samples.front(), samples.back()})
      EXPECT_EQ(error_of([&] { reader.read(sample); }), "no error") << reader.name;
  }
}

// Each file is named for its reader and its fault.
TEST(Readers, ComeToNoHarmFromWhatFuzzingFound) {
  for (const auto& file : std::filesystem::directory_iterator(QUARTERS_SOURCE_DIR "/tests/fuzz/cases")) {
    const std::string name = file.path().filename().string();
    const auto reader = std::find_if(readers().begin(), readers().end(),
                                     [&](const Reader& each) { return name.starts_with(each.name); });
    ASSERT_NE(reader, readers().end()) << name;
    std::ifstream in(file.path(), std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(in), {});
    EXPECT_NO_THROW(error_of([&] { reader->read(bytes); })) << name;
  }
}

}  // namespace
}  // namespace quarters::test
