# The sanctum theme's title and summary.
title: Sanctum
summary: The house of a cult that takes in the grieving and relieves them of goods, name, face and voice.
tone: grim
