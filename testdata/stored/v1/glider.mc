[M2] (petri)
#R B36/S23
#G 96
#N Glider
#O Richard Guy
#C The smallest spaceship.
$$..*$...*$.***$
4 0 1 0 0
5 0 2 0 0
6 0 0 3 0
