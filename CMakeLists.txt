cmake_minimum_required(VERSION 3.25)
project(quarters VERSION 2.0.0 LANGUAGES CXX)

option(QUARTERS_TESTS "Build the tests and benchmarks" OFF)
option(QUARTERS_STRICT "Treat warnings as errors" OFF)
option(QUARTERS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(QUARTERS_FUZZ "Build the fuzzer, with clang" OFF)
set(QUARTERS_ADDRESS "" CACHE STRING "Where the page is hosted, to put at the start of links")
set(QUARTERS_ICE_SERVERS "" CACHE STRING "STUN or TURN addresses, between commas, for rooms that a page carries")
set(QUARTERS_ICE_USER "" CACHE STRING "The user of those TURN servers")
set(QUARTERS_ICE_PASSWORD "" CACHE STRING "Their password, which anyone can read in the page")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/precompile.cmake)
include(cmake/modules.cmake)
include(cmake/embed.cmake)
include(cmake/error_rows.cmake)
include(cmake/fonts.cmake)

add_subdirectory(src)

if(NOT EMSCRIPTEN AND NOT SKBUILD)
  include(cmake/packages.cmake)
endif()

if(QUARTERS_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(QUARTERS_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
