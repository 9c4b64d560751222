"""The workshop's own headings and sentences. A game's words are in its ruleset."""

from cardlaw.model.speech import Sentence

SECTIONS = {
    "players": Sentence("Players", "Spieler", "שחקנים"),
    "changes": Sentence("House changes", "Hausregeln", "חוקי הבית"),
    "cards": Sentence("Cards", "Karten", "קלפים"),
    "rules": Sentence("Rules", "Regeln", "חוקים"),
    "common": Sentence("Rules of every game", "Regeln jedes Spiels", "חוקים של כל משחק"),
    "options": Sentence("Options", "Optionen", "אפשרויות"),
    "moves": Sentence("Moves", "Züge", "מהלכים"),
    "claims": Sentence("Claims", "Angaben", "הצהרות"),
    "notation": Sentence("Writing a game down", "Ein Spiel aufschreiben", "איך רושמים משחק"),
    "values": Sentence("Card values", "Kartenwerte", "ערכי הקלפים"),
    "zones": Sentence("Zones", "Bereiche", "אזורים"),
    "variables": Sentence("Variables", "Variablen", "משתנים"),
    "define": Sentence("Definitions", "Definitionen", "הגדרות"),
    "steps": Sentence("Steps", "Ablauf", "שלבים"),
    "scoring": Sentence("Scoring", "Wertung", "ניקוד"),
    "remarks": Sentence("Remarks", "Hinweise", "הערות"),
    "layout": Sentence("Layouts", "Auslagen", "מצבי שולחן"),
    "pad": Sentence("Score pad", "Wertungsblock", "דף הניקוד"),
}
CHANGES = {
    "added": Sentence("new", "neu", "חדש"),
    "changed": Sentence("changed", "geändert", "שונה"),
    "removed": Sentence("removed", "entfällt", "בוטל"),
}
WAS = Sentence("was", "bisher", "קודם")

# The rulebook
WITH_PLAYERS = Sentence("with {players} players", "bei {players} Spielern", "עם {players} שחקנים")
BASED_ON = Sentence(
    "What differs from {base} is marked.", "Was von {base} abweicht, ist markiert.", "מה ששונה מ-{base} מסומן."
)
CARD_COUNT = Sentence("{count} cards", "{count} Karten", "{count} קלפים")
ANY_NUMBER = Sentence("Any number of each", "Jede beliebig oft", "כל כמות מכל קלף")
EACH = Sentence("{copies} of each", "je {copies}", "{copies} מכל אחד")
NUMBER_RANGE = Sentence("From {least} to {most}.", "Von {least} bis {most}.", "מ-{least} עד {most}.")
ALSO_CHANGED = Sentence("Also changed: {names}.", "Außerdem geändert: {names}.", "השתנו גם: {names}.")
NOTATION = Sentence(
    "Write a player's name, a colon and the move. Capitals stand for what you fill in.",
    "Schreibe den Namen, einen Doppelpunkt und den Zug. Großbuchstaben stehen für das, was einzusetzen ist.",
    "כותבים את שם השחקן, נקודתיים ואת המהלך. במקום האותיות הלועזיות הגדולות ממלאים את הפרטים.",
)
ALSO = Sentence("Or: {phrases}.", "Oder: {phrases}.", "או: {phrases}.")
SUCH_AS = Sentence("{blank}: such as {example}.", "{blank}: zum Beispiel {example}.", "{blank}: למשל {example}.")
NO_NAME = Sentence("With no name before it.", "Ohne Namen davor.", "בלי שם לפניו.")
COMMON_PHRASES = {
    "holds": Sentence(
        "Optional: some or all of a hand.", "Freiwillig: die Hand oder ein Teil.", "רשות: היד או חלק ממנה."
    ),
    "draws": Sentence("Optional: the cards just drawn.", "Freiwillig: die gezogenen Karten.", "רשות: הקלפים שנשלפו."),
    "scores": Sentence("Optional: the move's points.", "Freiwillig: die Punkte des Zuges.", "רשות: הנקודות של המהלך."),
    "total": Sentence("Optional: the points so far.", "Freiwillig: die Punkte bisher.", "רשות: הנקודות עד כה."),
    "takes back": Sentence("Undoes the latest move.", "Macht den letzten Zug ungeschehen.", "מבטל את המהלך האחרון."),
    "winner": Sentence("Optional: the last line.", "Freiwillig: die letzte Zeile.", "רשות: השורה האחרונה."),
}
SAMPLE = Sentence("A game might begin like this:", "Ein Spiel könnte so beginnen:", "משחק יכול להתחיל כך:")

# A comparison
FROM_TO = Sentence("From {old} to {new}", "Von {old} zu {new}", "מ-{old} אל {new}")
NO_CHANGES = Sentence("The rules are the same.", "Die Regeln sind gleich.", "החוקים זהים.")
LOGS = Sentence(
    "Games ruled on differently: {changed} of {count}",
    "Anders entschiedene Spiele: {changed} von {count}",
    "משחקים שההכרעה בהם שונה: {changed} מתוך {count}",
)
VERDICT = Sentence("Verdict", "Urteil", "הכרעה")
NOT_COMPARED = Sentence("unreadable under both", "nach beiden nicht lesbar", "לא קריא לפי שניהם")

# A simulation
SIMULATION = Sentence("Simulated games", "Simulierte Spiele", "משחקים מדומים")
SETTING = Sentence(
    "Games: {games}. Players: {players}. Seed: {seed}.",
    "Spiele: {games}. Spieler: {players}. Startwert: {seed}.",
    "משחקים: {games}. שחקנים: {players}. זרע: {seed}.",
)
STRATEGIES = {"random": Sentence("random", "zufällig", "אקראי"), "greedy": Sentence("greedy", "gierig", "חמדן")}
SUMMARY = Sentence("In short: mean (least to most)", "Kurz: Mittel (von, bis)", "בקצרה: ממוצע (מהנמוך לגבוה)")
RANGE = Sentence("{mean} ({least} to {most})", "{mean} ({least} bis {most})", "{mean} ({least} עד {most})")
FINISHED = Sentence("Games finished", "Beendete Spiele", "משחקים שנגמרו")
SHARED_WINS = Sentence("Shared wins", "Geteilte Siege", "ניצחונות משותפים")
LENGTH = Sentence("Moves in a game", "Züge je Spiel", "מהלכים במשחק")
SCORE = Sentence("Score", "Punkte", "ניקוד")
MEAN_SCORE = Sentence("Mean score by seat", "Mittlere Punkte je Platz", "ניקוד ממוצע לפי מקום")
WINNING_SCORE = Sentence("Winning score", "Punkte beim Sieg", "הניקוד המנצח")
WINS = Sentence("Wins (95% interval)", "Siege (95%-Intervall)", "ניצחונות (רווח סמך 95%)")
MOVES_MADE = Sentence("Each move, per game", "Jeder Zug, je Spiel", "כל מהלך, למשחק")
UNFINISHED = Sentence("Game {game} was not finished", "Spiel {game} blieb unbeendet", "משחק {game} לא נגמר")
