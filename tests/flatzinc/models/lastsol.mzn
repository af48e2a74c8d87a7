% The only solution is found without a guess.
% solutions: 1
var 4..6: a;
constraint a mod 5 = 0;
solve satisfy;
