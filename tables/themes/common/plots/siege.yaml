dungeon-plots:
  add:
    - text: siege of the buyer
      plot: siege
      title: [The Siege of the $(refuge.name), Four Days in the $(refuge.name), The Buyer at the Door]
      cast:
        - {text: holder, tags: she, job: refuge}
        - {text: keeper, tags: he, job: lifeline}
        - {text: deserter, tags: he, job: hideout}
        - {text: twin, tags: she, job: goal}
        - text: buyer
          tags: he, captain
          what: the buyer
          attack: a dress sword
          morale: 11
          trick: He fights only to get at $prize, and drops his sword to catch it if it is thrown.
        - text: pike
          tags: band
          called: pikeman
          attack: a pike
          harm: piercing
          morale: 6
          role: guard
          trick: They strike first against a charge, and will not follow anyone round a corner.
      knows: holder
      victims: [one of the pikes, the pikes' corporal, the pikes' cook, the youngest of the pikes]
      page:
        - heading: The siege
          text: Four days ago
          says: $Master sold $prize and left town. The buyer, $buyer, came for it with hired pikes. $Holder the $(holder.job) and five $workers snatched it first, and were chased into $refuge. The pikes cannot get in, and the $workers cannot get out.
        - text: $holder
          says: She means to take it to $heart and end $(peril.it), which has her twin, $twin. Helped, she gives the burial club's $fee. Crossed, she hands over a fake.
        - text: $buyer
          says: He must have it whole. His daughter $(peril.need). Helped, he gives his last $reward and his horse. Crossed, he moves the pikes to the way out.
        - text: The weak point
          says: The besieged can live where they are only because of work done in $lifeline. $Keeper stayed outside to do it, and nobody has come to relieve him.
        - text: What nobody has thought of
          says: The daughter could be brought here, and $(peril.it) ended once she is out of danger. That would take a truce of two weeks, and somebody to share the work with $keeper.
      clock:
        - text: Tonight
          says: The pikes trace $(peril.sound), and two of them move to $(lifeline.room).
        - text: Tomorrow noon
          says: They drag $keeper away. In $(refuge.room), $(peril.fails).
        - text: The dawn after
          says: The pikes break into $(refuge.room), and $buyer carries $prize home. Within a week $(peril.price).
      handout:
        - text: Wanted, a go-between
          paper: I have bought a thing, and have the receipt. Six people have shut themselves up with it in $site, and will not hear me. I do not want them hurt. I do not have time for them not to be. $Fee to anyone who can talk sense into them. You will find me in $(camp.mark).
          signed: $buyer
      hooks:
        - $Buyer offers $fee to anyone who can talk sense into six thieves.
        - The mother of $holder and $twin has a basket of food for them, and will nurse the party through any illness if it gets there.
      rumours:
        - A stranger sold a good house in a hurry, and spent the money on pikemen.
        - The pikemen in $site have not been paid, and are saying so.
      wandering:
        - 2 $(plural pike), sent to find the cause of $(peril.sound), and looking as little as they can.
        - $Deserter, creeping towards $(lifeline.room) and losing heart.
      beats:
        - text: goal
          scenes:
            - text: twin
              does: $(peril.held). She stayed behind so that the others could run. Only ending $(peril.it) will free her.
        - text: refuge
          prefer: dead-end, far entrance, far goal, lower
          use: refuge, barrier
          prize: in a sock round the neck of $holder
          scenes:
            - text: holder
              does: and five $workers have food for one more day. They admit anyone who brings news of $keeper.
        - text: camp
          prefer: early, hub, far refuge
          scenes:
            - text: buyer
              tags: fights
              does: $(peril.habit). He shows everyone his receipt, and speaks of his daughter only if asked kindly. He pays $pittance to learn how the $workers are holding out.
            - text: pike
              tags: fights
              does: are off watch, and counting the days of pay that they are owed.
        - text: lifeline
          prefer: far refuge, far camp, level refuge
          use: lifeline
          scenes:
            - text: keeper
              does: has been at it alone since yesterday, and cannot last another day. He asks only whether his relief is coming.
        - text: front
          around: refuge
          scenes:
            - text: pike
              tags: fights
              does:
                - watch the way to $(refuge.room), and shout offers down it. They $(peril.habits). They take $(peril.sound) for a ghost.
                - watch this way to $(refuge.room), and would look aside for $pittance.
        - text: hideout
          tags: optional
          prefer: dead-end, far lifeline
          scenes:
            - text: deserter
              does: $(peril.habit). He should have relieved $keeper in $(lifeline.room), and ran. He would go back, if somebody walked in front.
      secrets:
        - text: How the besieged hold out
          leads:
            - text: A rota
              tags: paper
              paper: Two hours on, two off, in $(lifeline.mark). Do not stop for anything, or we are all done for. If the pikes come, you are mending it. We will be out as soon as we can.
              signed: $holder
              does: It points to $(lifeline.room).
            - text: The pikes' guess
              tags: talk
              in: camp
              does: One has seen a man slip into $(lifeline.mark) and not come out. She has told nobody, since she has not been asked or paid.
            - text: dropped dinner
              tags: trace
              seen: A dropped dinner lies in its cloth, packed for two.
              does: The cloth is marked "$keeper". Running footprints lead away from $(lifeline.room), and can be followed back.
