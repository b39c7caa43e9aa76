title: Any mystery
summary: The phrases that the manor, the ship and the village share.
for: mystery
base: yes
