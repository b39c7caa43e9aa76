village-surnames: [Turvey, Gotobed, Sharman, Fleam, Dabb, Lown, Crane, Peck]
village-towns: [Market Sallow]
village-name:
  - Scant
  - Much Owing
  - Little Owing
  - Dole Fen
  - Maundy Drove
  - Eelsworth
  - Sallow Hythe
  - Teal End
  - Nether Sop
  - Bittern Lode
  - Pewter Eau
  - Osier Staithe
  - Wadeney
  - Cold Thankney
  - Turf Parva
  - Gannock Sluice
  - Mardle
  - Snipe Holme
  - Tench Hithe
  - Lendham
  - Quaking Delph
  - Sedge Tolney
  - Beholden
  - Coot's Ferry
