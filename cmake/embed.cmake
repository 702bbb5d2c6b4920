# quarters_embed(<target> <function> <folder> <file>...)
#
# Compiles the files into the target. quarters::<function>() lists them, named from the folder.
function(quarters_embed target function folder)
  set(source ${CMAKE_BINARY_DIR}/embedded/${function}.cpp)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DOUT=${source} -DFUNCTION=${function} -DFOLDER=${folder} "-DFILES=${ARGN}" -P ${script}
    DEPENDS ${ARGN} ${script}
    COMMENT "Embedding ${function}"
    VERBATIM)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE ${source})
endfunction()
