dungeon-plots:
  add:
    - text: ghost of the watch
      plot: ghost
      title: ["Who Had the Watch?", The Deserter of the $(lifeline.name), Twenty-One at Supper, No Stone in $town]
      pitch:
        - Sixteen $workers went to sleep, trusting one man to stay at his post.
        - Weeks dead, $ghost still turns up for the watch.
        - His widow wants it all brought out, whoever it hurts.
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
          says: $Town will hang any $worker who leaves while $(peril.it) lasts. They shelter in $refuge, which is safe only while a watchman works in $lifeline. The watchman's badge is missing.
        - text: The ghost
          says: Weeks ago, the work stopped and sixteen sleepers were caught. $Ghost, that night's watchman, was found caught in $(goal.room), called a deserter, and left to die. Now he haunts the watch.
        - heading: What really happened
          text: Midnight
          says: $Ghost handed the watch to his friend $mate, and went to end $(peril.it).
        - text: One o'clock
          says: $Mate passed it to $cook, the cook, and went thieving. She had a lover waiting, and left it "for ten minutes" with $daughter, the watchman's ten-year-old.
        - text: Four o'clock
          says: The child's strength failed. $Clerk, the clerk, found her, pocketed the badge, and let the father be blamed.
        - heading: Laying the ghost
          text: The badge
          says: Given the badge, he can speak. Only hearing the true story lays him. He begs that his daughter never be named. But clearing him means naming a culprit before everyone in $(refuge.room).
        - text: The culprit
          says: The friend, cook or clerk will take the blame, if shown the watch book's missing leaf and told what he begs. $Elder, the eldest hand, attacks whoever is named, unless $(peril.it) has been ended.
        - text: If the party is caught
          says: The clerk frees them two hours later, for a night on watch.
        - text: Afterwards
          says: Name the child, and her mother never forgives the party. Name an adult, and that one is banished, but the family prospers. Name nobody, and mother and child go to the poorhouse. Unless laid, the ghost haunts his daughter for life.
      whose: This is the widows' fund of the $workers, which pays nothing for a deserter. If $ghost is cleared, his widow gets half, and the party is voted the rest.
      clock-heading: The party comes at noon
      clock:
        - text: That afternoon
          says: Nobody will relieve $mate in $(lifeline.room). He offers the party $pittance to face the ghost for him until dusk.
        - text: Dusk
          says: The party's questions make $elder suspect that the culprit kept the badge. He searches everyone in $(refuge.room), guests too. The clerk hears of it, and stays in $(remedy.room).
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
              does: is the watchman's widow, and brings bread this far daily. If she went farther, $town would not let her back. She asks the party to clear him, and to see whether $daughter is eating. Refused, she offers her wedding ring.
        - text: goal
          scenes:
            - text: tool bag
              seen: A tool bag is strapped up beside $(peril.remains).
              does: The remains are those of $ghost. He died sooner than other captives, being so near $prize. He has no badge. A deserter would have packed food, but the bag holds only tools and a child's drawing.
        - text: refuge
          prefer: early, large, upper
          use: refuge
          scenes:
            - text: daughter
              does: is ten, and does everyone's chores. She believes that she killed her father, and hides from his ghost. She asks the party how long ten minutes is.
            - text: cook
              does: is the cook. She gives $daughter double helpings, but cannot look at her. Of that night, she says only, "We took the watch its soup, and I left all in order."
            - text: elder
              does: is the eldest hand. His wife $(peril.held). The clerk took days to find the remedy, too late for her. Unless $(peril.it) is ended, she dies this month.
        - text: lifeline
          prefer: far refuge, level refuge, upper
          use: lifeline
          scenes:
            - text: mate
              does: $(peril.habit). He has the watch, and says, "The work never stopped while I was there." Faced with the missing leaf, he blames the cook.
            - text: ghost
              does: is the ghost. He comes hourly, holds out his hand for the badge, and asks, "Who had the watch?" Without it he can say nothing else. Whoever is at the work must $<save/resist> or refuse ever to take another watch. Nothing harms him.
        - text: remedy
          prefer: near refuge, level refuge
          use: remedy
          scenes:
            - text: clerk
              does: $(peril.habit). She is the clerk, and says, "I found no man or woman at the work." She yields the badge only to someone who has worked out who wore it last, and swears secrecy.
        - text: tryst
          tags: optional
          prefer: aside, upper
          scenes:
            - text: sweetheart
              does: $(peril.caught). He is the cook's lover, and has only just been caught, sneaking in to elope. Freed, and promised that she will not be named, he talks. "She had left the little one minding something."
        - text: cache
          tags: optional
          prefer: aside, far refuge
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
              spot: in the boot of $mate, who cannot bear to destroy his friend's last words
              form: torn
              paper: Midnight. All well. I believe I see how it can be ended, and it should not wait for morning. Have handed over properly, badge and all, to $mate, who owes me a turn. If I am caught, free me first. If my girl comes with the soup, she is to have mine.
              signed: $ghost
              does: It proves that $ghost handed over the watch. $Mate gives it up only to someone who works three hours of his watch, or can prove him a thief.
            - text: What one of the freed remembers
              tags: talk
              in: refuge
              seen: Fourteen more people are arguing about whose watch is next.
              does: 'The clerk freed these fourteen. One is $master, whom nobody obeys now. Another says, "The watchman fetched his tools at midnight, and I could still hear $(peril.sound). So who was working?"'
            - text: chalk note
              tags: trace
              near: goal
              seen: A chalk note on the wall is signed and dated.
              does: $Ghost wrote it that night. It reads GONE TO END IT. WATCH HANDED OVER, SEE THE BOOK. The watch book has since lost that leaf, and $mate was the first to handle it.
        - text: Who had the watch last
          leads:
            - text: The clerk's head count
              tags: paper
              in: remedy
              spot: in the clerk's pocket, with the badge
              form: ledger
              paper: At supper, twenty-one. Taken in $(refuge.mark), sixteen, the youngest being the lad of nineteen. Out of the room and unharmed, three, being myself, the cook and one man. Deserted, one, to be left where he is. That accounts for everybody.
              signed: $clerk
              does: She shows it only if $elder orders her to. It counts only twenty of the twenty-one, and leaves out the child.
            - text: A slip of the tongue
              tags: talk
              in: lifeline
              does: '$Mate mutters, "This is hard enough for a grown man. Three hours of it, at that age..." He means the child, but will not say so.'
            - text: little apron
              tags: trace
              in: refuge
              seen: A girl wears her little apron inside out.
              does: On the hidden side is scrawled COOK SAID TEN MINITS, with eighteen tens ticked off. $Daughter shows it only to someone who brings the drawing from her father's bag, in $(goal.room).

    - text: ghost twice taken
      plot: ghost
      title: [Three Confessions, She Walks to the $(heart.name), The Short Straw, A Comfort to $town]
      pitch:
        - Every third hour, the late $ghost takes the same walk.
        - Three people from $town are paying a medium not to say why.
        - Now he has told them to draw straws.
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
          says: That night a burglar freed her. She told him everything, and led him to $heart to end $(peril.it). He wanted $prize, so he had her caught again. She died there.
        - text: The blackmail
          says: He is back in $goal as $medium, a sham medium, and the three pay for his silence. But her ghost haunts him. Hoping that a sacrifice will lay her, he has told them to draw straws.
        - heading: What would let her rest
          text: Her walk
          says: Every third hour she walks silently from $(vigil.room) to $(heart.room), then to her killer. She rests only when all three know that she got free.
        - text: Convincing them
          says: Show them her note, from his trunk. Or take them to her remains, under armed guard.
        - text: His offer
          says: Accused, he offers $prize and half his $hoard for a day's start. Refused, he fights. If he is killed, seized or robbed, a letter left in $town exposes the three.
        - text: If the party is caught
          says: His $(plural mourner) free them two hours later, once each has told him a secret.
        - text: Afterwards
          says: If his letter is read, the three hang, unless they can prove that she got free. Even then, they are shunned. If he is arrested, he hangs. If he gets away, he starts again in another town.
      whose: This is the doctor's blackmail. The three paid $reward of it, and want that back. The rest came from $master, who then fled the country.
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
          form: notice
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
        - The small son of $neighbour, with a dog, looking for his father. Sent home, he follows the party.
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
              does: The trunk is locked, and the doctor has the key. While the ghost is here, for $<a turn> every third hour, he and his $(plural mourner) watch nothing but her.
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
          prefer: far vigil, level vigil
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
        - text: doors
          around: goal
          scenes:
            - text: mourner
              tags: fights
              does:
                - keep the way to $(goal.room). They admit anyone with the doctor's card, or $pittance for a sitting. They scatter when the ghost comes by.
                - announce each caller to the doctor in $(goal.room), and ask for weapons to be left here. They hide their faces when the ghost comes by.
        - text: cell
          tags: optional
          prefer: aside, near goal, level goal
          scenes:
            - text: usher
              does: $(peril.caught). She is the doctor's servant. He has just had her caught, for asking how he knew his way about. Freed and escorted out, she fetches his letter back from the ostler.
        - text: lair
          tags: optional
          prefer: aside, near goal, level goal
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
              spot: in the doctor's locked trunk
              paper: To whichever of you finds this. I am out, no thanks to you. A stranger did it. I have told him exactly what I think of you all, and feel better. We are going to $(heart.mark) to put an end to this. I shall be cross until about midwinter, and then we will say no more.
              signed: $ghost
              does: It proves that she got free, and would convince all three. The doctor keeps it to forge spirit messages in her writing.
            - text: The neighbour's second visit
              tags: talk
              in: remedy
              does: '$Neighbour says, "I did come back for her, at dawn. She was gone, and somebody else had used the remedy. The doctor says that guilt makes us imagine things."'
            - text: chalk message
              tags: trace
              near: vigil
              seen: A chalk message has been scrubbed, but not well.
              does: $Ghost chalked it that night. All that is left is HAVE LEFT YOU THREE A NOTE, too smeared to convince anyone. The $(plural mourner) scrubbed it, and know that the doctor keeps a note in his trunk.
        - text: Who walked with her
          leads:
            - text: An innkeeper's bill
              tags: paper
              near: goal
              spot: screwed into a ball, where the doctor threw it
              form: ledger
              paper: To one night, in the week that the trouble began at $site, bed not slept in. To a stool for the end of the bed, the gentleman being so tall. To getting chalk off a sleeve. Left without paying. I knew you at once, Doctor, beard or no beard. Kindly settle.
              does: It suggests that the doctor was in $town when she was caught. He says that the innkeeper has the wrong man.
            - text: What the doctor knew
              tags: talk
              in: vigil
              does: The brother says, "The doctor knew my last words to her, which nobody else heard. Yet her ghost never makes a sound." So she must have told him while she was alive.
            - text: dented hat
              tags: trace
              near: heart
              seen: A dented hat is snagged overhead, where only a very tall wearer could have lost it.
              does: The hat fits $medium, who denies owning it. Its band has two pinholes, where the dead woman pinned her brooch in thanks. That brooch is now in his trunk, and her brother would know it.
