village-name: [Highcote]
village-surnames: [Turvey, Gotobed, Sharman, Fleam, Dabb, Lown, Crane, Peck]
village-towns: [Market Sallow]
