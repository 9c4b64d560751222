title: [לבבות, הארטס]
about: השחקנים מנסים לא לקחת לבבות ולא את מלכת העלה, אלא אם יוכלו לקחת את כולם. אין סדרה שלטת.
options:
  target: {text: "המשחק נגמר אחרי החלוקה שבה מישהו מגיע ל-{target}."}
  deals: {text: '{if deals == 0 then "מספר החלוקות אינו מוגבל." else "המשחק נגמר אחרי חלוקה {deals}."}'}
  first-pass:
    values:
      left: בחלוקה הראשונה מעבירים שמאלה.
      right: בחלוקה הראשונה מעבירים ימינה.
      across: בחלוקה הראשונה מעבירים למי שיושב ממול. בשלושה שחקנים לא מעבירים בה.
      none: בחלוקה הראשונה לא מעבירים.
  queen-breaks-hearts:
    values: {false: מלכת העלה אינה שוברת את הלבבות., true: גם מלכת העלה שוברת את הלבבות.}
  first-trick-points:
    values:
      false: בלקיחה הראשונה אסור לשחק לב או את מלכת העלה, אלא אם אין ביד שום דבר אחר.
      true: מותר לשחק לבבות ואת מלכת העלה כבר בלקיחה הראשונה.
  jack-of-diamonds:
    values: {false: משחקים בלי הבונוס על נסיך היהלום., true: נסיך היהלום מוריד 10 נקודות.}
  moon:
    values:
      add: מי שלוקח את כל ה-{moon-cost} מקבל 0, וכל אחד מהאחרים {moon-cost}.
      subtract: מי שלוקח את כל ה-{moon-cost} מוריד {moon-cost}, והאחרים מקבלים 0.
  early-end:
    values: {false: משחקים בלי הכלל שחלוקה נגמרת כשכל הנקודות נלקחו., true: חלוקה נגמרת ברגע שנלקחו כל הקלפים שיש להם ערך.}
  revoke-penalty:
    values:
      false: אין עונש על אי-מענה לסדרה.
      true: מי שלא עונה לסדרה אף שהוא יכול מקבל את כל {all-points} הנקודות של החלוקה, והקלפים שלה לא נספרים לאיש.
  point-card-penalty:
    values:
      false: אין עונש על משחק מוקדם מדי של קלף כזה.
      true: מי שמשחק קלף כזה מוקדם מדי מקבל את כל {all-points} הנקודות של החלוקה, והקלפים שלה לא נספרים לאיש.
zones: {passed: {say: קלפים שהועברו}}
variables: {deal-number: {say: חלוקה}, earlier-points: {say: נקודות בלקיחות קודמות}, was-broken: {say: לבבות נשברו}}
moves: {pass: {say: "מעביר|מעבירה {cards}"}}
claims:
  receiver:
    say: "הועברו אל {receiver}"
    else: בחלוקה הזאת הקלפים של {player} עוברים אל {left(player, pass-distance)}, ולא אל {receiver}.
rules:
  deal:
    text: >
      מחלקים את כל הקלפים. בשלושה שחקנים מוציאים את שתיים יהלום, ובחמישה גם את שתיים תלתן.
      {if early-end then explain(early-end) else ""}
  pass:
    text: >
      כל שחקן מעביר {pass-size} קלפים לפני שהוא מקבל: חלוקה אחר חלוקה שמאלה, ימינה, ממול, ואז בכלל לא.
      בשלושה שחקנים אין העברה ממול; בחמישה מעבירים במקומה שני מקומות שמאלה, ואחר כך שניים ימינה. {explain(first-pass)}
    else: "מספר הקלפים שהועברו מ{player} הוא {size(cards)}, ולא {pass-size}."
  first-lead:
    text: מי שמחזיק בשתיים תלתן פותח בו את הלקיחה הראשונה. בלי הקלף הזה, פותחים בתלתן הנמוך ביותר.
    else: "הפתיחה של {player} היא {card}."
  first-trick:
    else: "הקלף {card} שוחק בלקיחה הראשונה, ופירוש הדבר שכל קלף ביד של {player} עולה נקודות."
  hearts-broken:
    text: לא פותחים בלב לפני ששוחק לב, אלא אם אין ביד שום דבר אחר. {explain(queen-breaks-hearts)}
    else: "הלקיחה נפתחה ב-{card} לפני שהלבבות נשברו, ופירוש הדבר שביד של {player} היו רק לבבות."
  score:
    text: >
      הקלף הגבוה בסדרה שבה נפתחה הלקיחה זוכה בה ופותח את הבאה. לב עולה נקודה אחת, ומלכת העלה 13.
      {explain(moon)} {if jack-of-diamonds then explain(jack-of-diamonds) else ""}
    checks: {earlier: {else: "עם {card}, הנקודות שהעמדה נותנת ללקיחות הקודמות אינן יכולות להסתכם ב-{all-points}."}}
    layout: {else: "אין קלפים מלקיחות קודמות שנותנים את הנקודות {told-points}."}
  win:
    text: '{explain(target)} {if deals > 0 then explain(deals) else ""} מי שצבר הכי מעט נקודות מנצח.'
    layout: {else: "את הנקודות של לקיחות קודמות כותבים בלי הנסיך היהלום. מי שלקח אותו נכתב בשורה כמו 'jack-taker: {first(players)}'."}
sheet:
  text: >
    בשורה של חלוקה מתחלקות {all-points} הנקודות של הקלפים. {explain(moon)}
    {if jack-of-diamonds then explain(jack-of-diamonds) else ""}
  else: >
    {if sum(row) != due then "הסכום הוא {sum(row)} ולא {due}, וזה גם לא הניקוד של מי שלקח הכול."
    else if max(row) == all-points and not jack-of-diamonds and min(row) >= 0 then explain(moon)
    else if not is-usual then "אי אפשר לחלק כך את הקלפים."
    else if jack-of-diamonds then "אין מקום למלכת העלה ולנסיך היהלום שנותן את הניקוד הזה."
    else if min(row) < 0 then "אי אפשר לקבל {min(row)}."
    else "מלכת העלה, שעולה 13, אינה אצל איש."}
layout:
  remark: כדי לחשב חלוקה, יש לתת את הקלפים שכל שחקן לקח. אפשר להשמיט קלפים שאין להם ערך.
