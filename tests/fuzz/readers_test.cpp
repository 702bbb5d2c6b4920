#include "fuzz/readers.hpp"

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

}  // namespace
}  // namespace quarters::test
