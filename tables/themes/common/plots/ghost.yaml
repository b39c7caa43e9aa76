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
          text: The watch
          says: $Town has shut out the $workers while $(peril.it) lasts. They shelter in $refuge, which is safe only while somebody works in $lifeline. Whoever has this watch wears a wooden badge.
        - text: The ghost
          says: One night, weeks ago, the work stopped and sixteen sleepers were caught. $Ghost, the watchman, was found trapped in $goal. He was called a deserter and left there to die. Now his ghost is frightening people off the watch.
        - heading: What really happened
          text: Midnight
          says: $Ghost handed the watch and its badge to his friend $mate, and went to try to end $(peril.it).
        - text: One o'clock
          says: $Mate passed it to $cook, the cook, and went thieving. The cook had a lover to meet. She left it "for ten minutes" with $daughter, the watchman's ten-year-old daughter.
        - text: Four o'clock
          says: The child's strength gave out. $Clerk, the clerk, found her, hid the badge, and let the father take the blame. Nobody has confessed.
        - heading: Laying the ghost
          text: The task
          says: The party must learn who had the watch. The ghost rests once he is given the badge, either with the true story or by his daughter. Ending $(peril.it) does not lay him.
        - text: The blame
          says: $Widow, his widow, wants him publicly cleared. But $elder, the eldest hand, whose wife could not be freed, has sworn to give any other culprit to $(peril.it). Told the truth, the ghost would rather stay a deserter than have his daughter named. The friend, cook or clerk might be shamed into taking all the blame.
      clock-heading: The coming night
      clock:
        - text: This afternoon
          says: Nobody will relieve $mate in $(lifeline.room). He offers the party $pittance an hour to face the ghost for him.
        - text: Dusk
          says: $Elder guesses that whoever has the badge is the culprit. He searches everyone in $(refuge.room), guests too, then sets off for $(remedy.room).
        - text: Midnight
          says: $Daughter goes alone to $(goal.room), to say sorry to her father's remains. She is caught just inside.
        - text: Four in the morning
          says: $Mate flees $(lifeline.room). The ghost tries to take over, but his hands pass through the work. In $(refuge.room), $(peril.fails).
      handout:
        - text: A petition, with one name on it
          paper: They say that my husband left his post. He once stood in a flood all night, holding another man's gate. They will not give him a stone, or me his wages, and my little girl is shut in there with them and has stopped answering my notes. Whoever has the watch wears a badge. Ask them why it was not found on him. I want it all brought out, whoever it hurts.
          signed: $widow
      hooks:
        - $Widow wants her husband's name cleared. She can offer his tools, and a bed in $town whenever it is wanted.
        - $Elder, the eldest of the $workers, offers $fee to be rid of a ghost. It is scaring away the watch that keeps them all alive.
      rumours:
        - The deserter of $site was found farther in than his post, which is an odd way to desert.
        - Three people in $site have each sent money to the deserter's widow, and none knows of the others.
      wandering:
        - The ghost of $ghost, on his way to $(lifeline.room). He looks for the badge at each person's neck, and passes on.
        - $Daughter, with a load too big for her, going a long way round to avoid $(lifeline.room).
        - Two $workers, each trying to pay the other to take the next watch.
      beats:
        - text: entrance
          scenes:
            - text: widow
              does: $(peril.habit). She brings bread this far every day, for the people who left her husband to die. She asks the party to see whether $daughter, her daughter, is eating.
        - text: goal
          scenes:
            - text: tool bag
              seen: A tool bag is strapped up beside $(peril.remains).
              does: This was $ghost, who got within three steps of $prize. The badge is not here. A deserter would have packed food, but the bag holds only tools and a child's drawing.
        - text: refuge
          prefer: early, large, upper
          use: refuge
          scenes:
            - text: elder
              tags: fights
              does: never leaves his wife's side for long. She $(peril.held). She is past the remedy. If ending $(peril.it) frees her, he gives up his revenge.
            - text: cook
              does: $(peril.habit). She gives $daughter double helpings, but cannot look at her. Of that night, she says only, "We took the watch its soup, and I left all in order."
            - text: daughter
              does: is ten, and does everyone's chores. She believes that she killed her father, and hides from his ghost. She asks the party how long ten minutes is.
        - text: lifeline
          prefer: far refuge, level refuge
          use: lifeline
          scenes:
            - text: mate
              does: $(peril.habit). His pockets hide stolen rings. He says, "The work never stopped while I was there." Shown that $ghost handed him the watch, he blames the cook.
            - text: ghost
              does: is the ghost. He comes every hour, holds out his hand for the badge, and murmurs his only words, "Who had the watch?" Whoever is at the work must $<save/resist> or leave off for a round. Nothing can touch him.
        - text: remedy
          prefer: lower, far refuge
          use: remedy
          scenes:
            - text: clerk
              does: $(peril.habit). She says, "I found no man or woman at the work." The badge is in her pocket, its cord shortened for a child. She yields it to anyone who swears to shield $daughter.
        - text: tryst
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: sweetheart
              does: $(peril.caught). The cook's lover, he slipped in yesterday. Once freed, he admits to meeting her that night. "She had left the little one minding something."
        - text: hoard
          tags: optional
          prefer: lower, far lifeline
          scenes:
            - text: pay box
              seen: A pay box is wedged in a gap, with its hasp forced.
              does: $Mate hid it. It holds $fee, and a note to him from $ghost that he dared not show. "Thanks for taking my watch. If I am caught, free me first, for I know how to end it."
      secrets:
        - text: That the watchman did not desert
          leads:
            - text: A leaf from the watch book
              tags: paper
              paper: Midnight. All well. I believe I see how it can be ended, and it should not wait for morning. Have handed over properly, badge and all, to a friend who owes me a turn. If my girl comes with the soup, she is to have mine.
              signed: $ghost
              does: It shows that $ghost handed over the watch. Everyone knows that his only friend was $mate.
            - text: What one of the freed remembers
              tags: talk
              in: refuge
              does: '"I saw the watchman go by at midnight with his tool bag, and I could still hear $(peril.sound). So somebody else had the watch. I have never liked to say."'
            - text: chalk arrows
              tags: trace
              seen: Chalk arrows point inward, each with a time beside it.
              does: They are signed by $ghost, and lead to $(goal.room). The last is marked one o'clock, but the work went on until four. So somebody else was doing it.
        - text: Who had the watch last
          leads:
            - text: The order of freeing
              tags: paper
              paper: At supper, twenty-one. Taken in $(refuge.mark), sixteen, to be freed youngest first, beginning with the lad of nineteen. Out of the room and unharmed, three, being myself, the cook and one man. Deserted, one, to be left till last. That accounts for everybody.
              signed: $clerk
              does: It accounts for only twenty of the twenty-one. The youngest listed is nineteen, so the clerk has left out the child.
            - text: A slip of the tongue
              tags: talk
              in: lifeline
              does: '$Mate mutters, "An hour of this finishes me. To keep it up for three, at that age..." He means the child, but will not say so.'
            - text: little apron
              tags: trace
              seen: A little apron has been stuffed into a crack.
              does: It fits $daughter. On the bib is scrawled COOK SAID TEN MINITS, with eighteen tens ticked off below. She kept the watch for three hours.

    - text: ghost twice taken
      plot: ghost
      title: [Three Confessions, She Walks to the $(heart.name), The Short Straw, A Comfort to $town]
      not-with: [ink]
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
      victims: [a $mourner, a sightseer who followed the ghost, the dead woman's aunt, a client of the doctor's]
      page:
        - heading: Three who think they killed her
          text: The rival
          says: Weeks ago, $rival wanted the post of $ghost the $(ghost.job), and sent her on a false errand to $vigil. There $(peril.it) caught her.
        - text: The brother
          says: Her brother, $brother, found her. He wanted their house to himself, and left her there.
        - text: The neighbour
          says: $Neighbour, her neighbour, promised her the remedy from $remedy. He used it on his own son instead.
        - heading: The one who did
          text: The murder
          says: That night a burglar freed her. She told him about all three, and led him to $heart to end $(peril.it). He wanted $prize, so he hid it and had her caught again. She died there.
        - text: The blackmail
          says: He is back as $medium, a sham medium. He claims that her spirit has accused the three, who pay for his silence. But the real ghost follows him, so he lurks in $goal. He hopes that a sacrifice will lay her, and has told the three to draw straws.
        - heading: Laying the ghost
          text: The task
          says: Every third hour she silently retraces her last walk, from $(vigil.room) to $(heart.room), then goes to her killer. She rests once all three know that she got free. The party must show them proof, or bring them to the end of her walk.
        - text: His offer
          says: Cornered, the doctor offers $prize and $reward for a day's start. If he is refused, a letter left in $town will expose the three. The brother would welcome that, but it would ruin the other two.
      clock-heading: The straws
      clock:
        - text: At dusk
          says: The three draw straws in $(goal.room). $Medium rigs the draw against $neighbour, who has no money left to pay him.
        - text: At midnight
          says: $Neighbour gives himself to $(peril.it) in $(vigil.room). Two $(plural mourner) move to $(remedy.room), to keep the remedy from any rescuer.
        - text: Next evening
          says: The ghost still walks, so $brother gives himself to $(peril.it) in $(vigil.room) too. $Rival flees to $(entrance.room), and will tell everything in return for protection.
        - text: On the fourth day
          says: $Medium gives up, strips $(goal.room), and takes $prize away by night. Soon $(peril.price).
      handout:
        - text: A black-edged card
          paper: THE DEPARTED HAVE NO SECRETS FROM ME. Newly arrived in $town, where I never set foot before, I have been honoured with the confidence of the late $ghost. She speaks to me nightly. Steady persons are wanted to keep her from being FOLLOWED, which distresses her. I pay $fee. Enquire in $(goal.mark).
          signed: $medium
      hooks:
        - $Medium, who claims to hear the dead, offers $fee to keep sightseers from following a ghost, until he has laid her.
        - A small boy says that his father, $neighbour, has given away his tools and gone into $site. He offers his dog to anyone who brings him back.
      rumours:
        - Three people in $town have been selling their furniture, ever since the doctor had a word with each.
        - The ghost in $site does not look wronged. For the first half of her walk, she is smiling.
      wandering:
        - The ghost of $ghost, on her way to $(heart.room). She has somebody unseen by the arm, and talks up to them, soundlessly, as if to a very tall friend.
        - 2 $(plural mourner), scrubbing chalk off the walls. The doctor has not told them why.
        - $Rival, following the ghost at a distance. Like the other two, she has never dared go as far as $(heart.room).
      beats:
        - text: goal
          prize: in a padded case, which $medium says holds holy oil
          scenes:
            - text: medium
              tags: fights
              does: $(peril.habit). He is very gentle, and a head taller than anyone. When the ghost comes and stares up at him, he claims to pass on her words, although her lips do not move.
            - text: mourner
              tags: fights
              does: $(peril.habits). They have hung the room with black for the draw. Everything else is packed, in case the doctor has to leave quickly.
        - text: vigil
          prefer: early, upper, large
          scenes:
            - text: wreath
              seen: A wreath is tied up here, with no body near it.
              does: $Ghost was first caught here. Her ghost starts each walk by thanking somebody unseen, and reaching high to pin something to his hat. The doctor says that this is Death, who carried off her body.
            - text: brother
              does: $(peril.habit). He is too short to be the ghost's unseen companion. He confesses to everyone, and hopes to draw the fatal straw.
            - text: rival
              does: $(peril.habit). She has the dead woman's post, and would pay $pittance to have the draw rigged in her favour.
        - text: remedy
          prefer: far vigil, upper
          use: remedy
          scenes:
            - text: neighbour
              does: $(peril.habit). He is small and round, and has already made his will. He would rather die than have his son learn that $ghost was abandoned for the boy's sake.
        - text: heart
          prefer: lower, far vigil, far goal
          scenes:
            - text: work shawl
              seen: A work shawl is knotted beside $(peril.remains).
              does: This was $ghost. That she died here proves that somebody freed her. Her ghost shows an unseen companion where $prize lay, waits for him to end $(peril.it), and slowly stops smiling.
        - text: cell
          tags: optional
          prefer: lower, dead-end
          scenes:
            - text: usher
              does: $(peril.caught). She was the doctor's servant until yesterday, when she asked how he knew his way about. Freed, she tells which inn holds his letter about the three.
        - text: lair
          tags: optional
          prefer: lower, near goal
          scenes:
            - text: long bedroll
              seen: A very long bedroll is strapped up with a housebreaker's tools.
              does: It is the doctor's. Inside are three equal straws, a thumb blade for shortening one, and a list of what each victim has paid. Below the list he has written, "She thanked me."
      secrets:
        - text: That the dead woman got free
          leads:
            - text: A note for three people
              tags: paper
              paper: To whichever of you finds this. I am out, no thanks to you. A stranger did it. I have told him exactly what I think of you all, and feel better. We are going to $(heart.mark) to put an end to this. I shall be cross until about midwinter, and then we will say no more.
              signed: $ghost
              does: It proves that she got free, and would convince all three.
            - text: The neighbour's second visit
              tags: talk
              in: remedy
              does: '"I did come back for her, at dawn. She was gone, and somebody else had used the remedy. The doctor says that guilt makes us imagine things."'
            - text: chalk message
              tags: trace
              seen: A chalk message has been scrubbed, but not well.
              does: It reads FREE AGAIN, GONE ON WITH A FRIEND, in the dead woman's writing. Her brother would know the hand, and take it as proof that she got free.
        - text: Who walked with her
          leads:
            - text: An innkeeper's bill
              tags: paper
              paper: To one night, in the week that the trouble began at $site, bed not slept in. To a stool for the end of the bed, the gentleman being so tall. To getting chalk off a sleeve. Left without paying. I knew you at once, Doctor, beard or no beard. Kindly settle.
              does: It shows that the doctor was in $town when she died, although he claims to be a newcomer.
            - text: What the doctor knew
              tags: talk
              in: vigil
              does: The brother says, "The doctor knew my last words to her, which nobody else heard. Yet her ghost never makes a sound." So she must have told him while she was alive.
            - text: dented hat
              tags: trace
              seen: A dented hat is snagged overhead, where only a very tall wearer could have lost it.
              does: It fits $medium, and has his initials. The dead woman's brooch is pinned to the band. Her brother saw her wearing it after she was caught, so she met the doctor later still.
