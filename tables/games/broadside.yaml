# Rock Paper Scissors Broadside, from the podcast Join the Party. The enemies, stations, upgrades and
# every number marked house are ours.
title: Rock Paper Scissors Broadside
pitch: The crew's ship against all comers, one throw a turn.
hull: 5
harm: 1
open-harm: 1  # house: more harm on a loss, when somebody has left their station
supercharged-harm: 1  # house

stations: [helm, guns, sails, lookout, pumps]

# What the GM may make the crew pay for a tie. The odds take the first.
tie-costs:
  - {name: harm, text: The ship takes a knock., harm: 1}
  - {name: notice, text: Somebody unwelcome has noticed the fight.}
  - {name: return, text: An enemy is soon back in the fight., enemy-repair: 1}
  - {name: complication, text: A line parts and a crew member must leave their post., off-post: yes}

moves:
  backstop:
    effect: cancel
    throw: rock
    uses: 1
    text: Once a fight, cancel an enemy win made with rock and throw again. When the enemy wins with a supercharged move, you are off your post.
  long-shot:
    effect: ban
    throw: scissors
    die: 20
    dice: 2  # house: the lower counts
    target: 9  # house
    text: Roll two d20 and take the lower. On 9 or more (house) the enemy cannot play scissors this turn; if it is already down, they choose again.
  bold-gambit:
    effect: commit
    throw: paper
    text: The crew must throw paper. A win also awes the enemy, or opens a chance for an ally.
  tea-leaves:
    effect: peek
    die: 20
    target: 10
    sure: 19
    text: Roll d20. On 10 or more the GM names their card, and may lie; on 19 or more it must be true.
  greenhorn:
    effect: none
    text: Nothing yet. An upgrade fills the slot.

# One may be taken after each win. `changes` are laid over the move's numbers.
upgrades:
  iron-ribs: {text: Two more hull boxes., hull: 2}
  heavy-guns: {text: Attacks do 1 more harm., harm: 1}
  steady-aim: {text: Long shot rolls one die., move: long-shot, changes: {dice: 1}}
  second-wind: {text: Backstop works twice a fight., move: backstop, changes: {uses: 2}}
  strong-brew: {text: Tea leaves tell the truth on 15 or more., move: tea-leaves, changes: {sure: 15}}
  sea-legs: {text: The greenhorn learns the long shot., move: greenhorn, becomes: long-shot}

enemies:
  raiders:
    hull: 4
    rock: {name: ram}
    paper: {name: sheer off, defends: yes}
    scissors: {name: grapeshot, supercharged: yes}
  warship:
    hull: 7
    rock: {name: full broadside, supercharged: yes}
    paper: {name: carpenters to work, defends: yes, supercharged: yes}
    scissors: {name: chain shot}
  serpent:
    hull: 5
    rock: {name: tail slap}
    paper: {name: crushing coil, supercharged: yes}
    scissors: {name: dive, defends: yes}

# What `play` opens with.
in-brief:
  - "Each turn the GM lays rock, paper or scissors face down, and one of the crew throws against it."
  - "The winner attacks or repairs. On a tie the crew acts, and pays a cost; an empty station makes a loss worse."
  - "The side whose hull reaches 0 is beaten."

rules:
  - "The GM lays rock, paper or scissors face down, for all the enemies as one. Players may then use special moves, which cost no station."
  - "Each player mans a station, or does something else and leaves the ship open: a loss then costs $open more harm (house)."
  - "Say what the ship tries. One player throws, in rotation. The winner's action happens: an attack does $harm harm, and a supercharged one $super more (house)."
  - "On a tie the crew's action happens and the GM picks a cost: $costs. A clever plan may deal more harm, or take less."
  - "Damage stays until repaired. After a win, upgrade a move or the ship."
example: The GM lays rock. Ana leaves the pumps to cut a grapnel, so the ship is open; Bo throws scissors and loses. The ram does $harm harm, and $open more for the empty station.
credit: Rock Paper Scissors Broadside is from the podcast Join the Party. What is marked house is ours.
