# What a campaign needs of a setting's tables. The manual's page on campaigns says how they are used.

gives: [village, town, hills, forest, marsh, lake, waste]

parts:
  figure:
    needs: [look, want, play, attack, morale, trick]
    may: {armour: none, harm: bludgeoning, role: leader, nature: humanoid, size: medium, moves: walk}
    parts: {spells: spell}
    numbers: {morale: [2, 12]}
    choices: &figures
      armour: [none, leather, chain, plate]
      harm: [bludgeoning, piercing, slashing, fire, cold, lightning, thunder, acid, poison, necrotic, radiant, psychic]
      role: [brute, skirmisher, guard, lurker, caster, leader, swarm]
      size: [tiny, small, medium, large, huge]
      moves: [walk, fly, swim, climb, burrow]
  spell: {needs: [does]}
  stage:
    least: 5
    needs: [why, seen, agents, use, stake, won, lost, ignored, village-lead, road-lead, site-lead]
  ending: {least: 3, needs: [does]}

tables:
  campaign-plans:
    about: An antagonist's plan. A campaign uses its first stages, one for each site.
    needs: [title, premise, opening, antagonist, faction, stages, finale, endings]
    may: {pitch: ""}
    parts: {antagonist: figure, faction: figure, stages: stage, endings: ending}
    distinct: [text]
    gives: &plan [near, name, antagonist, faction, rival, site, need, villager, tract, day, bearing, here]
  campaign-rivals:
    about: Someone who is after the same things, and is `met` once in each site.
    needs: [look, want, play, attack, morale, trick, met]
    may: {armour: leather, harm: slashing, role: skirmisher, nature: humanoid, size: medium, moves: walk}
    parts: {spells: spell}
    numbers: {morale: [2, 12]}
    choices: *figures
    gives: *plan
  campaign-phrases:
    about: What a site's own first page says of the campaign; warnings in leads; ways in; and news for a week of rest.
    tags: [chapter, too-late, hard-village, hard-road, hard-site, deadly-village, deadly-road, deadly-site, in-hills,
           in-forest, in-marsh, in-lake, in-waste, news]
    gives: *plan
  campaign-names: {about: Tag each he or she., least: 12, tags: [he, she], hand: 0.1}
  campaign-tracts: {about: Names for the terrain., tags: [hills, forest, marsh, lake, waste]}
  campaign-sites: {about: "Names for the dungeons, tagged by theme.", least: 5, loose: yes}
  campaign-landmarks:
    about: Shelters and landmarks, tagged with terrains or `anywhere`. The players are told what is `seen`.
    least: 15
    needs: [seen, does]
    may: {icon: hut}
    choices: {icon: [tower, stones, tree, ruin, hut, mill, church]}
    hand: 0.15
  campaign-lairs:
    about: Lairs and hazards, tagged likewise.
    least: 11
    needs: [seen, does]
    may: {foe: ""}
    names: {foe: campaign-foes}
    hand: 0.15
  campaign-encounters:
    about: What is met on the way, tagged by terrain.
    tags: [hills, forest, marsh, lake, waste, plain]
    may: {foe: ""}
    names: {foe: campaign-foes}
    gives: [antagonist, faction, rival]
    hand: 0.5
  campaign-foes:
    about: Whoever may be fought at those, for a party of the first level.
    needs: [hd, attack, morale, trick]
    may: {armour: none, harm: bludgeoning, role: skirmisher, nature: beast, size: medium, moves: walk}
    numbers: {hd: [0, 30], morale: [2, 12]}
    choices: *figures
