"""What the referee says of its own accord. A game's own sentences are in its ruleset."""

from cardlaw.model.speech import Sentence

COMMON_RULES = {
    "turn-order": Sentence(
        "Players move in turn, and only as the rules allow at that moment.",
        "Gespielt wird der Reihe nach, und nur so, wie es die Regeln in dem Moment erlauben.",
        "משחקים לפי התור, ורק כפי שהחוקים מתירים באותו רגע.",
    ),
    "game-over": Sentence(
        "Nobody moves once the game is over.",
        "Nach dem Ende des Spiels zieht niemand mehr.",
        "אחרי שהמשחק נגמר אין עוד מהלכים.",
    ),
    "card-unavailable": Sentence(
        "A card must exist, and be where it is said to be.",
        "Eine Karte muss es geben, und sie muss dort sein, wo sie sein soll.",
        "קלף חייב להיות קיים, ולהימצא היכן שנאמר שהוא נמצא.",
    ),
    "claim": Sentence(
        "A score, a total or a winner that is written down must be the true one.",
        "Notierte Punkte, Summen und Sieger müssen stimmen.",
        "ניקוד, סכום או מנצח שנרשמו חייבים להיות נכונים.",
    ),
}

ON_LINE = Sentence("on line {lines}", "in Zeile {lines}", "בשורה {lines}")
ON_LINES = Sentence("on lines {lines}", "in den Zeilen {lines}", "בשורות {lines}")
IN_MOVE = Sentence("in move {lines}", "in Zug {lines}", "במהלך {lines}")
IN_MOVES = Sentence("in moves {lines}", "in den Zügen {lines}", "במהלכים {lines}")
OWNED_ZONE = Sentence("{player}'s {zone}", "{zone} von {player}", "{zone} של {player}")

# Moves that nothing asked for
WRONG_PLAYER = Sentence(
    "This move was for {due} to make, not {player}.",
    "Hier war {due} am Zug, nicht {player}.",
    "המהלך הזה היה של {due}, לא של {player}.",
)
OWED = Sentence(
    "{due} had to make this move first: {phrases}.",
    "Vorher fehlt dieser Zug von {due}: {phrases}.",
    "קודם היה צריך לבוא המהלך הזה של {due}: {phrases}.",
)
OWED_BY_NOBODY = Sentence(
    "This had to come first: {phrases}.", "Vorher fehlt dies: {phrases}.", "קודם היה צריך לבוא: {phrases}."
)
UNCALLED_FOR = Sentence(
    "Nothing allows '{phrase}' here. The next move is {due}'s.",
    "„{phrase}“ ist hier nicht erlaubt. Am Zug ist {due}.",
    "שום דבר לא מתיר כאן '{phrase}'. המהלך הבא הוא של {due}.",
)
NOT_NOW = Sentence(
    "Nothing allows '{phrase}' here. The move must be one of: {phrases}.",
    "„{phrase}“ ist hier nicht erlaubt. Möglich ist: {phrases}.",
    "שום דבר לא מתיר כאן '{phrase}'. המהלך צריך להיות אחד מאלה: {phrases}.",
)
AFTER_A_GAP = Sentence(
    "If the move that is missing {where} was made but not written down, this may follow from that.",
    "Wurde der {where} fehlende Zug gespielt und nur nicht notiert, kann dies eine Folge davon sein.",
    "אם המהלך שחסר {where} שוחק ורק לא נרשם, ייתכן שזו תוצאה של זה.",
)
AS_IF_RENAMED = Sentence(
    "The rest is checked as if the line were {due}'s.",
    "Der Rest ist so geprüft, als stünde hier {due}.",
    "ההמשך נבדק כאילו השורה היא של {due}.",
)
AS_IF_SWAPPED = Sentence(
    "The rest is checked as if this line and the next were the other way round.",
    "Der Rest ist so geprüft, als wären diese und die nächste Zeile vertauscht.",
    "ההמשך נבדק כאילו השורה הזאת והבאה אחריה התחלפו.",
)
AS_IF_ABSENT = Sentence(
    "The rest is checked as if this had not been played.",
    "Der Rest ist so geprüft, als wäre dies nicht gespielt worden.",
    "ההמשך נבדק כאילו זה לא שוחק.",
)
GAME_OVER = Sentence("The game had ended {where}.", "Das Spiel war {where} zu Ende.", "המשחק נגמר {where}.")
NO_ANSWER = Sentence(
    "This is no answer to the move {where}, which ended the game.",
    "Das ist keine Antwort auf den Zug {where}, der das Spiel beendet hat.",
    "זו אינה תשובה למהלך {where}, שסיים את המשחק.",
)
LOST_TRACK = Sentence(
    "Play could not be followed any further, so what comes after the fault {where} was not checked.",
    "Das Spiel ließ sich nicht weiter verfolgen; was nach dem Fehler {where} kommt, ist nicht geprüft.",
    "לא היה אפשר להמשיך לעקוב אחרי המשחק, ולכן מה שאחרי התקלה {where} לא נבדק.",
)
ENDED_EARLY = Sentence(
    "After the earlier fault the game counts as over {where}, so later moves were not checked.",
    "Nach dem früheren Fehler gilt das Spiel {where} als beendet; spätere Züge sind nicht geprüft.",
    "בעקבות התקלה הקודמת המשחק נחשב גמור {where}, ולכן המהלכים שאחר כך לא נבדקו.",
)
TAKEN_BACK = Sentence(
    "{player} took back the move {where}: {phrase}.",
    "{player} hat den Zug {where} zurückgenommen: {phrase}.",
    "המהלך של {player} {where} בוטל: {phrase}.",
)
BREAKS_RULE = Sentence(
    "'{phrase}' breaks this rule.", "„{phrase}“ verstößt gegen diese Regel.", "'{phrase}' מפר את החוק הזה."
)
LAYOUT_BREAKS_RULE = Sentence(
    "This position breaks the rule.", "Diese Stellung verstößt gegen die Regel.", "המצב הזה מפר את החוק."
)

