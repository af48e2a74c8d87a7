% Values leave variables that are too wide for a bitset.
% solutions: 6
include "all_different.mzn";
array[1..3] of var 0..1000000: x;
constraint all_different(x) /\ sum(x)<=3;
solve satisfy;
