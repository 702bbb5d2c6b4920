#include "platform/database/likeness.hpp"

#include <unicode/normalizer2.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <stdexcept>

#include "core/text.hpp"

namespace quarters::database {
namespace {

template <class Work>
std::string through_icu(std::string_view text, Work work) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString result = work(icu::UnicodeString::fromUTF8(std::string(text)), status);
  if (U_FAILURE(status)) throw std::runtime_error(u_errorName(status));
  std::string bytes;
  return result.toUTF8String(bytes);
}

// As in Unicode's UTS 39.
std::string skeleton_of(std::string_view text) {
  return through_icu(text, [](const icu::UnicodeString& given, UErrorCode& status) {
    const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
    icu::UnicodeString skeleton;
    return uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, given, skeleton, &status);
  });
}

}  // namespace

std::string folded(std::string_view text) {
  return through_icu(text, [](const icu::UnicodeString& given, UErrorCode& status) {
    const icu::Normalizer2* folding = icu::Normalizer2::getNFKCCasefoldInstance(status);
    return folding ? folding->normalize(given, status) : given;
  });
}

std::string likeness_of(std::string_view text) {
  std::u32string points = code_points(folded(skeleton_of(folded(text))));
  constexpr char32_t blank_braille = 0x2800;
  std::erase_if(points, [](char32_t point) { return point == U' ' || point == blank_braille; });
  // A capital I passes for a small L, and case does not count.
  std::replace(points.begin(), points.end(), U'i', U'l');
  return utf8_of(points);
}

}  // namespace quarters::database
