# cmake -DOUTPUT=file.c "-DINPUTS=a.puz;b.puz" -P embed.cmake: the files, joined, as a C array.
set(bytes "")
foreach(input IN LISTS INPUTS)
  file(READ "${input}" hex HEX)
  string(APPEND bytes "${hex}0a")
endforeach()
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include <stddef.h>
const unsigned char library_text[] = {${bytes}};
const size_t library_length = sizeof library_text;
")