# Cards
NO_SUCH_CARD = Sentence("There is no such card as {card}.", "Die Karte {card} gibt es nicht.", "אין קלף כזה: {card}.")
NOT_IN_DECK = Sentence("The deck has no {card}.", "Die Karte {card} ist nicht im Spiel.", "בחפיסה אין {card}.")
NOT_THERE = Sentence("{card} is not in {zone}.", "{card} ist nicht hier: {zone}.", "{card} לא נמצא כאן: {zone}.")
NOWHERE_IN_SIGHT = Sentence("{card} is not on the table.", "{card} liegt nicht auf dem Tisch.", "{card} לא על השולחן.")
LIES_ELSEWHERE = Sentence(
    "{card} cannot come from '{zone}': it is with {other}.",
    "{card} kann nicht aus „{zone}“ kommen, sondern liegt bei: {other}.",
    "{card} לא יכול לבוא מ'{zone}': הוא אצל {other}.",
)
INSTEAD = Sentence("That was {cards}.", "Dort lag: {cards}.", "היו שם: {cards}.")
NOT_ON_TOP = Sentence(
    "The top card was {cards}, not {card}.", "Oben lag {cards}, nicht {card}.", "הקלף העליון היה {cards}, לא {card}."
)
TOO_MANY = Sentence(
    "These are too many cards: the number in {zone} is {size}.",
    "Das sind zu viele Karten: {zone} hat {size}.",
    "אלה יותר מדי קלפים: מספר הקלפים ב{zone} הוא {size}.",
)
NOT_DRAWN = Sentence(
    "That does not fit {player}'s latest draw, which was: {cards}.",
    "Das passt nicht zu dem, was {player} zuletzt gezogen hat: {cards}.",
    "זה לא מתאים ללקיחה האחרונה של {player}, שהייתה: {cards}.",
)
ONLY_ONE = Sentence(
    "There is only one {card}, and it was already shown {where}.",
    "{card} gibt es nur einmal, und die Karte kam schon {where} vor.",
    "יש רק {card} אחד, והוא כבר הופיע {where}.",
)
ALL_SHOWN = Sentence(
    "The deck has only {supply} of the card '{card}', and they were all shown {where}.",
    "Die Karte „{card}“ gibt es nur {supply}-mal, und alle kamen schon {where} vor.",
    "בחפיסה יש רק {supply} מהקלף '{card}', וכולם כבר הופיעו {where}.",
)
ALL_SHOWN_SINCE = Sentence(
    "After the shuffle {shuffle}, only {supply} of the card '{card}' could still come up, and that was "
    "used up {where}.",
    "Nach dem Mischen {shuffle} konnte „{card}“ nur noch {supply}-mal kommen, und das war {where} aufgebraucht.",
    "אחרי הערבוב {shuffle} נותרו רק {supply} מהקלף '{card}', והם נוצלו {where}.",
)
NOT_RESHUFFLED = Sentence(
    "None was among the cards that were shuffled {where}.",
    "Unter den {where} gemischten Karten war keine davon.",
    "אף אחד מהם לא היה בין הקלפים שעורבבו {where}.",
)
NO_SHUFFLE = Sentence(
    "However the cards were shuffled, no '{card}' can have been in {zone} at this point.",
    "Wie auch gemischt wurde: „{card}“ kann zu diesem Zeitpunkt nicht hier gewesen sein: {zone}.",
    "בכל ערבוב שהוא, '{card}' לא היה יכול להיות ב{zone} ברגע הזה.",
)
OTHERS_SHOWN = Sentence("Others were shown {where}.", "Andere kamen {where} vor.", "אחרים הופיעו {where}.")
NO_TILING = Sentence(
    "No set of this game's cards gives these halves.",
    "Aus den Karten dieses Spiels lassen sich diese Hälften nicht legen.",
    "אי אפשר להרכיב את החצאים האלה מקלפי המשחק.",
)
NO_PARTNER = Sentence(
    "{half} on {cell} makes no card with any of its neighbours.",
    "{half} auf {cell} bildet mit keinem Nachbarn eine Karte.",
    "{half} שעל {cell} אינו יוצר קלף עם אף שכן.",
)
ODD_HALVES = Sentence(
    "The picture has {count} halves, and each card has two.",
    "Das Bild hat {count} Hälften, und jede Karte hat zwei.",
    "בתמונה יש {count} חצאים, ולכל קלף יש שניים.",
)
ON_THE_TABLE = Sentence(
    "However the table is cut into cards, {card} is already among them.",
    "Wie man den Tisch auch in Karten zerlegt: {card} liegt schon dort.",
    "איך שלא מחלקים את השולחן לקלפים, {card} כבר מונח שם.",
)
TABLE_IS_FULL = Sentence(
    "The table already had all the cards that a game lays.",
    "Auf dem Tisch lagen schon alle Karten, die in einem Spiel gelegt werden.",
    "על השולחן כבר היו כל הקלפים שמניחים במשחק.",
)

