% The clashing members of all_different are fixed from the start.
% solutions: 0
include "all_different.mzn";
var 4..4: a;
var 4..4: b;
var 1..5: c;
constraint all_different([a,b,c]);
solve satisfy;
