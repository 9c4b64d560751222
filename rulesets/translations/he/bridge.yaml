title: ברידג'
about: 'חלוקה אחת בברידג'' תחרותי: המכרז, המשחק והניקוד. שחקנים שאינם נקראים על שם מקומם רשומים מצפון, בכיוון השעון.'
options:
  vulnerable:
    values:
      none: אף צד אינו פגיע.
      ns: צפון-דרום פגיעים.
      ew: מזרח-מערב פגיעים.
      all: שני הצדדים פגיעים.
values:
  denomination:
    clubs: {short: ♣, say: תלתן}
    diamonds: {short: ♦, say: יהלום}
    hearts: {short: ♥, say: לב}
    spades: {short: ♠, say: עלה}
    no-trumps: {short: NT, say: [ללא שליט, בלי שליט]}
  risk: {undoubled: {say: ללא הכפלה}, doubled: {short: X, say: מוכפל}, redoubled: {short: XX, say: מוכפל שוב}}
  partnership: {north-south: {say: צפון-דרום}, east-west: {say: מזרח-מערב}}
variables: {level: {say: גובה}, strain: {say: סדרת החוזה}, stakes: {say: הכפלה}, declarer: {say: כרוז}}
moves:
  bid: {say: 'מכריז|מכריזה {number}{named}'}
  pass: {say: [פס, פאס]}
  all-pass: {say: 'כולם פס'}
  double: {say: [דאבל, מכפיל, מכפילה]}
  redouble: {say: 'רידאבל'}
  play-for-dummy: {say: 'משחק|משחקת {card} מהדומם'}
rules:
  bid:
    text: 'הכרזה חייבת להיות גבוהה מהקודמת. באותו גובה הסדר הוא תלתן, יהלום, לב, עלה, ללא שליט.'
    else: 'ההכרזה {number} {named} אינה מספיקה אחרי {level} {strain}.'
    penalty:
      text: >
        חוק 27: השחקן הבא רשאי לקבל הכרזה בלתי מספקת, ומקבל אותה אם הוא מכריז. אחרת מחליפים אותה. ההכרזה המספקת הנמוכה
        ביותר שמראה את אותה סדרה, או הכרזה דומה במשמעותה, אינה עולה דבר. אחרי כל הכרזה אחרת או פס, השותף חייב להכריז פס
        עד סוף המכרז. דאבל או רידאבל שאינם דומים במשמעותם מבוטלים ומוחלפים, וגם אז השותף חייב להכריז פס.
  turn-order:
    text: משחקים לפי התור, ורק כפי שהחוקים מתירים באותו רגע.
    penalty:
      text: על הכרזה שלא בתור חלים חוקים 29 עד 32, ועל הובלה שלא בתור חוקים 53 עד 56.
      says: >
        {if is-call then "אם ההכרזה הזאת נעשתה שלא בתור, הכרזה של {left(player)} מקבלת אותה (חוק 29). אחרת היא מבוטלת,
        והתור חוזר אל {turn}. ייתכן שאז תחול על {player} חובה לחזור עליה, או על {player.partner} חובה להכריז פס: ראו חוק 30
        לפס, 31 להכרזה ו-32 לדאבל ולרידאבל."
        else if player.side == declarer.side and completed == 0 then "הצד של הכרוז אינו מוביל ללקיחה הראשונה. אם הוביל,
        הקלף מוחזר וההובלה היא של {turn} (חוק 54)."
        else if player.side == declarer.side then "אם ההובלה הזאת נעשתה שלא בתור, כל אחד מהמגינים רשאי לקבל אותה או לדרוש
        להחזיר אותה, בלי עונש נוסף (חוק 55)."
        else if completed == 0 then "אם הובלת הפתיחה הזאת נחשפה שלא בתור, הכרוז רשאי לקבל אותה, ולשחק בעצמו או להפוך לדומם
        (חוק 54). אחרת היא קלף עונשין ראשי: הכרוז רשאי לדרוש מ-{turn} הובלה בסדרה הזאת, לאסור אותה, או להשאיר את הקלף על
        השולחן (חוק 50)."
        else "אם ההובלה הזאת נעשתה שלא בתור, הכרוז רשאי לקבל אותה (חוק 53). אחרת היא מוחזרת והופכת לקלף עונשין ראשי
        (חוקים 56 ו-50)."}
  follow-suit:
    penalty:
      text: >
        חוק 64: מחדל מתבסס כשהצד המפר משחק ללקיחה הבאה, או כשמוסכמת תוצאה. אם היד המפרה זכתה בלקיחה, הלקיחה עוברת
        ליריבים, ואיתה עוד אחת אם הצד זכה בלקיחה מאוחרת יותר. אחרת עוברת לקיחה אחת, אם הצד זכה בלקיחה הזאת או במאוחרת
        ממנה. דבר לא עובר במחדל של הדומם, במחדל שני של אותה יד באותה סדרה, בלקיחה הלפני אחרונה, או כששני הצדדים הפרו.
      ruling: >
        {join(["המחדל של {seat} בלקיחה {at} {if not established(seat, at) then "עוד לא התבסס, ויש לתקן אותו (חוק 62)"
        else if is-excused(seat, at) or (settled and not is-unclear(seat, at))
        then "התבסס, ולפי חוק 64 {item(["לא עוברת אף לקיחה", "עוברת לקיחה אחת", "עוברות שתי לקיחות"], transfer(seat, at) + 1)}"
        else "התבסס, ומה שעובר לפי חוק 64 תלוי בלקיחות שלא ידוע מי זכה בהן"}."
        for seat in players for at in seat.revokes], " ")}{if not is-transfer-known then ""
        else if is-ruled then " התוצאה שפסק מנהל התחרות, {result} לקיחות, נחשבת למתוקנת ונשארת."
        else "{if is-capped then " אף לקיחה אינה עוברת פעמיים." else ""} לכרוז נספרות {scored-tricks} לקיחות{
        if completed < all-tricks then ", אם התוצאה {result} הוסכמה לפני כל העברה" else ""}. מנהל התחרות רשאי לפסוק יותר."}
  double:
    text: מותר להכפיל רק הכרזה של יריב שעוד לא הוכפלה.
    else: &stands-he '{if level == 0 then "איש לא הכריז." else "ההכרזה האחרונה היא {level} {strain} {stakes}, של {declarer}."}'
  redouble:
    text: מותר להכפיל שוב רק הכפלה של יריב.
    else: *stands-he
  declarer:
    text: >
      שלושה פסים אחרי הכרזה מסיימים את המכרז, וארבעה בתחילתו מסיימים את החלוקה בלי ניקוד. הכרוז הוא הראשון בצד
      הזוכה שהכריז על הסדרה. היושב משמאלו מוביל, והכרוז משחק את קלפי הדומם.
  score:
    text: >
      השליט הגבוה זוכה בלקיחה, ואם אין, הקלף הגבוה בסדרה שהובלה. הניקוד הוא כבתחרות: שני השותפים שווים, והיריבים
      בסימן הפוך. {explain(vulnerable)}
