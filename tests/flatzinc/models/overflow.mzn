% A sum passes 32 bits.
% solutions: 1
var 0..3: a;
var 0..3: b;
constraint 1000000000*a + 999999999*b >= 5000000000;
solve satisfy;
