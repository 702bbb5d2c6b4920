# The page: the program as WebAssembly and the scripts of page/, all inside one HTML file.

find_program(ESBUILD esbuild REQUIRED)
find_program(NODE node REQUIRED)

add_executable(program main.cpp)
target_link_libraries(program PRIVATE shell)
target_link_options(program PRIVATE
  --bind --no-entry -Os
  -sMODULARIZE -sEXPORT_NAME=loadProgram -sENVIRONMENT=web
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)

find_path(LZMA_FOLDER lzma/LzmaDec.c PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(CREATE_LINK ${LZMA_FOLDER}/lzma ${CMAKE_BINARY_DIR}/third_party/lzma SYMBOLIC)
set(decoder ${LZMA_FOLDER}/lzma/LzmaDec.c)
set_source_files_properties(${decoder} PROPERTIES LANGUAGE CXX COMPILE_OPTIONS -w)
add_executable(unpacker unpacker.cpp ${decoder})
set_target_properties(unpacker PROPERTIES SUFFIX .wasm UNITY_BUILD OFF)
target_link_libraries(unpacker PRIVATE third_party)
target_link_options(unpacker PRIVATE --no-entry -O2 -sINITIAL_MEMORY=32MB -sMALLOC=emmalloc -sEXPORTED_FUNCTIONS=_malloc)

file(GLOB scripts CONFIGURE_DEPENDS page/*.js)
add_custom_command(
  OUTPUT page.js
  COMMAND ${ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/page/main.js --bundle --minify --log-level=warning --outfile=page.js
  DEPENDS ${scripts}
  VERBATIM)

set(assemble ${PROJECT_SOURCE_DIR}/tools/write_page.js)
set(site_files manifest.json offline.js quarters.svg)
list(TRANSFORM site_files PREPEND ${PROJECT_SOURCE_DIR}/packaging/ OUTPUT_VARIABLE site_sources)
set(page ${CMAKE_BINARY_DIR}/index.html)
set(zip ${CMAKE_BINARY_DIR}/quarters-web.zip)
add_custom_command(
  OUTPUT ${page} ${zip}
  COMMAND ${NODE} ${assemble} program unpacker.wasm page.js ${CMAKE_BINARY_DIR}
  COMMAND ${CMAKE_COMMAND} -E chdir ${CMAKE_BINARY_DIR}/site
          ${CMAKE_COMMAND} -E tar cf ${zip} --format=zip index.html ${site_files}
  DEPENDS program unpacker page.js page/index.html ${assemble} ${site_sources}
          ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/NOTICES.md
  COMMENT "Writing index.html and quarters-web.zip"
  VERBATIM)
add_custom_target(page ALL DEPENDS ${page})

# For clang-tidy, which cannot work out what em++ adds to a command.
set(sysroot ${EMSCRIPTEN_ROOT_PATH}/cache/sysroot)
file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/tidy_flags CONTENT "--target=wasm32-unknown-emscripten -std=c++20 -fwasm-exceptions -msimd128
--sysroot=${sysroot} -isystem ${sysroot}/include/c++/v1 -isystem ${sysroot}/include/compat
-isystem ${CMAKE_BINARY_DIR}/third_party -I${PROJECT_SOURCE_DIR}/src -I${CMAKE_BINARY_DIR}/modules/error_rows
")