claims:
  contract:
    say: 'חוזה: {number}{named} {doubling}'
    else: &auction-he '{if not auction-is-over then "המכרז לא נגמר." else if level == 0 then "כולם הכריזו פס." else "מהמכרז יוצא {level} {strain} {stakes}, של {declarer}."}'
  undoubled-contract:
    say: 'חוזה: {number}{named}'
    else: *auction-he
  contract-by:
    say: 'חוזה: {number}{named} {doubling} של {who}'
    else: *auction-he
  undoubled-contract-by:
    say: 'חוזה: {number}{named} של {who}'
    else: *auction-he
  later-contract:
    say: 'חוזה בהמשך: {number}{named} {doubling} של {caller}'
    else: מכרז שמתחיל כך אינו יכול להסתיים בחוזה {number} {named} {doubling} של {caller}.
  later-passed-out: {say: 'חוזה בהמשך: פס', else: 'כבר הייתה הכרזה, ולכן לא ייתכן שכולם הכריזו פס.'}
  marked-revoke: {say: 'מחדל: {named}', else: עוד לא שוחק אף קלף.}
  passed-out:
    say: 'חוזה: פס'
    else: *auction-he
  declarer:
    say: 'כרוז: {named}'
    else: 'ההכרזה הראשונה על {strain} בצד הזוכה היא של {declarer}, ולכן הכרוז אינו {named}.'
  swap:
    say: 'הכרוז והדומם מתחלפים'
    else: יש לכתוב זאת לפני ההכרזה האחרונה.
  result:
    say: 'תוצאה: {number} [לקיחות]'
    else: &tricks-he '{if agreed != nothing or completed == all-tricks then "הכרוז זכה ב-{result} לקיחות." else "לכרוז היו {declarer.side-tricks} לקיחות, ונותרו {all-tricks - completed} לשחק."}'
  result-of-side:
    say: 'תוצאה: {named} {number} [לקיחות]'
    else: *tricks-he
  overtricks: {else: *tricks-he}
  undertricks: {else: *tricks-he}
  tricks-taken:
    say: 'משיג|משיגה {number} לקיחות'
    else: *tricks-he
  ruled-result:
    say: 'תוצאה שנפסקה: {number} [לקיחות]'
  ruled-result-of-side:
    say: 'תוצאה שנפסקה: {named} {number} [לקיחות]'
  tricks-so-far:
    say: 'לקיחות עד כה: {number}'
    else: 'לכרוז יש {declarer.side-tricks}, ולא {number}.'
  tricks-of-side-so-far:
    say: 'לקיחות עד כה: {named} {number}'
    else: 'ל{named} יש {sum((players where side == named).tricks-won)}, ולא {number}.'
  score:
    say: 'תוצאה בנקודות: {number}'
    else: 'החלוקה שווה {declarers-score}, ולא {number}.'
  score-of-side:
    say: 'תוצאה בנקודות: {named} {number}'
    else: 'החלוקה שווה ל{named} {side-score(named)}, ולא {number}.'
remarks:
  first-lead:
    text: "ההובלה הראשונה היא של {usual-leader}, ולא נבדק ששחקן אחר מוביל. כדי לבדוק זאת יש להוסיף 'תור של מי: {usual-leader}'."
  open-auction:
    text: המכרז לא הסתיים, ולכן התוצאה והניקוד לא נבדקו. יש להוסיף את הכרזות הפס האחרונות, או לכתוב את החוזה במקום ההכרזות.
  no-result:
    text: המשחק לא הושלם ולא צוינה תוצאה, ולכן אין ניקוד, וניקוד שצוין לא נבדק.
sheet:
  text: >
    בשורה של חלוקה צד אחד מקבל ניקוד שחוזה כלשהו נותן בתחרות, בפגיעות או בלעדיה, והצד השני לא מקבל דבר או מקבל אותו
    בסימן הפוך.
  else: '{if one-side then "אין חוזה ששווה {amount}." else "בכל חלוקה מקבל נקודות צד אחד, ושני השותפים בשווה."}'
