title: [טופז, טופס]
about: >
  מאת ריינר קניציה, בהוצאת AMIGO. מניחים קלפים בני שני חצאים זה לצד זה, ומקבלים נקודות על השורות בצבע אחד שנוצרות.
  מה שמסומן (פרשנות) אינו מופיע באף חוברת הוראות שראינו.
options:
  scoring:
    values:
      add: מחברים את השורות של המהלך.
      multiply: מכפילים את השורות של המהלך. שורה אחת שווה את ערכה, ובלי שורה מקבלים 0 (פרשנות).
  row-limit: {text: "בשורה מותרות עד {row-limit} אבני חן."}
  rounds: {text: "המשחק נמשך {rounds} סיבובים."}
  hand-size: {text: "מספר הקלפים ביד הוא {hand-size}."}
  row:
    values:
      halves: חצי בודד אינו שורה (פרשנות).
      gems: חצי חדש שאינו בשום שורה שווה את אבני החן שלו, אם יש בו לפחות שתיים.
  deck:
    values:
      assumed: בחפיסה יש כל זוג צבעים שונים עם כל זוג כמויות שונות, פעם אחת (פרשנות).
      any: כל קלף בשני צבעים שונים קיים, ויכול להופיע שוב.
  over-limit:
    values:
      forbidden: אסור להניח קלף שיוצר שורה ארוכה מדי.
      zero: מותר להניח קלף שיוצר שורה ארוכה מדי, וכל המהלך שווה 0.
values:
  colour: {red: {say: אדום}, yellow: {say: צהוב}, green: {say: ירוק}, blue: {say: כחול}}
cards:
  gem-cards:
    reading: רשימת הקלפים לא פורסמה, ולכן הקביעה נשענת על החפיסה שאנו מניחים (פרשנות).
zones: {pile: {say: קופה}, hand: {say: יד}, table: {say: שולחן}}
moves:
  start: {say: "פתיחה|התחלה: {card} על|ב {place}"}
  lay:
    say: מניח|מניחה [את] {card} על|ב {place}
    working: '{if empty(scored-rows) then "אין שורה" else if too-long and move-points == 0 then "שורה ארוכה מדי" else calculation}'
rules:
  start: {text: הקלף העליון בקופה מונח ראשון ואינו מזכה בנקודות.}
  free-cells:
    text: קלף מונח על שתי משבצות ריקות.
    else: על {place(half)} כבר מונח {half}.
  touch:
    text: קלף חייב לגעת בקלפים שעל השולחן לאורך צלע. הצבעים לא חייבים להתאים.
    else: אין קלף ליד {place}.
    layout: {else: "החצאים שעל {place(last(islands(table)))} אינם נוגעים בשאר."}
  row-limit:
    text: אסור שיהיו בשורה יותר מ-{row-limit} אבני חן בצבע אחד.
    else: >
      כך נוצרת שורה בצבע {first(line).colour} של {sum(line.gems)}: {join(line.gems, " + ")},
      מ-{place(first(line))} עד {place(last(line))}.
    layout:
      else: >
        על השולחן יש שורה בצבע {first(line).colour} של {sum(line.gems)}: {join(line.gems, " + ")},
        מ-{place(first(line))} עד {place(last(line))}.
  score:
    text: >
      שורה היא קו ישר ורצוף של שני חצאים או יותר בצבע אחד, שעובר דרך חצי שהונח זה עתה. היא שווה את אבני החן שבה.
      {explain(row)} {explain(scoring)} קלף שנשאר מונח בניגוד לחוק אינו מזכה בנקודות.
  win:
    text: המשחק נגמר אחרי {rounds} סיבובים. מי שצבר הכי הרבה נקודות מנצח, ובתיקו הניצחון משותף (פרשנות).
layout:
  remark: >
    השורות שעל השולחן: {["{first(line).colour} {sum(line.gems)} ({stretch(line)})" for line in all-rows]}.
