rules:
  paying-the-fine:
    text: Wer für eine vergessene Ansage bestraft wird, zieht sofort genau so viele Karten, und das Spiel geht weiter, wo es war.
    else: "{player} zieht {count} statt {usual-pick-up}."
