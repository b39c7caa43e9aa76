dungeon-plots:
  add:
    - text: ghost of the watch
      plot: ghost
      title: ["Who Had the Watch?", The Deserter of the $(lifeline.name), Twenty-One at Supper, No Stone in $town]
      cast:
        - {text: ghost, tags: he}
        - {text: widow, tags: she}
        - {text: daughter, tags: she}
        - {text: mate, tags: he, job: lifeline}
        - {text: cook, tags: she}
        - {text: clerk, tags: she}
        - {text: sweetheart, tags: he}
        - text: elder
          tags: he, captain
          what: the eldest hand
          attack: a knotted rope
          harm: bludgeoning
          morale: 10
          trick: Whoever he hits is roped to his belt, and goes where he goes until it is cut. He makes for $(goal.room), to leave them there.
      knows: clerk
      victims: [a watcher who fled the ghost, the cook's boy, a priest sent to lay the ghost, the widow's brother]
      page:
        - heading: The night the work stopped
          text: As it is told
          says: $Town will not have the $workers back while $(peril.it) lasts. They live in $refuge, thanks to a watch kept in $lifeline. In the first week $ghost deserted it, and sixteen were taken. They were freed in turn, too slowly for the wife of $elder. The deserter, taken in $goal, was left till last, and died. Now he haunts the watch.
        - heading: Three statements, all true
          text: $mate
          says: '"The work never stopped while I was there." The dead man handed him the watch, and its wooden tally, and went to end $(peril.it). An hour later he passed both to the cook, and went thieving.'
        - text: $cook
          says: '"We brought the watch its soup, and I left all in order." She had a man to meet. She hung the tally on her helper, $daughter, for ten minutes, and was gone three hours.'
        - text: $clerk
          says: '"I found the work stopped, and no man or woman there." She found a child of ten, worn out: the dead man''s own. She hid the tally, and let him take the blame.'
        - heading: Laying him
          text: The tally
          says: He goes when it is given back, with the true story, or by the child herself. Ending $(peril.it) does not lay him.
        - text: The blame
          says: $Widow wants him cleared before everyone. If it was somebody else, $elder swears to give them to $(peril.it). The ghost, once he knows, would rather stay a deserter. One of the three might be shamed into owning it all.
      clock-heading: The next four watches
      clock:
        - text: Dusk
          says: Nobody will relieve $mate in $(lifeline.room). He offers the party $pittance an hour to face the ghost for him.
        - text: Midnight
          says: $Elder searches everyone in $(refuge.room) for the tally, guests too, and sets off to search $(remedy.room).
        - text: Before dawn
          says: $Daughter goes alone to $(goal.room), to say sorry to what is there. She is caught just inside.
        - text: Noon
          says: $Mate gives way, and only the ghost is left in $(lifeline.room). His hands pass through the work. In $(refuge.room), $(peril.fails).
      handout:
        - text: A petition, with one name on it
          paper: They say that my husband left his post. He once stood in a flood all night, holding another man's gate. They will not give him a stone, or me his wages, and my little girl is shut in there with them and has stopped answering my notes. Whoever has the watch wears a tally. Ask them why it was not found on him. I want it all brought out, whoever it hurts.
          signed: $widow
      hooks:
        - $Widow wants her husband's name cleared. She can offer his tools, and a bed in $town whenever it is wanted.
        - $Elder has sent out $fee for anyone who can rid the watch of a ghost, while there is still somebody who will keep it.
      rumours:
        - The deserter of $site was found farther in than his post, which is an odd way to desert.
        - Three people in $site have each sent money to the deserter's widow, and none knows of the others.
      wandering:
        - The ghost of $ghost, on his way to $(lifeline.room). He looks at each person's neck, and passes on.
        - $Daughter, with a load too big for her, going a long way round to avoid $(lifeline.room).
        - Two $workers, due on watch, each trying to buy the other's place at the bottom of the rota.
      beats:
        - text: entrance
          scenes:
            - text: widow
              does: $(peril.habit). She brings bread this far every day, for the people who left her husband to die. She asks the party to see whether $daughter is eating.
        - text: goal
          scenes:
            - text: tool bag
              seen: A tool bag is strapped up beside $(peril.remains).
              does: This was $ghost. He got within three steps of $prize. There is no tally here, and the bag holds no food or money, only a child's drawing.
        - text: refuge
          prefer: early, large, upper
          use: refuge
          scenes:
            - text: elder
              tags: fights
              does: never leaves his wife's side for long. She $(peril.held). Only ending $(peril.it) will free her, and then he will forget his oath.
            - text: cook
              does: $(peril.habit). She gives the child double helpings, and cannot look at her.
            - text: daughter
              does: is ten, does everyone's chores, and has never been to see the ghost. She asks how long ten minutes is.
        - text: lifeline
          prefer: far refuge, level refuge
          use: lifeline
          scenes:
            - text: mate
              does: $(peril.habit). He has new rings under his gloves. Shown that the dead man was no deserter, he points to the cook.
            - text: ghost
              does: is the ghost. He comes every hour, holds out his hand, and murmurs "Who had the watch?" Whoever is at the work must $<save/resist> or leave off. Nothing can touch him.
        - text: remedy
          prefer: lower, far refuge
          use: remedy
          scenes:
            - text: clerk
              does: $(peril.habit). She chose the order in which people were freed, and lives here now, apart. The tally is up her sleeve, its cord knotted very short. She yields it to anyone who swears to shield the child.
        - text: tryst
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: sweetheart
              does: $(peril.caught). He slipped in from $town yesterday, and the cook never came. Once freed, he tells of that other night. "She said she had left the little one minding something."
        - text: hoard
          tags: optional
          prefer: lower, far lifeline
          scenes:
            - text: pay box
              seen: A pay box is wedged in a gap, with its hasp forced.
              does: It holds $fee, and a note that $mate has shown to nobody. "Thanks for taking my turn. If I am not back, free me first, for I know how to end it."
      secrets:
        - text: That he did not desert
          leads:
            - text: A leaf from the watch book
              tags: paper
              paper: Midnight. All well. I believe I see how it can be ended, and it should not wait for morning. Have handed over properly, tally and all, to a friend who owes me a turn. If my girl comes with the soup, she is to have mine.
              signed: $ghost
              does: It was torn out. Anyone can say that his only friend was $mate.
            - text: What one of the freed remembers
              tags: talk
              in: refuge
              does: '"I saw him at midnight with his tool bag, going inward, and I could still hear $(peril.sound). So somebody was at it. I have never liked to say."'
            - text: chalk arrows
              tags: trace
              seen: Chalk arrows point inward, each with a time beside it.
              does: They are signed by $ghost, to guide whoever came after, and lead to $(goal.room). The last time is one o'clock. Everyone agrees that the work stopped at four.
        - text: Who had the watch last
          leads:
            - text: The order of freeing
              tags: paper
              paper: At supper, twenty-one. Taken in $(refuge.mark), sixteen, to be freed youngest first, beginning with the lad of nineteen. Out of the room and unharmed, three, being myself, the cook and one man. Deserted, one, to be left till last. That accounts for everybody.
              signed: $clerk
              does: It accounts for twenty, and for no child.
            - text: A slip of the tongue
              tags: talk
              in: lifeline
              does: '"An hour of this finishes me. To keep it up for three, at that age..." He will not say at what age.'
            - text: little apron
              tags: trace
              seen: A little apron has been stuffed into a crack.
              does: On the bib is scrawled COOK SAID TEN MINITS. Below it, seventeen more tens are ticked off. The last tick trails away.

    - text: ghost twice taken
      plot: ghost
      title: [Three Confessions, She Walks to the $(heart.name), The Short Straw, A Comfort to $town]
      cast:
        - {text: ghost, tags: she, job: vigil}
        - {text: rival, tags: she}
        - {text: brother, tags: he}
        - {text: neighbour, tags: he}
        - {text: usher, tags: she}
        - text: medium
          tags: he, boss
          called: Doctor $name
          what: the medium
          attack: a weighted cane
          harm: bludgeoning
          armour: none
          morale: 8
          trick: Each round he murmurs a guess at one foe's worst deed. That foe must $<save/resist> or lose a round, unless they own up to something true.
          phase: The ghost arrives, and looks up at him. He must back away from her every round, wherever that takes him.
          help: A black drape comes loose and wraps one foe, who must $<save/dodge> or spend a round getting clear.
        - text: mourner
          tags: band
          called: hired mourner
          attack: a black staff
          harm: bludgeoning
          morale: 6
          role: guard
          trick: When their master is hit, one beside him may swirl a cloak and take the blow, once each. None will come within reach of the ghost.
      knows: neighbour
      victims: [a hired mourner, a sightseer who followed the ghost, the dead woman's aunt, a client of the doctor's]
      page:
        - heading: Three who think they killed her
          text: The errand
          says: $Rival wanted the post of $ghost the $(ghost.job), and sent her to $vigil with a false message. She was caught there, among the first.
        - text: The house
          says: Her brother, $brother, found her. He thought of having the house to himself, and walked on.
        - text: The promise
          says: $Neighbour promised her the remedy from $remedy. He freed his own son with it, and went home.
        - heading: One who did
          text: The same night
          says: A prowler freed her. She told him all about the three, and led him to $heart to end $(peril.it). He kept $prize, and saw to it that she was taken again.
        - text: Since she died
          says: He has come back as $medium, who hears the dead. The three pay for his silence. But her ghost comes to him wherever he goes, and he dares not be seen so in $town. He says, and hopes, that a life will lay her. They are to draw straws.
        - heading: What she wants
          text: To be followed
          says: Every third hour she walks, without a sound, from $(vigil.room) to $(heart.room), and then to him. She rests once all three know that she got free. They must see the end of her walk, or proof.
        - text: His price
          says: Cornered, he offers $prize and $reward for a day's start. Otherwise a letter left in $town tells what each of them did. The brother would welcome that. It would ruin the other two.
      clock-heading: The straws
      clock:
        - text: At dusk
          says: The three go to $(goal.room) and draw. $Medium sees that it falls to $neighbour, who has no money left.
        - text: At midnight
          says: $Neighbour gives himself to $(peril.it) in $(vigil.room). Two $(plural mourner) move to $(remedy.room), so that nobody can undo it.
        - text: Next evening
          says: She still walks. $Brother takes his turn in $(vigil.room), and $rival bars herself into $(remedy.room), ready to tell anything.
        - text: On the fourth day
          says: $Medium gives up, strips $(goal.room), and takes $prize away by night. Soon $(peril.price).
      handout:
        - text: A black-edged card
          paper: THE DEPARTED HAVE NO SECRETS FROM ME. Newly arrived in $town, where I never set foot before, I have been honoured with the confidence of the late $ghost. She speaks to me nightly. Steady persons are wanted to keep her from being FOLLOWED, which distresses her. I pay $fee. Enquire in $(goal.mark).
          signed: $medium
      hooks:
        - $Medium offers $fee to keep sightseers from following a ghost, until he has laid her.
        - A small boy says that his father, $neighbour, has given away his tools and gone into $site. He offers his dog to anyone who brings him back.
      rumours:
        - Three people in $town have been selling their furniture, ever since the doctor had a word with each.
        - The ghost in $site does not look wronged. For the first half of her walk, she is smiling.
      wandering:
        - The ghost of $ghost, on her way to $(heart.room). She has somebody unseen by the arm, and talks up to them, soundlessly, as if to a very tall friend.
        - 2 $(plural mourner), scrubbing chalk off the walls. They have not been told why.
        - $Rival, following the ghost at a distance. She has never yet dared the last room.
      beats:
        - text: goal
          prize: in a padded case, which $medium says holds holy oil
          scenes:
            - text: medium
              tags: fights
              does: $(peril.habit). He is a head taller than anyone, and very gentle. When the ghost comes and stares up at him, he reports what she says. Her lips do not move.
            - text: mourner
              tags: fights
              does: $(peril.habits). They have hung the room with black, and packed everything else.
        - text: vigil
          prefer: early, upper, large
          scenes:
            - text: wreath
              seen: A wreath is tied up over an empty patch of floor.
              does: Here they left her, and here her walk begins. She is helped up by somebody unseen, and stands on tiptoe to kiss a cheek. The doctor says it is Death's.
            - text: brother
              does: $(peril.habit). He is short, as she was. He confesses to everyone, and hopes for the straw.
            - text: rival
              does: $(peril.habit). She has the dead woman's post, and would pay $pittance to have the draw rigged.
        - text: remedy
          prefer: far vigil, upper
          use: remedy
          scenes:
            - text: neighbour
              does: $(peril.habit). He is round and small, and has labelled his clothes with who is to have them. He fears the straw less than his son's learning why she died.
        - text: heart
          prefer: lower, far vigil, far goal
          scenes:
            - text: work shawl
              seen: A work shawl is knotted beside $(peril.remains).
              does: This was $ghost, who could not have come here unless freed. Her ghost points out where $prize lay, waits for her companion to end it, and slowly stops smiling.
        - text: cell
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: usher
              does: $(peril.caught). She was a hired mourner until yesterday, when she asked the doctor how he knew the way about. Freed, she tells which inn has his letter.
        - text: lair
          tags: optional
          prefer: lower, near goal
          scenes:
            - text: long bedroll
              seen: A very long bedroll is strapped up with a housebreaker's tools.
              does: In it are three straws of one length, a thumb blade, and a list of the three with sums against them. Below, in the same ink, is "She thanked me."
      secrets:
        - text: That she got free
          leads:
            - text: A note for three people
              tags: paper
              paper: To whichever of you finds this. I am out, no thanks to you. A stranger did it. I have told him exactly what I think of you all, and feel better. We are going to $(heart.mark) to put an end to this. I shall be cross until about midwinter, and then we will say no more.
              signed: $ghost
              does: It is proof enough for the three.
            - text: The neighbour's second visit
              tags: talk
              in: remedy
              does: '"I did come again, at dawn. She was gone, and somebody had been at the remedy since I had. The doctor says that guilt makes us imagine things."'
            - text: chalk message
              tags: trace
              seen: A chalk message has been scrubbed, but not well.
              does: It reads FREE AGAIN, GONE ON WITH A FRIEND, in the dead woman's writing. Her brother would know it.
        - text: Who walked with her
          leads:
            - text: An innkeeper's bill
              tags: paper
              paper: To one night, in the week that the trouble began at $site, bed not slept in. To a stool for the end of the bed, the gentleman being so long. To getting chalk off a sleeve. Left without paying. I knew you at once, Doctor, beard or no beard. Kindly settle.
              does: He claims never to have been in $town before she died.
            - text: What the doctor knew
              tags: talk
              in: vigil
              does: The brother says, "He had my very words to her, and only she heard them. So she must have told him. Yet I never knew the ghost to make a sound."
            - text: dented hat
              tags: trace
              seen: A dented hat is jammed in a crack, higher than most could reach.
              does: It fits $medium, and has his initials. The dead woman's lucky brooch is pinned neatly to the band. Her brother saw it on her after she was caught.
