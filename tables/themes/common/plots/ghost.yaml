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
          armour: none
          morale: 10
          trick: Whoever he hits is roped to his belt, and goes where he goes until it is cut. He makes for $(goal.room), to leave them there.
      knows: clerk
      victims: [a pedlar who came for shelter, a travelling ghost-layer, a looter from the next valley, a tramp]
      page:
        - heading: The night the work stopped
          text: The watch
          says: $Town has shut out the $workers while $(peril.it) lasts. They shelter in $refuge, which is safe only while somebody works in $lifeline. Whoever has this watch wears a badge.
        - text: The ghost
          says: Weeks ago, the work stopped and sixteen sleepers were caught. $Ghost, the watchman, was found in $goal, called a deserter, and left there to die. Now his ghost frightens people off the watch.
        - heading: What really happened
          text: Midnight
          says: $Ghost handed the watch to his friend $mate, and went to end $(peril.it).
        - text: One o'clock
          says: $Mate passed it to $cook, the cook, and went thieving. She had a lover to meet, and left it "for ten minutes" with $daughter, the watchman's ten-year-old.
        - text: Four o'clock
          says: The child's strength gave out. $Clerk, the clerk, found her, pocketed the badge, and let the father take the blame.
        - heading: Laying the ghost
          text: The badge
          says: The party must get the badge to the ghost. Holding it, he can speak. He rests once he hears the true story, and begs that his daughter never be named. But $widow, his widow, wants him publicly cleared, and that takes a culprit.
        - text: The culprit
          says: The party can name the child, leave him a deserter, or get the friend, cook or clerk to take all the blame. Any of those three will, if shown two leads and told what the ghost begs.
        - text: The revenge
          says: $Elder, the eldest hand, attacks whoever is named, to give them to $(peril.it). He relents only once it is ended, which frees his wife.
        - text: The short cut
          says: Ending $(peril.it) does not lay the ghost. Everyone goes home, and the clerk burns the badge that night, if she still has it. The ghost then haunts his daughter for life.
      clock-heading: The party comes at noon
      clock:
        - text: That afternoon
          says: Nobody will relieve $mate in $(lifeline.room). He offers the party $pittance to face the ghost for him until dusk.
        - text: Dusk
          says: $Elder guesses that whoever has the badge is the culprit. He searches everyone in $(refuge.room), guests too. The clerk hears of it, and stays in $(remedy.room).
        - text: Midnight
          says: $Daughter knows from her chores how to slip past every creature. She goes alone to $(goal.room), to say sorry to her father's remains, and is caught just inside.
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
        - $Daughter, with a load too big for her, on an errand. She will not go near $(lifeline.room).
        - Two $workers, each trying to pay the other to take the next watch.
      beats:
        - text: entrance
          scenes:
            - text: widow
              does: is the watchman's widow. She brings bread this far every day, for the people who left her husband to die. She asks the party to see whether $daughter, her daughter, is eating.
        - text: goal
          scenes:
            - text: tool bag
              seen: A tool bag is strapped up beside $(peril.remains).
              does: The remains are those of $ghost. He died sooner than other captives, being so near $prize. He has no badge. A deserter would have packed food, but the bag holds only tools and a child's drawing.
        - text: refuge
          prefer: early, large, upper
          use: refuge
          scenes:
            - text: elder
              tags: fights
              does: is the eldest hand, and never leaves his wife for long. She $(peril.held). The sleepers were freed youngest first, over many days, and the remedy reached her too late. Only ending $(peril.it) will free her.
            - text: cook
              does: is the cook. She gives $daughter double helpings, but cannot look at her. Of that night, she says only, "We took the watch its soup, and I left all in order."
            - text: daughter
              does: is ten, and does everyone's chores. She believes that she killed her father, and hides from his ghost. She asks the party how long ten minutes is.
            - text: fourteen others
              seen: Fourteen others are resting, or arguing about whose watch is next.
              does: The fourteen were caught that night with $elder and his wife, and freed by the clerk. All were asleep by one. They will watch a fight, but not join it.
        - text: lifeline
          prefer: far refuge, level refuge
          use: lifeline
          scenes:
            - text: mate
              does: $(peril.habit). He has the watch, and his pockets hide stolen rings. He says, "The work never stopped while I was there." Shown that $ghost handed him the watch, he blames the cook.
            - text: ghost
              does: is the ghost. He comes hourly, holds out his hand for the badge, and asks, "Who had the watch?" Without it he can say nothing else. Whoever is at the work must $<save/resist> or leave off for a round. Nothing harms him.
        - text: remedy
          prefer: upper, near refuge
          use: remedy
          scenes:
            - text: clerk
              does: $(peril.habit). The clerk, she comes here to avoid questions. She says, "I found no man or woman at the work." The badge is in her pocket, its cord shortened for a child. She yields it to anyone who swears to shield $daughter.
        - text: tryst
          tags: optional
          prefer: aside, dead-end
          scenes:
            - text: sweetheart
              does: $(peril.caught). He is the cook's lover from $town, caught within the hour. Once freed, he admits to meeting her that night. "She had left the little one minding something."
        - text: hoard
          tags: optional
          prefer: aside, lower, far lifeline
          scenes:
            - text: pay box
              seen: A pay box is wedged in a gap, with its hasp forced.
              does: $Mate robbed the box when he should have been on watch, and hid it here. It still holds $fee in wages. The packet marked for $ghost is the only one that he has not opened.
      secrets:
        - text: That the watchman did not desert
          leads:
            - text: A leaf from the watch book
              tags: paper
              in: lifeline
              spot: under the watch book's cover, where $mate hid it
              paper: Midnight. All well. I believe I see how it can be ended, and it should not wait for morning. Have handed over properly, badge and all, to $mate, who owes me a turn. If I am caught, free me first. If my girl comes with the soup, she is to have mine.
              signed: $ghost
              does: It proves that $ghost handed the watch to $mate.
            - text: What one of the freed remembers
              tags: talk
              in: refuge
              does: '"I saw the watchman go by at midnight with his tool bag, and I could still hear $(peril.sound). So somebody else had the watch. I have never liked to say."'
            - text: chalk note
              tags: trace
              seen: A chalk note on the wall is signed and dated.
              does: $Ghost wrote it on the night that he was caught. It reads ONE O'CLOCK. TOOK A WRONG TURN. GOING ON TO END IT. The work did not stop until four, so somebody else had the watch.
        - text: Who had the watch last
          leads:
            - text: The order of freeing
              tags: paper
              in: remedy
              spot: in the clerk's day book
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
              does: $Daughter hid her apron here, where she thought that nobody would look. On the bib is scrawled COOK SAID TEN MINITS, with eighteen tens ticked off below. She kept the watch for three hours.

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
          armour: none
          morale: 6
          role: guard
          trick: When their master is hit, one beside him may swirl a cloak and take the blow, once each. None will come within reach of the ghost.
      knows: neighbour
      victims: [a $mourner, a sightseer who followed the ghost, a pedlar of charms, a relic hunter from the coast]
      page:
        - heading: Three who think they killed her
          text: The rival
          says: Weeks ago, $rival wanted the post of $ghost the $(ghost.job), and sent her on a false errand to $vigil. There $(peril.it) caught her.
        - text: The brother
          says: $Brother found her, and left her there, to get their house.
        - text: The neighbour
          says: $Neighbour promised her the remedy from $remedy, but saved his own son first.
        - heading: The one who did
          text: The murder
          says: That night a burglar freed her. She told him about all three, and led him to $heart to end $(peril.it). He wanted $prize, so he had her caught again. She died there.
        - text: The blackmail
          says: He is back in $goal as $medium, a sham medium. He says that her spirit accuses the three, who pay for his silence. But her real ghost haunts him. Hoping that a sacrifice will lay her, he has told them to draw straws.
        - heading: What would let her rest
          text: Her walk
          says: Every third hour she walks silently from $(vigil.room) to $(heart.room), then to her killer. She rests only when all three know that she got free. Ending $(peril.it), or killing him, is not enough.
        - text: Convincing them
          says: Her own writing convinces all three. So do her remains, but they dare go there only with an armed guard. Once convinced, they denounce the doctor.
        - text: His offer
          says: Accused, he offers $prize and the $reward in his trunk for a day's start. Refused, he fights, with his $(plural mourner).
        - text: His letter
          says: If he is killed, seized or robbed, a letter left in $town exposes the three. Unless they can prove that she got free, they hang for her murder. Even then, they are shunned.
        - text: His servant
          says: $Usher, in $cell, knows where to get the letter back.
      clock-heading: The straws, from the day that the party arrives
      clock:
        - text: At dusk
          says: The three draw straws in $(goal.room). $Medium rigs the draw against $neighbour, who has no money left to pay him.
        - text: At midnight
          says: $Neighbour gives himself to $(peril.it) in $(vigil.room). Two $(plural mourner) move to $(remedy.room), to keep the remedy from any rescuer.
        - text: The second evening
          says: The ghost still walks, so $brother gives himself to $(peril.it) in $(vigil.room) too. $Rival flees to $(entrance.room), and will tell everything in return for protection.
        - text: The fourth night
          says: $Medium gives up, strips $(goal.room), and takes $prize away. Soon $(peril.price).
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
              does: are hanging the room with black for the draw. They know nothing of the murder, and would rather not.
            - text: long trunk
              seen: A long trunk is packed and strapped.
              does: The doctor is ready to leave quickly. The trunk holds $reward, all of it blackmail paid by the three, who will want it back.
        - text: vigil
          prefer: early, upper, large
          scenes:
            - text: wreath
              seen: A wreath is tied up here, with no body near it.
              does: $Ghost was first caught here. Her ghost starts each walk by thanking somebody unseen, and reaching high to pin something to his hat. The doctor says that this is Death, who carried off her body.
            - text: brother
              does: is the dead woman's brother, and is too short to be the ghost's unseen companion. He confesses to everyone, and hopes to draw the fatal straw.
            - text: rival
              does: has the dead woman's post, and means to live to enjoy it. She would pay $pittance to have the draw rigged in her favour.
        - text: remedy
          prefer: far vigil, upper
          use: remedy
          scenes:
            - text: neighbour
              does: $(peril.habit). He is small and round, and has already made his will. He would rather die than have his son learn that $ghost was abandoned for the boy's sake.
        - text: heart
          prefer: aside, lower, far vigil, far goal
          scenes:
            - text: work shawl
              seen: A work shawl is knotted beside $(peril.remains).
              does: The remains are those of $ghost, whose name is on the shawl. That she died here proves that somebody freed her. Her ghost shows an unseen companion where $prize lay, waits for him to end $(peril.it), and slowly stops smiling.
        - text: cell
          tags: optional
          prefer: aside, lower, dead-end
          scenes:
            - text: usher
              does: $(peril.caught). She is the doctor's servant. She asked how he knew his way about, and within the hour he had her caught. Freed, she says that the ostler in $town holds his letter, and will give it to her.
        - text: lair
          tags: optional
          prefer: aside, near goal
          scenes:
            - text: long bedroll
              seen: A very long bedroll is strapped up with a housebreaker's tools.
              does: The bedroll is the doctor's. Inside are three equal straws, a thumb blade for shortening one, and a list of what each victim has paid. Below the list he has written, "She thanked me."
      secrets:
        - text: That the dead woman got free
          leads:
            - text: A note for three people
              tags: paper
              in: goal
              spot: in the doctor's trunk, for he took it from where she left it
              paper: To whichever of you finds this. I am out, no thanks to you. A stranger did it. I have told him exactly what I think of you all, and feel better. We are going to $(heart.mark) to put an end to this. I shall be cross until about midwinter, and then we will say no more.
              signed: $ghost
              does: It proves that she got free, and would convince all three.
            - text: The neighbour's second visit
              tags: talk
              in: remedy
              does: '$Neighbour says, "I did come back for her, at dawn. She was gone, and somebody else had used the remedy. The doctor says that guilt makes us imagine things."'
            - text: chalk message
              tags: trace
              seen: A chalk message has been scrubbed, but not well.
              does: The message reads FREE AGAIN, GONE ON WITH A FRIEND. $Ghost chalked several that night, and the $(plural mourner) have scrubbed out the rest. All three would know her writing.
        - text: Who walked with her
          leads:
            - text: An innkeeper's bill
              tags: paper
              spot: screwed into a ball, where the doctor threw it
              paper: To one night, in the week that the trouble began at $site, bed not slept in. To a stool for the end of the bed, the gentleman being so tall. To getting chalk off a sleeve. Left without paying. I knew you at once, Doctor, beard or no beard. Kindly settle.
              does: It shows that the doctor was in $town when she died, although he claims to be a newcomer.
            - text: What the doctor knew
              tags: talk
              in: vigil
              does: The brother says, "The doctor knew my last words to her, which nobody else heard. Yet her ghost never makes a sound." So she must have told him while she was alive.
            - text: dented hat
              tags: trace
              seen: A dented hat is snagged overhead, where only a very tall wearer could have lost it.
              does: The hat fits $medium, and has his initials. The dead woman's brooch is pinned to the band. Her brother saw her wearing it after she was caught, so she met the doctor later still.
