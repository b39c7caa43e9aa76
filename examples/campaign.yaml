# Five unrelated adventures in one binding (for one story, see `pegcrawl campaign`):
# pegcrawl batch --plan examples/campaign.yaml --booklet --out campaign
- kind: village
  setting: fen
- kind: dungeon
  theme: warren
  party-level: 1
- kind: dungeon
  theme: mine
  party-level: 2
- kind: dungeon
  theme: temple
  party-level: 3
- kind: cube
  rooms: 8
  party-level: 4
