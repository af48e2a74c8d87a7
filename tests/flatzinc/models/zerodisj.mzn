% A task of duration 0 may lie inside another.
% solutions: 3
include "disjunctive.mzn";
var 0..2: t;
constraint disjunctive([0,t],[2,0]);
solve satisfy;
