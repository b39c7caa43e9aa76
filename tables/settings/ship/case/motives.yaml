# Why one of the ten, through a tie to another, would act against the victim.
case-motives:
  - text: $Target meant to have $other shut up in a private asylum, and had found two doctors to sign. $One has looked after $other for years.
    tags: warm
    entry: $One will make a fuss about the doctors. Let it be made.
    told: They are sending two gentlemen to look at me. $One says that I am not to worry, and that it will not be allowed to happen.
    paper:
      - text: Laurel Bank, Tuesday
        form: letter
        lines:
          - We have a quiet room ready for $other, and need only your signature.
          - A person named $one has written to us twice, in terms that I can only call threatening.
        signed: J. Mudge, Superintendent
    spare: A packed bag under $other's bed holds two tickets, bought by $one, and then torn across.
  - {text: Stub $one., tags: bitter, entry: Stub., told: Stub., spare: Stub., paper: [{text: Stub, form: ledger, lines: [One, Two]}]}
  - {text: Stub $one., tags: blackmail, entry: Stub., told: Stub., spare: Stub., paper: [{text: Stub, form: ledger, lines: [One, Two]}]}
  - {text: Stub $one., tags: debt, entry: Stub., told: Stub., spare: Stub., paper: [{text: Stub, form: ledger, lines: [One, Two]}]}
  - {text: Stub $one., tags: affair, entry: Stub., told: Stub., spare: Stub., paper: [{text: Stub, form: ledger, lines: [One, Two]}]}
  - {text: Stub $one., tags: kinship, entry: Stub., told: Stub., spare: Stub., paper: [{text: Stub, form: ledger, lines: [One, Two]}]}
  - {text: Stub $one., tags: old-crime, entry: Stub., told: Stub., spare: Stub., paper: [{text: Stub, form: ledger, lines: [One, Two]}]}