# Duties
HELD = Sentence("But {card} was in {zone}.", "Doch {card} lag hier: {zone}.", "אבל {card} היה ב{zone}.")
SHOWN_LATER = Sentence(
    "But {player} showed {card} {where}, and had been given no card in between.",
    "Doch {player} hat {where} {card} gezeigt und dazwischen keine Karte bekommen.",
    "אבל {card} הופיע אצל {player} {where}, בלי שנלקח בינתיים אף קלף.",
)
TOO_MANY_LATER = Sentence(
    "But {player} showed {cards} {where}, and cannot have drawn all of that since.",
    "Doch {player} hat {where} {cards} gezeigt und kann das seither nicht alles gezogen haben.",
    "אבל {where} הופיעו אצל {player} הקלפים {cards}, ולא ייתכן שכולם נלקחו מאז.",
)
BY_COUNTING = Sentence(
    "But by what was shown up to the point {where}, the unseen cards cannot lie that way: {zone} {must} {cards}.",
    "Doch nach allem, was bis zur Stelle {where} zu sehen war, können die Karten so nicht liegen. {zone} "
    "{must} {cards}.",
    "אבל לפי מה שנחשף עד המקום {where}, הקלפים הנסתרים לא יכולים להיות מחולקים כך: ב{zone} {must} {cards}.",
)
MUST_HAVE_HELD = Sentence("must have held", "enthielt sicher:", "היו בוודאות")
CANNOT_HAVE_HELD = Sentence("cannot have held", "enthielt sicher nicht:", "בוודאות לא היו")
ALONG_WITH = Sentence(
    "That takes the moves {where} at their word; one of them may be the false one instead.",
    "Dabei sind die Züge {where} beim Wort genommen; auch einer von ihnen kann der falsche sein.",
    "זאת בהנחה שהמהלכים {where} היו תקינים; ייתכן שדווקא אחד מהם שגוי.",
)
RESTS_ON_UNSEEN = Sentence(
    "This rests on cards that nobody saw: some shuffle makes every line legal.",
    "Das beruht auf Karten, die niemand gesehen hat: Es gibt eine Mischung, bei der jede Zeile erlaubt ist.",
    "הקביעה נשענת על קלפים שאיש לא ראה: יש ערבוב שבו כל השורות חוקיות.",
)

