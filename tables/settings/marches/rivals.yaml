# Someone who is after the same things, and is met once in each site.
campaign-rivals:
  - text: Captain $name
    tags: he
    look: A handsome, threadbare treasure hunter, with one loyal porter.
    want: He wants one find large enough to go home on, and will sell to $antagonist if nobody outbids him.
    play: Cheats, but pays his debts. Help him twice and he changes sides; shame him twice and he brings friends.
    attack: sabre $<1d8/slashing>
    morale: 8
    trick: Surrenders charmingly at half his strength, and is gone within the hour.
    met:
      - Is here first, stuck to the waist in a hole of his own digging. Pulled out, he shares a true rumour of this place.
      - Offers to join forces for a third share. He means it until $need is in reach.
      - Lies hurt, and his porter has run. Carried out, he tells what $faction have paid him and for what.
      - Has sold the party's route to $faction, and is sorry. He will help to turn the ambush round.
      - Waits with a lamp. A friend by now fights beside the party to the end; an enemy has barred the way back.
