# What anyone can see of a suspect, what a witness might notice of it in the dark, and what it leaves behind.
case-traits:
  - text: Scent
    values:
      - text: cloves
        is: smells of cloves
        is-not: does not smell of cloves
        noticed: [There was a gust like a baked ham., I thought of the dentist. Oil of cloves.]
        not-noticed: ["Cloves make me sneeze at ten paces, and I never so much as twitched."]
        found: ["Somebody had spat out a clove, well chewed. It was still damp."]
        not-found: ["The inside of the door had been wiped with a handkerchief, and I found that. Scented, faintly, but I would swear not with cloves."]
      - {text: lavender, is: is lavender, is-not: is not lavender, noticed: It was lavender., not-noticed: It was not lavender., found: I found lavender., not-found: I found no lavender.}
      - {text: camphor, is: is camphor, is-not: is not camphor, noticed: It was camphor., not-noticed: It was not camphor., found: I found camphor., not-found: I found no camphor.}
  - text: Trait a
    values:
      - {text: ax, is: is ax, is-not: is not ax, noticed: It was ax., not-noticed: It was not ax., found: I found ax., not-found: I found no ax.}
      - {text: ay, is: is ay, is-not: is not ay, noticed: It was ay., not-noticed: It was not ay., found: I found ay., not-found: I found no ay.}
      - {text: az, is: is az, is-not: is not az, noticed: It was az., not-noticed: It was not az., found: I found az., not-found: I found no az.}
  - text: Trait b
    values:
      - {text: bx, is: is bx, is-not: is not bx, noticed: It was bx., not-noticed: It was not bx., found: I found bx., not-found: I found no bx.}
      - {text: by, is: is by, is-not: is not by, noticed: It was by., not-noticed: It was not by., found: I found by., not-found: I found no by.}
      - {text: bz, is: is bz, is-not: is not bz, noticed: It was bz., not-noticed: It was not bz., found: I found bz., not-found: I found no bz.}
  - text: Trait c
    values:
      - {text: cx, is: is cx, is-not: is not cx, noticed: It was cx., not-noticed: It was not cx., found: I found cx., not-found: I found no cx.}
      - {text: cy, is: is cy, is-not: is not cy, noticed: It was cy., not-noticed: It was not cy., found: I found cy., not-found: I found no cy.}
      - {text: cz, is: is cz, is-not: is not cz, noticed: It was cz., not-noticed: It was not cz., found: I found cz., not-found: I found no cz.}
  - text: Trait d
    values:
      - {text: dx, is: is dx, is-not: is not dx, noticed: It was dx., not-noticed: It was not dx., found: I found dx., not-found: I found no dx.}
      - {text: dy, is: is dy, is-not: is not dy, noticed: It was dy., not-noticed: It was not dy., found: I found dy., not-found: I found no dy.}
      - {text: dz, is: is dz, is-not: is not dz, noticed: It was dz., not-noticed: It was not dz., found: I found dz., not-found: I found no dz.}
  - text: Trait e
    values:
      - {text: ex, is: is ex, is-not: is not ex, noticed: It was ex., not-noticed: It was not ex., found: I found ex., not-found: I found no ex.}
      - {text: ey, is: is ey, is-not: is not ey, noticed: It was ey., not-noticed: It was not ey., found: I found ey., not-found: I found no ey.}
      - {text: ez, is: is ez, is-not: is not ez, noticed: It was ez., not-noticed: It was not ez., found: I found ez., not-found: I found no ez.}