# Claims
WRONG_POINTS = Sentence(
    "The move scores {true}, not {claimed}.",
    "Der Zug bringt {true}, nicht {claimed}.",
    "המהלך שווה {true}, לא {claimed}.",
)
WRONG_TOTAL = Sentence(
    "{player}'s total is {true}, not {claimed}.",
    "Die Summe von {player} ist {true}, nicht {claimed}.",
    "הסכום של {player} הוא {true}, לא {claimed}.",
)
WRONG_WINNER = Sentence(
    "The win goes to {true}, not {claimed} ({scores}).",
    "Der Sieg geht an {true}, nicht an {claimed} ({scores}).",
    "הניצחון הוא של {true}, לא של {claimed} ({scores}).",
)
NO_WINNER_YET = Sentence(
    "The game is not over, so nobody has won ({scores}).",
    "Das Spiel ist nicht zu Ende, also hat niemand gewonnen ({scores}).",
    "המשחק לא נגמר, ולכן אין מנצח ({scores}).",
)
FOLLOWS_FROM_FAULT = Sentence(
    "What is claimed {where} is not so, but may follow from an earlier fault, and is not counted as another.",
    "Die Angabe {where} stimmt nicht, kann aber aus einem früheren Fehler folgen und zählt nicht als weiterer.",
    "מה שנרשם {where} אינו נכון, אבל עשוי לנבוע מתקלה קודמת, ואינו נספר כתקלה נוספת.",
)
WINNER_UNCHECKED = Sentence(
    "The winner named {where} was not checked, since the position does not tell enough.",
    "Der {where} genannte Sieger ist nicht geprüft, weil die Stellung nicht genug verrät.",
    "המנצח שנרשם {where} לא נבדק, כי המצב הנתון אינו מספר מספיק.",
)
DRAW_UNCHECKED = Sentence(
    "The draw {where} was not checked, since the log stops before it is due.",
    "Das Ziehen {where} ist nicht geprüft, weil das Protokoll vorher endet.",
    "הלקיחה {where} לא נבדקה, כי הרישום נגמר לפניה.",
)

