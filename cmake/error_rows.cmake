# quarters_error_rows(<target> <table>)
#
# Gives the target core/error_rows.hpp, which has a constant for each row of the table of errors. With it the
# compiler finds a wrong key or a wrong number of arguments. It holds no sentences, so rewording one compiles
# nothing but the table.
function(quarters_error_rows target table)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
  file(READ ${table} json)
  string(JSON count LENGTH "${json}" texts)
  math(EXPR last "${count} - 1")

  set(rows "")
  foreach(index RANGE ${last})
    string(JSON row GET "${json}" texts ${index})
    string(JSON key GET "${row}" 0)
    string(JSON english GET "${row}" 1)
    string(REGEX MATCHALL "{[0-9]}" arguments "${english}")
    list(REMOVE_DUPLICATES arguments)
    list(LENGTH arguments arity)
    string(REGEX REPLACE "^error\\." "" name ${key})
    string(MAKE_C_IDENTIFIER ${name} name)
    string(APPEND rows "inline constexpr ErrorRow<${arity}> ${name}{\"${key}\"};\n")
  endforeach()

  set(headers_at ${CMAKE_BINARY_DIR}/modules/error_rows)
  file(CONFIGURE OUTPUT ${headers_at}/core/error_rows.hpp @ONLY CONTENT [[
// Made from content/texts/errors.json by cmake/error_rows.cmake.
#pragma once

#include "core/error.hpp"

namespace quarters::errors {
@rows@}
]])
  target_include_directories(${target} PUBLIC ${headers_at})
endfunction()
