% A variable appears twice in a table.
% solutions: 1
include "table.mzn";
var 1..3: a;
constraint table([a,a],[|1,2|2,1|3,3|]);
solve satisfy;
