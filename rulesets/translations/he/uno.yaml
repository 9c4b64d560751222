title: אונו
about: >
  בהוצאת מאטל. מניחים קלף שמתאים לקלף המוביל בצבע, במספר או בסימן, ומי שמסיים ראשון מקבל את ערך הקלפים שנשארו אצל
  האחרים.
options:
  hand-size: {text: "כל שחקן מקבל {hand-size} קלפים."}
  deals: {text: '{if deals == 0 then "מספר הסיבובים אינו מוגבל." else "המשחק נגמר אחרי סיבוב {deals}."}'}
  fine: {text: "מי שנתפס לוקח {fine}."}
  target: {text: "המשחק נגמר אחרי הסיבוב שבו מישהו מגיע ל-{target}."}
  must-play:
    values: {false: מותר לקחת קלף גם כשאפשר להניח., true: מי שיכול להניח קלף חייב להניח.}
  stacking:
    values:
      false: משחקים בלי צבירה של קלפי עונש.
      true: במקום לקחת, מותר להניח קח 2 על קח 2, וקח 4 על קח 4. השחקן הבא חייב את הסכום.
  wild-four:
    values:
      challenge: קח 4 נועד למי שאין לו קלף בצבע התקף, אבל בלוף אינו עבירה. מי שצריך לקחת רשאי לערער.
      strict: מותר להניח קח 4 רק כשאין ביד קלף בצבע התקף. אין ערעורים.
  pick-up-until-fit:
    values:
      false: מי שלא מניח לוקח קלף אחד, ואז מניח את הקלף הזה או מוותר.
      true: "מי שלא מניח לוקח קלף אחר קלף, ומניח את האחרון (פרשנות: מותר להשאיר ביד קלף מתאים)."
  jump-in:
    values:
      false: משחקים בלי התפרצות עם קלף זהה לקלף העליון.
      true: "בין התורות כל אחד רשאי להניח קלף זהה לקלף המוביל, והמשחק נמשך ממנו (פרשנות: לא ג'וקר, ולא כשמישהו חייב לקחת)."
  seven-zero:
    values:
      false: משחקים בלי החלפת ידיים אחרי 7 ובלי העברת ידיים אחרי 0.
      true: מי שמניח 7 מחליף יד עם שחקן אחר. אחרי 0 כל הידיים עוברות הלאה בכיוון המשחק.
  scoring:
    values:
      winner: מי שסיים מקבל את ערך כל הקלפים שנשארו, והניקוד הגבוה מנצח.
      own: כל שחקן סופר את הקלפים שלו, והסכום הנמוך מנצח.
values:
  colour: {red: {say: אדום}, yellow: {say: צהוב}, green: {say: ירוק}, blue: {say: כחול}}
  symbol:
    skip: {short: ⊘, say: [דלג, עצור]}
    reversal: {short: ⇄, say: [שנה כיוון, הפוך]}
    draw-two: {short: "+2", say: [קח 2, פלוס 2]}
cards:
  wilds:
    list:
      W: {say: [W, "ג'וקר", שנה צבע]}
      W4: {say: [W4, קח 4, פלוס 4]}
zones: {pile: {say: קופה}, hand: {say: יד}, discards: {say: ערימה}, upcard: {say: קלף מוביל}}
variables: {clockwise: {say: עם כיוון השעון}, deal-number: {say: סיבוב}, named: {say: צבע}}
moves:
  start: {say: "פתיחה|התחלה {card}"}
  play: {say: "מניח|מניחה|משחק|משחקת|שם|שמה {card}"}
  choose: {say: "בוחר|בוחרת {choice}"}
  pick-up: {say: "לוקח|לוקחת {count} [קלף|קלפים]"}
  pass: {say: מוותר|מוותרת}
  show: {say: "מראה {cards}"}
  call: {say: מכריז|מכריזה אונו}
  catch: {say: "תופס|תופסת [את] {caught}"}
  challenge: {say: מערער|מערערת}
  swap: {say: "מחליף|מחליפה [יד] עם {other}"}
