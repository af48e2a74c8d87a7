% The terms of a sum may be negative.
% solutions: 5
var -2..2: a;
var -2..2: b;
constraint a+b=0;
solve satisfy;