# Positions
ON_TRUST = Sentence(
    "Taken on trust: that play reached this position fairly, and that it was {player}'s turn. "
    "Cards that it does not show are unknown, and are held against nobody.",
    "Ungeprüft angenommen: dass die Stellung regelgerecht entstand und {player} am Zug war. "
    "Karten, die sie nicht zeigt, sind unbekannt und werden niemandem angelastet.",
    "מתקבל ללא בדיקה: שהמשחק הגיע למצב הזה כדין, ושהתור היה של {player}. "
    "קלפים שאינם מופיעים בו אינם ידועים, ואינם נזקפים לחובת איש.",
)
TOTALS_ON_TRUST = Sentence(
    "Taken on trust: the totals before the first move.",
    "Ungeprüft angenommen: die Summen vor dem ersten Zug.",
    "מתקבל ללא בדיקה: הסכומים שלפני המהלך הראשון.",
)
TOTALS_UNKNOWN = Sentence(
    "No total is given for {players}, so their scores count only the moves shown, and no winner is named.",
    "Für {players} ist keine Summe angegeben; es zählen nur die gezeigten Züge, und ein Sieger wird nicht genannt.",
    "לא צוין סכום עבור {players}, ולכן נספרים רק המהלכים שמופיעים, ולא נקבע מנצח.",
)
HOW_TO_MARK = Sentence(
    "No card is marked. To score the card just laid, put a * after each of its cells, as in {example}.",
    "Keine Karte ist markiert. Um die eben gelegte zu werten, kommt ein * hinter jedes ihrer Felder, etwa {example}.",
    "אף קלף לא מסומן. כדי לחשב את הקלף שהונח עכשיו, יש להוסיף * אחרי כל משבצת שלו, למשל {example}.",
)

# What cannot be told
NEEDS_ZONE = Sentence(
    "The rules need to know the cards in {zone} here, and the log does not name them.",
    "Hier müssen die Regeln diese Karten kennen, doch das Protokoll nennt sie nicht: {zone}.",
    "כאן החוקים צריכים לדעת אילו קלפים היו ב{zone}, והרישום אינו מציין אותם.",
)
NEEDS_EVERY_PLACE = Sentence(
    "In this game a hand is told place by place. List every place, with ? for a card that is not known.",
    "In diesem Spiel wird eine Hand Platz für Platz genannt, mit ? für jede unbekannte Karte.",
    "במשחק הזה מציינים יד מקום אחר מקום, עם ? במקום כל קלף שאינו ידוע.",
)
NEEDS_HAND = Sentence(
    "The rules need to know the cards in {zone} here. Tell them with 'holds', and check again.",
    "Hier müssen die Regeln diese Karten kennen: {zone}. Bitte mit „hat“ angeben und neu prüfen.",
    "כאן החוקים צריכים לדעת אילו קלפים היו ב{zone}. יש לציין אותם עם 'מחזיק' ולבדוק שוב.",
)
NEEDS_CARD = Sentence(
    "The rules need to know which card '?' is here.",
    "Hier müssen die Regeln wissen, welche Karte „?“ ist.",
    "כאן החוקים צריכים לדעת איזה קלף הוא '?'.",
)
NEEDS_VALUE = Sentence(
    "The rules need to know '{name}' here. Add a line '{name}: ...' to the position.",
    "Hier müssen die Regeln „{name}“ kennen. Die Stellung braucht eine Zeile „{name}: ...“.",
    "כאן החוקים צריכים לדעת את '{name}'. יש להוסיף למצב שורה '{name}: ...'.",
)
NOT_RECORDED = Sentence(
    "The record does not say what {due} played, so the moves after that were not checked.",
    "Die Aufzeichnung sagt nicht, was {due} gespielt hat; die Züge danach sind nicht geprüft.",
    "הרישום לא אומר מה שוחק בתור של {due}, ולכן המהלכים שאחר כך לא נבדקו.",
)
RULE_FAILED = Sentence(
    "The ruleset could not be worked out here, which is no player's fault: {cause}.",
    "Die Regeln ließen sich hier nicht auswerten, wofür niemand am Tisch etwas kann: {cause}.",
    "לא היה אפשר לחשב כאן את החוקים, וזו אינה אשמת אף שחקן: {cause}.",
)
OUT_OF_BUDGET = Sentence(
    "Every move was checked against what was seen. Whether some shuffle fits the unseen cards was not settled within "
    "the budget; a larger --budget may settle it.",
    "Jeder Zug ist gegen das geprüft, was zu sehen war. Ob eine Mischung zu den verdeckten Karten passt, ließ sich im "
    "Budget nicht klären; ein größeres --budget kann helfen.",
    "כל המהלכים נבדקו מול מה שנראה. לא הוכרע במסגרת התקציב אם יש ערבוב שמתאים לקלפים הנסתרים; ‎--budget "
    "גדול יותר עשוי להכריע.",
)
NO_SHUFFLE_FITS = Sentence(
    "No shuffle fits this log, but the budget ran out before the line at fault was found; a larger "
    "--budget will name it.",
    "Keine Mischung passt zu diesem Protokoll, doch das Budget reichte nicht, um die Zeile zu finden; ein größeres "
    "--budget nennt sie.",
    "שום ערבוב אינו מתאים לרישום הזה, אבל התקציב נגמר לפני שנמצאה השורה השגויה; ‎--budget גדול יותר ימצא אותה.",
)
TILING_OUT_OF_BUDGET = Sentence(
    "Whether the picture can be cut into this game's cards was not settled within the budget; try a larger --budget.",
    "Ob sich das Bild in Karten dieses Spiels zerlegen lässt, ließ sich im Budget nicht klären; bitte "
    "--budget erhöhen.",
    "לא הוכרע במסגרת התקציב אם אפשר לחלק את התמונה לקלפי המשחק; אפשר לנסות ‎--budget גדול יותר.",
)

