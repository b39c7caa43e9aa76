# These have no peril. The theme's history, boss and two factions are dealt into them, and the boss's token lies behind
# the theme's mechanism. `prizes` says where each faction's prize is: with the boss, with the rival, or loose.
dungeon-plots:
  add:
    - text: ruler of hostages
      plot: ruler
      tags: ruled
      prizes: boss, loose
      pitch:
        - $Boss rules by keeping what others cannot bear to lose.
        - Nobody near $town dares to be the first to move.
        - All that it would take is $token, and a way to get at it.
      page:
        - heading: How things stand
          text: The pledge
          says: $Boss holds $first-prize against the good behaviour of $first, who dare not move while it is there.
        - text: The one weapon
          says: Both sides want $token, and neither knows that the device in $lever opens its hiding place in $vault. $First-leader would strike tomorrow. $Second-leader would only threaten to, and be paid by $boss for ever.
        - text: If helped
          says: $First join the attack, once their pledge is safe. $Second pay the party $fee.
        - text: If crossed
          says: $First-leader warns $boss, to save the pledge. $Second-leader has the device in $(lever.room) watched day and night.
        - text: Afterwards
          says: If $boss is killed or driven out, whatever was taken goes home, and the stronger side keeps the place. Beaten and spared, $boss gives back all that was taken, in return for $token.
        - text: The one weapon
          tags: alone
          says: Nobody can get at $token without working the device in $lever, and $boss listens for that.
      clock:
        - text: After two hours
          says: $Second-leader posts two followers in $(lever.room), who charge $pittance to touch anything.
        - text: After six hours
          says: $Boss calls in the pledge. $First leave $(first-seat.room), and stand guard over $(vault.room) against their will.
        - text: After two hours
          tags: alone
          says: $Boss grows uneasy, and visits $(vault.room) at every second wandering check.
        - text: After six hours
          tags: alone
          says: $Boss has the device in $(lever.room) broken. Mending it takes an hour, and is loud.
    - text: ruler of a feud
      plot: ruler
      tags: ruled
      prizes: rival, rival
      pitch:
        - In one room lies $token; the way to it is worked from another.
        - $Boss is safe until somebody puts the two together.
        - $Town has waited a long time for somebody who can add.
      clock-heading: As the feud goes on
      page:
        - heading: The feud
          text: A double theft
          says: $Boss had each side's treasure stolen, and hidden among the other's rooms. Neither knows that it has it. Each is wrapped in a cloth with the mark of $boss, which proves the trick to anyone who is shown it.
        - text: Why it was done
          says: Between them they could get at $token. $First know of the device in $lever, and $second of the hiding place in $vault. Each tells its half to whoever brings back its treasure.
        - text: What each would do with it
          says: $First-leader wants $boss gone and the place left empty. $Second-leader wants the place. Shown the trick, they work together until the moment that $boss falls.
        - text: If crossed
          says: Either side takes the party for the other's hirelings, and puts $pittance on each head.
        - text: Afterwards
          says: With $boss gone, whatever was taken goes home. The feud ends if the trick was shown, and otherwise spills into $town. Beaten and spared, $boss will trade the hoard for $token, and leave.
        - text: Out of reach
          tags: alone
          says: $Boss has shut $token away in $vault, and trusts that no visitor will think of going to $lever first.
      clock:
        - text: After three hours
          says: $First raid $(second-seat.room). From then on, wanderers of both sides are wounded and strike first.
        - text: After eight hours
          says: $Second burn out $(first-seat.room), and the survivors shelter in $(entrance.room).
        - text: After three hours
          tags: alone
          says: $Boss sets an alarm of pots and wire in $(lever.room).
        - text: After eight hours
          tags: alone
          says: $Boss has $(vault.room) heaped with rubble, which takes an hour to clear.
    - text: ruler with an heir
      plot: ruler
      tags: ruled
      prizes: loose, boss
      pitch:
        - There is a price on $token, and the buyer is $boss.
        - The terms are the best that anyone near $town has heard of.
        - Whoever fetches it should count their friends on the way back.
      clock-heading: The bargain ripens
      page:
        - heading: The secret bargain
          text: Bought
          says: $Boss has promised $second-prize to $second-leader, in return for $token and the head of $first-leader. The rank and file of $second have not been told.
        - text: Why it is not done yet
          says: $Second-leader knows that $token is in $vault, but not how to get at it. $First-leader knows of the device in $lever, but not what it opens. Each will offer the party $fee for the other half.
        - text: If the bargain comes out
          says: Half of $second go over to $first. If it does not, $second-leader is the party's best friend until $token is in sight.
        - text: Afterwards
          says: Once $boss falls, whatever was taken goes home, and whoever then holds $token rules here. If $boss is given it instead, the party is paid $fee, and the plan goes on.
        - text: A bargain
          tags: alone
          says: $Boss cannot touch $token, and offers $fee to have it fetched from $vault and dropped down a well. The fetcher is not meant to leave.
      clock:
        - text: After an hour
          says: $Second-leader invites $first-leader to talks in $(vault.room).
        - text: After five hours
          says: $First-leader is seized, and held in $(goal.room). The rest of $first bar themselves into $(first-seat.room).
        - text: After an hour
          tags: alone
          says: $Boss hires a thief from $town, who is found puzzling over $(vault.room).
        - text: After five hours
          tags: alone
          says: The thief finds $(lever.room), and offers the party halves.
