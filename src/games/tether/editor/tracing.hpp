#pragma once

#include <string>

#include "games/tether/editor/picture_file.hpp"

namespace quarters::tether {

// A PNG that is opaque where the picture has its drawing and clear elsewhere, with nothing else of the
// picture in it. The drawing is what is opaque or, in a picture with no clear background, what stands out
// from the paper. Throws an InputError if there is none.
std::string traced_mask(const PictureFile& picture);

}  // namespace quarters::tether