rules:
  start:
    text: >
      {explain(hand-size)} הופכים את הקלף העליון בקופה; קח 4 חוזר לקופה. דלג או קח 2 חלים על השחקן הראשון. אחרי שנה
      כיוון המחלק פותח, נגד כיוון השעון. אחרי ג'וקר השחקן הראשון בוחר צבע. החלוקה עוברת שמאלה (פרשנות).
  match:
    text: >
      מניחים קלף בצבע התקף, או במספר או בסימן של הקלף המוביל, או ג'וקר. דלג מדלג על השחקן הבא. שנה כיוון הופך את כיוון
      המשחק, ובשני שחקנים הוא כמו דלג.
    else: '{if named == nothing then "אי אפשר להניח {card} על {upcard}." else "הונח {card}, אבל הצבע שנבחר הוא {named}."}'
  colour: {text: "מי שמניח ג'וקר או קח 4 בוחר את הצבע, אלא אם זה הקלף האחרון שלו."}
  must-play:
    else: "הלקיחה של {player} אומרת שאין ביד קלף שמתאים על {upcard}."
    checks:
      pass: {else: "הוויתור של {player} אומר שאין ביד קלף שמתאים על {upcard}."}
  drawn-card:
    text: "{explain(pick-up-until-fit)} כשהקופה נגמרת, מערבבים את הקלפים שמתחת לקלף המוביל."
    else: "{card} אינו הקלף שנלקח עכשיו על ידי {player}."
    checks:
      again: {else: "אסור ל-{player} לקחת עוד."}
      early: {else: "הוויתור של {player} בא לפני שנמצא קלף שאפשר להניח."}
  penalty:
    text: אחרי קח 2 השחקן הבא לוקח 2, ואחרי קח 4 הוא לוקח 4. בזה נגמר התור שלו. {explain(stacking)}
    else: "על {player} לקחת {usual-pick-up}, לא {count}."
    checks:
      instead: {else: "על {player} לקחת {owes}, ולא להניח {card}."}
  wild-four:
    text: >
      {explain(wild-four)} {if wild-four == strict then "" else "אז מראים את היד. מי שבילף לוקח את הקלפים, והמערער
      משחק. אחרת המערער לוקח 2 קלפים נוספים. הצבע שנבחר נשאר."}
    else: "ההנחה של {card} אומרת שאין ביד של {player} קלף בצבע {in-force}."
  uno:
    text: >
      מי שנשאר עם קלף אחד מכריז אונו, רגע לפני ההנחה או אחריה. שתיקה אינה עבירה, אבל עד ההנחה, הלקיחה או הערעור הבאים
      כל שחקן אחר רשאי לתפוס אותו. {explain(fine)}
    else: '{if caught.called then "הייתה הכרזה של {caught}." else "אי אפשר לתפוס עכשיו את {caught}."}'
  jump-in: {else: "{card} הונח על {upcard} שלא בתור של {player}."}
  show:
    text: הקלף האחרון מסיים את הסיבוב, והשחקן הבא עדיין לוקח בגללו. האחרים מראים את כל היד, וכך גם מי שמערערים עליו.
    else: >
      {if not uncounted then "ביד של {player} יש {size(hand)} קלפים, ולא {size(cards)}."
      else if empty(seen(hand) - cards) then "ביד של {player} יש לפחות {least-held} קלפים, ולא {size(cards)}."
      else "ביד של {player} יש גם {seen(hand) - cards}."}
  score:
    text: >
      מספר שווה את ערכו; דלג, שנה כיוון וקח 2 שווים 20; ג'וקר וקח 4 שווים 50. {explain(scoring)} {explain(target)}
      {if deals > 0 then explain(deals) else ""}
sheet:
  else: >
    {if min(row) < least then "אי אפשר לקבל {min(row)}." else if sum(row) > most then "כל הקלפים יחד שווים {most}."
    else if scoring == own then "מי שסיים מקבל 0." else "רק מי שסיים מקבל נקודות."}
remarks:
  bluff:
    text: >
      קח 4 הונח על {four-on} כשביד של {four-by} היה {telltales}. זה בלוף: אין בכך עבירה, אבל השחקן הבא רשאי לערער
      במקום לקחת קלפים. לפי wild-four=strict זה אסור.
  challenge-open:
    text: >
      היד של {four-by} נחשפת עכשיו. {if empty(telltales) then "אם יש בה קלף בצבע שהיה בתוקף," else "לכן"}
      על {four-by} לקחת {four-doubter.owes}, והתור של {four-doubter}{if empty(telltales) then
      "; אחרת על {four-doubter} לקחת {four-doubter.owes + 2} ולהפסיד את התור" else ""}.
  challenge-settled:
    text: >
      {if bluffed then "הערעור התקבל: על {four-by} לקחת {four-by.owes}, והתור של {four-doubter}."
      else "הערעור נדחה: על {four-doubter} לקחת {four-doubter.owes} ולהפסיד את התור."}
