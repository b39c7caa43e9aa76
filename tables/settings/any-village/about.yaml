title: Any village
summary: The troubles, people and things that the fen and the upland share.
for: village
base: yes
