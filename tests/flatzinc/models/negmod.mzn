% div and mod round towards zero.
% solutions: 2
var -7..7: a;
var -3..3: b;
constraint a mod b = -1 /\ a div b = 2;
solve satisfy;
