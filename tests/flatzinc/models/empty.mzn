% An array with no items may have an empty domain.
% solutions: 2
array[1..0] of var 1..0: x;
var 1..2: y;
solve satisfy;
