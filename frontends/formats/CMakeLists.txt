find_path(JSMN_INCLUDE_DIR jsmn.h REQUIRED)

add_library(whittle_formats STATIC
  buffer.c comment.c decode.c detect.c generated.c input.c job_shop.c json.c kakuro.c killer.c
  lz_string.c names.c psplib.c put.c puz.c puz_signs.c reader.c reading.c solved.c span.c tidy.c
  writer.c
  fpuzzles/board.c fpuzzles/clues.c fpuzzles/collection.c fpuzzles/document.c fpuzzles/link.c
  fpuzzles/negatives.c fpuzzles/translation.c
  plain/alphabet.c plain/arrays.c plain/cell.c plain/classic_line.c plain/grid.c plain/opensudoku.c
  plain/row.c plain/sheet.c plain/sheet_fit.c plain/split.c plain/square.c plain/text.c)
target_include_directories(whittle_formats SYSTEM PRIVATE ${JSMN_INCLUDE_DIR})
target_link_libraries(whittle_formats PUBLIC whittle_grammar)
