# The header-only libraries that both targets use.
#
# They are reached through a folder of links: -I/usr/include would hand Emscripten the machine's C library.

set(links ${CMAKE_BINARY_DIR}/third_party)
file(MAKE_DIRECTORY ${links})
foreach(header nlohmann/json.hpp fmt/core.h stb/stb_truetype.h utf8/checked.h xxhash.h boost/version.hpp)
  string(REGEX MATCH "^[^/]+" entry ${header})
  string(MAKE_C_IDENTIFIER "FOLDER_OF_${header}" folder)
  find_path(${folder} ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${folder})
    message(FATAL_ERROR "${header} is missing. The build needs the headers that Debian calls: "
                        "nlohmann-json3-dev libfmt-dev libstb-dev libutfcpp-dev libxxhash-dev libboost-dev")
  endif()
  file(CREATE_LINK ${${folder}}/${entry} ${links}/${entry} SYMBOLIC)
endforeach()

add_library(third_party INTERFACE)
target_include_directories(third_party SYSTEM INTERFACE ${links})

# stb's code is compiled once, apart from ours and from our warnings.
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/stb.cpp CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_RECT_PACK_IMPLEMENTATION
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_rect_pack.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <stb/stb_truetype.h>
]])
add_library(stb STATIC ${CMAKE_BINARY_DIR}/stb.cpp)
set_target_properties(stb PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(stb PUBLIC STBI_ONLY_PNG STBI_NO_STDIO STBI_WRITE_NO_STDIO)
# For the pictures that tether's editor traces. A level itself holds only PNGs.
target_compile_definitions(stb PRIVATE STBI_ONLY_JPEG STBI_ONLY_GIF)
target_compile_options(stb PRIVATE -w $<$<CONFIG:Debug>:-O1>)
target_link_libraries(stb PUBLIC third_party)
