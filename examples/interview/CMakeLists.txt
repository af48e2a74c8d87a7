# Each program stands alone: `cc -O2 1_scan.c` builds it.
# famous.txt holds two puzzles by Arto Inkala: AI Escargot, and that of 2012.
foreach(program 1_scan 2_bitmasks 3_mrv 4_singles 5_generate 6_sixteen)
  add_executable(interview_${program} ${program}.c)
  set_target_properties(interview_${program} PROPERTIES OUTPUT_NAME ${program})
endforeach()
