% Helper variables must not multiply the solutions.
% solutions: 9
var 1..3: a;
var 1..3: b;
constraint a<=b \/ b<=a;
solve satisfy;
