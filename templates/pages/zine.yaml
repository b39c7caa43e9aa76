# Half-size pages, imposed so that the printed sheets fold into a booklet. Print on both sides, flipping on the short edge.
extends: standard
margin: 10
columns: 2
size: 9.5
fold: yes
