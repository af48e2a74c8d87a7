% Only a constraint bounds this variable.
% solutions: 2
var int: a;
var 1..2: b;
constraint a = 600000000*b;
solve satisfy;
