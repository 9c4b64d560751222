title: יניב
about: >
  השחקנים זורקים קלפים ולוקחים קלף אחד, עד שמישהו מכריז יניב על יד נמוכה. במצב נתון רושמים את הזריקה האחרונה בתור
  הערימה, ואפשר לרשום גם את מספר הקלפים בכל יד.
options:
  limit: {text: "מי שעובר {limit} נקודות יוצא מהמשחק."}
  deals: {text: '{if deals == 0 then "מספר החלוקות אינו מוגבל." else "המשחק נגמר לכל המאוחר אחרי חלוקה {deals}."}'}
  call-limit: {text: "מי שידו שווה {call-limit} או פחות רשאי להכריז יניב במקום לשחק את תורו."}
  penalty: {text: "אם יש יד אחרת שווה או נמוכה יותר, זה אסף: המכריז מקבל את ערך ידו ועוד {penalty}."}
  packs: {text: "מספר החפיסות הוא {packs}, ובכל אחת שני ג'וקרים."}
  hand-size: {text: "כל שחקן מקבל {hand-size} קלפים, וקלף אחד נפתח."}
  pictures:
    values: {ten: "נסיך, מלכה ומלך שווים 10.", rising: "נסיך שווה 11, מלכה 12 ומלך 13."}
  from-a-set:
    values: {any: מקבוצה מותר לקחת כל קלף., ends: מקבוצה מותר לקחת רק את הקלף הראשון או האחרון כפי שנרשמו.}
  assaf-scores:
    values: {hand: גם מי שעשה אסף מקבל את ערך ידו., zero: "היד הנמוכה ביותר שעשתה אסף אינה מקבלת נקודות (פרשנות: וכך גם כל יד ששווה לה)."}
  reprieve:
    values:
      halve: סכום שמגיע בדיוק ל-{limit} או ל-{limit / 2} נחתך בחצי.
      fifty: סכום שמגיע בדיוק לכפולה של 50, עד {limit}, יורד ב-50.
      none: משחקים בלי ההנחה על הגעה לסכום עגול.
  ends:
    values: {last-left: האחרון שנשאר מנצח., first-out: "המשחק נגמר כשמישהו יוצא, והסכום הנמוך ביותר מנצח."}
  joker-in-set:
    values: {false: ג'וקר אינו מחליף קלף בקבוצה של קלפים שווים., true: ג'וקר יכול להחליף קלף גם בקבוצה של קלפים שווים.}
  slap-down:
    values:
      false: משחקים בלי הדבקה של קלף שנלקח מהקופה.
      true: מותר להדביק מיד קלף שנלקח מהקופה על זריקה שכל קלפיה מאותו מספר.
cards:
  jokers: {list: {joker: {say: ["ג'וקר", ג׳וקר]}}}
zones:
  discards: {say: ערימה}
  thrown: {say: נזרקו}
  buried: {say: זריקות קודמות}
  shown: {say: נחשפו}
variables:
  dealing: {say: החלוקה של}
  deal-number: {say: חלוקה}
  picked: {say: נלקח}
  caller: {say: מכריז}
  cards-left: {say: מספר קלפים}
  out: {say: בחוץ}
moves:
  turn-up: {say: "קלף פתוח: {card}"}
  throw: {say: "זורק|זורקת {cards}"}
  pick-up: {say: "מרים|מרימה [את] {card}"}
  take-stock: {say: לוקח|לוקחת מהקופה}
  slap: {say: "מדביק|מדביקה {card}"}
  call: {say: "[מכריז|מכריזה] יניב"}
  show: {say: "חושף|חושפת {cards}"}
rules:
  deal:
    text: >
      {explain(hand-size)} {explain(packs)} {explain(pictures)} ג'וקר שווה 0, אס 1, וכל קלף אחר את
      מספרו. המנצח בחלוקה פותח את הבאה (פרשנות: בין שווים, הראשון שאחרי המכריז).
  throw:
    text: >
      התור מתחיל בזריקה: קלף אחד, קבוצה של קלפים מאותו מספר, או רצף של שלושה קלפים ומעלה מאותה צורה, שבו האס נמוך.
      ג'וקר יכול להחליף כל קלף ברצף. {explain(joker-in-set)}
    else: "הקלפים {cards} אינם קבוצה ואינם רצף."
    on throw or show (too-many): {else: "ביד של {player} יכולים להיות {size(hand)} קלפים לכל היותר."}
  take:
    text: >
      אחר כך לוקחים קלף אחד, מהקופה או מהזריקה הקודמת: אחד מקצות הרצף. {explain(from-a-set)} כשג'וקר מאריך רצף,
      הקצוות הם הקלף הראשון והאחרון כפי שנרשמו (פרשנות). כשהקופה נגמרת, מערבבים את הזריקות הישנות.
    else: מהזריקה הקודמת מותר להרים רק את {on-offer}.
  slap: {else: "אסור להדביק את {card} על {discards}."}
  call:
    text: "{explain(call-limit)} הדבר נבדק לפי הקלפים הידועים, ושוב כשהיד נחשפת."
    else: "הקלפים {cards} שווים {sum(cards.pips)}."
    checks:
      known: {else: "ביד של {player} יש {seen(hand)}, בשווי {sum(seen(hand).pips)}."}
  show:
    text: אחרי ההכרזה כולם חושפים את כל הקלפים שלהם.
    else: "ביד של {player} יש {size(hand)} קלפים, ונחשפו {size(cards)}."
  score:
    text: >
      מכריז שידו הנמוכה ביותר אינו מקבל נקודות, והאחרים מקבלים את ערך ידם. {explain(penalty)} {explain(assaf-scores)}
      {explain(reprieve)}
  win:
    text: >
      {explain(limit)} {explain(ends)} אם האחרונים עוברים את הסף יחד, הנמוך שבהם מנצח (פרשנות).
      {if deals > 0 then explain(deals) else ""}
layout: {remark: כדי לספור יד יש לרשום יד אחת בכל פעם.}
sheet:
  text: בכל שורה רשום מה שקיבל כל שחקן בחלוקה. סכום שירד רושמים כנקודות שליליות; הורדה שנשכחה אינה נבדקת.
  else: אין חלוקה שבה מקבלים {first(wrong)}.
remarks:
  unchecked-call: {text: "ההכרזה של {caller} אינה נבדקת עד שהיד נחשפת. יש להוסיף שורה עם הקלפים שנחשפו."}
