# Ship, Captain and Crew. The game is traditional; the reskin ideas are from Skeleton Code Machine (Exeunt Press).
# The cargo variants, and the tables under the skins, are house rules.
variants:
  cargo: [both, either, keep]

dice: 5
sides: 6
rolls: 3
rounds: 3

cargo:
  both: With rolls left you may throw all the cargo dice again, and must keep what comes.
  either: With rolls left you may throw any of the cargo dice again.
  keep: The cargo stands as it first falls.

# `--rule skin=NAME` chooses a skin, and `--rule target=NAME` one of its targets; the first is the default.
# A target's `wanted` gives each face to set aside, by its name. `results` go by the lowest cargo that earns them.
skins:
  classic:
    title: Ship, Captain and Crew
    pitch: A quick gambling game for any tavern, guardroom or ghost.
    targets:
      ship: {ordered: yes, wanted: {ship: 6, captain: 5, crew: 4}}
  hacking:
    title: Crack the Terminal
    pitch: Three tries to break in. The cargo is how much you get away with.
    targets:
      door: {ordered: no, wanted: {login: 1, password: 4}}
      core: {ordered: yes, wanted: {firewall: 6, cipher: 5, root: 4}}
    results: {0: The alarm trips., 1: One door or file opens., 7: The cameras are yours too., 11: "Full control, and no trace."}
  sailing:
    title: A Day Under Sail
    pitch: Get the ship under way. The cargo picks what the day brings.
    targets:
      weather:
        ordered: yes
        wanted: {hull: 6, helm: 5, hands: 4}
        results: {0: Becalmed. No headway., 1: Gale. Lose a spar or a day., 5: Fog. Half a day's run., 7: A steady breeze., 10: A following wind. Two days' run in one.}
      supplies:
        ordered: yes
        wanted: {hull: 6, helm: 5, hands: 4}
        results: {0: A cask has spoiled., 1: Short rations., 5: Rain fills the butts., 7: A shoal. Fish for a week., 10: Flotsam worth selling.}
  stealth:
    title: Past the Guards
    pitch: The guards on watch set the faces that you need. The cargo is the time that you win.
    targets:
      patrol: {ordered: yes, wanted: {sentry: 6, hound: 5}}
      sentry: {ordered: yes, wanted: {sentry: 6}}
      gate: {ordered: no, wanted: {sentry: 6, porter: 2, goose: 1}}
      vault: {ordered: yes, wanted: {sentry: 6, hound: 5, sergeant: 4}}
    results: {0: Seen. They raise the cry., 1: "Through, but someone comes to look.", 7: "Through, with a turn to spare.", 11: Nobody will ever know.}

# What `play` opens with.
in-brief:
  - "Throw the dice, and set aside those that you need as they come."
  - "Once you have them all, the rest are your cargo and your score. Without them you score nothing."
  - "You have only a few throws a turn. The best cargo takes the round."

rules:
  - "Throw $dice dice, up to $rolls times. You need $wanted, $order. Set each aside as it comes; several may come in one throw."
  - "Once you have them all, the other dice are your cargo, and their sum is your score. Without them you score 0."
  - "$cargo"
  - "The best score takes the round. Play $rounds rounds, or to an agreed total."
  - "Table talk: the hammer is whoever threw last, and the point is the score to beat. A cargo of 2 is minimum, and 12 is midnight."
credit: A traditional game. Reskin ideas from Skeleton Code Machine (Exeunt Press); the cargo variants are house rules.
