find_path(JSMN_INCLUDE_DIR jsmn.h REQUIRED)

add_library(whittle_formats STATIC
  alphabet.c arrays.c buffer.c cell.c classic_line.c decode.c detect.c fpuzzles.c
  fpuzzles_board.c fpuzzles_clues.c fpuzzles_negatives.c fpuzzles_translation.c grid.c input.c
  job_shop.c json.c kakuro.c killer.c link.c lz_string.c opensudoku.c psplib.c puz.c reader.c
  reading.c row.c sheet.c solved.c span.c split.c text.c tidy.c writer.c)
target_include_directories(whittle_formats SYSTEM PRIVATE ${JSMN_INCLUDE_DIR})
target_link_libraries(whittle_formats PUBLIC whittle_grammar)
