# Run at build time: puts the program, the script and the licences into the page's template.

file(READ ${PROGRAM} program)
file(READ ${SCRIPT} script)
file(READ ${ROOT}/LICENSE licence)
file(READ ${ROOT}/NOTICES.md notices)
configure_file(${TEMPLATE} ${OUT} @ONLY)
file(TOUCH ${OUT})
