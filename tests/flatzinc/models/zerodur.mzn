% A task of duration 0 may demand more than the capacity.
% solutions: 4
include "cumulative.mzn";
var 0..1: s;
var 0..1: t;
var 0..1: d;
constraint cumulative([s,t],[d,1],[3,1],2);
solve satisfy;
