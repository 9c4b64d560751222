options:
  deals: {text: '{if deals == 0 then "Die Zahl der Spiele ist nicht festgelegt." else "Spätestens nach Spiel {deals} ist Schluss."}'}
variables:
  dealing: {say: gibt}
  deal-number: {say: Runde}
  tricks: {say: Stichzahl}
  tricks-played: {say: gespielte Stiche}
remarks:
  first-lead:
    text: "Zum ersten Stich spielt {usual-leader} aus; dass es hier jemand anderes tut, wurde nicht geprüft. Zum Prüfen fehlt die Zeile „Wer ist dran: {usual-leader}“."
