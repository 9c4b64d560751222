rules:
  paying-the-fine:
    text: מי שנקנס על שלא הכריז לוקח מיד בדיוק את מספר הקלפים הזה, והמשחק נמשך מהמקום שבו היה.
    else: "על {player} לקחת {usual-pick-up}, לא {count}."
