# Two crimes of each shape.
case-crimes:
  - text: stair line
    shape: killing
    title: [A Will Unsigned, The Thirteenth Stair, "No Flowers, by Request"]
    victim: the estate's owner
    scene: the pump well
    store: the sail room
    brief: $Victim, who owned this house and enjoyed it less than frightening it, lies dead at the foot of $scene. The fall stopped a good watch at $hour. It would pass for an accident, if $victim had ever been known to hurry. Snow has closed every road. The executor, an elderly canon, asks you to look into it before the plough comes through, in two days.
    method: $Culprit strung a washing line across the stairs, hid below, and rang the little bell that $victim could never bear to leave unanswered. Afterwards $culprit cut the line away.
    found: A servant carrying hot water meets a hand on the bottom step.
    leads:
      - at: scene
        text: $Victim lies head downward, with a thin red line across both shins. Two banisters are chafed at that height, and one has a white thread on it, smelling of $store.
        means: Tripped by a cord.
      - at: store
        text: Yesterday's sheets lie in a heap, for their line has been cut down. A small brass handbell has been pushed in among them. $Teller keeps looking at it.
        means: The cord came from here, and the bell was hidden after.
      - at: teller
        text: That is the bell from the old sickroom. One tinkle, and $victim would run from anywhere. It was all written down, you know, $(there.in).
        means: The bell was the lure.
      - at: paper
        text: Rules of the House
        form: notice
        lines:
          - No candles on the back stairs.
          - Nothing is to be hung there to dry.
          - My late mother's bell is NEVER to be rung. I answered it for thirty years, and find that I cannot stop.
        signed: By order, $victim
        means: Anyone could know of the bell, and that the stairs were dark.
    spare: A boot boy has found a length of washing line in a stove, with a knot at each end, and has heard a dead woman's bell.
    cornered: $Culprit asks for a moment to dress, and tries to leave by the roof.
    ending: The coroner says misadventure. The carriages leave, and somebody in one of them starts to hum.
