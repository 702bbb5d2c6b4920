# Cuts the two fonts down to what the program shows, and embeds them in the target.
function(quarters_embed_fonts target)
  find_program(HB_SUBSET hb-subset REQUIRED)
  set(folders /usr/share/fonts/truetype/quicksand /usr/share/fonts/truetype/wqy)
  find_file(LATIN_FONT Quicksand-Bold.ttf PATHS ${folders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  find_file(CHINESE_FONT wqy-microhei.ttc PATHS ${folders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)

  set(out ${CMAKE_BINARY_DIR}/fonts)
  file(MAKE_DIRECTORY ${out})
  add_custom_command(
    OUTPUT ${out}/latin.ttf
    COMMAND ${HB_SUBSET} ${LATIN_FONT} --no-hinting --layout-features=kern --output-file=${out}/latin.ttf
            --unicodes=20-17f,2013-2026
    DEPENDS ${LATIN_FONT}
    COMMENT "Cutting down the Latin font"
    VERBATIM)

  file(GLOB texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/texts/*.json
       ${PROJECT_SOURCE_DIR}/content/*/missions/*.json ${PROJECT_SOURCE_DIR}/content/*/mods/*.json)
  list(TRANSFORM texts PREPEND --text-file= OUTPUT_VARIABLE text_options)
  add_custom_command(
    OUTPUT ${out}/chinese.ttf
    COMMAND ${HB_SUBSET} ${CHINESE_FONT} --no-hinting --layout-features= --output-file=${out}/chinese.ttf
            --face-index=0 --drop-tables+=FFTM,BDF ${text_options}
    DEPENDS ${CHINESE_FONT} ${texts}
    COMMENT "Cutting down the Chinese font"
    VERBATIM)

  quarters_embed(${target} font_files ${out} ${out}/chinese.ttf ${out}/latin.ttf)
endfunction()
