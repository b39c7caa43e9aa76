village-churches:
  - text: St Botolph's
    seen: A flint tower leans away from its nave. The gap is stuffed with furze.
    hides: The bell carries $<three miles>. Rung backwards, it brings every adult in the parish, armed, within $<two turns>.
village-works:
  - text: Boat House
    icon: boat-house
    seen: Punts nose together under a reed roof, each chained to the next.
    hides: Hire is $<1 gp> a day. The slate shows who took a boat out by night, and for how long.
village-landmarks:
  - text: Seven Gossips
    icon: stones
    seen: Seven stones lean their heads together. Each has a hollow, worn smooth, at ear height.
    hides: Tell a stone a true secret and it trades you one from any household. Yours is all round the village by morning.
village-ruins:
  - text: A hut kneels on two of its posts. A heron occupies the bedroom.
    hides: The loft is dry, sleeps five, and overlooks the nearest two paths.
village-inns:
  - text: Eel's Foot
    seen: A long, low taproom, tarred outside and smoked within.
    bed: 4 sp
    custom: Whoever stands a round may ask the room one question, and gets a rumour.