LEGAL_WITH_OPTION = Sentence(
    "Legal if your table plays {setting}. {meaning}",
    "Erlaubt, wenn bei euch {setting} gilt. {meaning}",
    "חוקי אם אצלכם משחקים לפי {setting}. {meaning}",
)
REMEDIES_CUT_SHORT = Sentence(
    "Not every other option could be tried, so there may be more rules under which this is legal.",
    "Nicht jede andere Option ließ sich probieren; es kann weitere Regeln geben, unter denen dies erlaubt ist.",
    "לא היה אפשר לנסות כל אפשרות אחרת, וייתכן שיש עוד חוקים שלפיהם זה חוקי.",
)
LEGAL_WITH_RULESET = Sentence(
    "Legal if your table plays {name} ({title}).",
    "Erlaubt, wenn ihr {name} spielt ({title}).",
    "חוקי אם אצלכם משחקים {name} ({title}).",
)
IF_HOLDS = Sentence("{zone} has {cards}", "{zone} enthält {cards}", "ב{zone} יש {cards}")
IF_LACKS = Sentence("{zone} has no {cards}", "{zone} enthält nicht: {cards}", "ב{zone} אין {cards}")
NO_WITNESS = Sentence(
    "The budget ran out before a deal could be written down.",
    "Das Budget reichte nicht, um eine Verteilung aufzuschreiben.",
    "התקציב נגמר לפני שהיה אפשר לרשום חלוקה.",
)
LISTING_OUT_OF_BUDGET = Sentence(
    "The budget ran out before the moves could be listed. Name a card with --holding, or give a larger --budget.",
    "Das Budget reichte nicht, um die Züge aufzuzählen. Mit --holding eine Karte nennen oder --budget erhöhen.",
    "התקציב נגמר לפני שהיה אפשר למנות את המהלכים. אפשר לציין קלף עם ‎--holding, או להגדיל את ‎--budget.",
)
NOTHING_CERTAIN = Sentence(
    "No shuffle fits the log up to here, so nothing is certain about the unseen cards. 'check' names the line.",
    "Bis hierher passt keine Mischung zum Protokoll; über verdeckte Karten ist nichts sicher. „check“ nennt die Zeile.",
    "שום ערבוב אינו מתאים לרישום עד כאן, ולכן אין שום ודאות לגבי הקלפים הנסתרים. הפקודה 'check' תציין את השורה.",
)
NO_POINTS = Sentence(
    "This layout shows nothing that scores.", "Diese Auslage zeigt nichts, was zählt.", "אין כאן דבר שמזכה בנקודות."
)
