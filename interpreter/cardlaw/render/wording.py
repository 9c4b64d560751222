"""The headings of a printed ruling."""

from cardlaw.model.speech import Sentence

OUTCOMES = {
    "legal": Sentence("legal", "regelgerecht", "חוקי"),
    "illegal": Sentence("illegal", "regelwidrig", "לא חוקי"),
    "unreadable": Sentence("unreadable", "nicht lesbar", "לא קריא"),
    "undetermined": Sentence("undetermined", "nicht entscheidbar", "לא הוכרע"),
}
GAME = Sentence("game {index}", "Spiel {index}", "משחק {index}")
LINE = Sentence("Line {line}", "Zeile {line}", "שורה {line}")
ENTRY = Sentence("move {entry}", "Zug {entry}", "מהלך {entry}")
RULE = Sentence("Rule {rule}", "Regel {rule}", "החוק {rule}")
SEE = Sentence("See line {lines}.", "Siehe Zeile {lines}.", "ראו שורה {lines}.")
SEE_MANY = Sentence("See lines {lines}.", "Siehe Zeilen {lines}.", "ראו שורות {lines}.")
SCORES = Sentence("Scores", "Punkte", "ניקוד")
TRUE_SCORES = Sentence("True scores", "Richtige Punkte", "הניקוד הנכון")
POINTS = Sentence("Points", "Punkte", "נקודות")
WINNER = Sentence("Winner", "Sieg", "ניצחון")
UNFINISHED = Sentence("The game is not finished.", "Das Spiel ist nicht beendet.", "המשחק לא נגמר.")
FINISHED = Sentence("The game is over.", "Das Spiel ist zu Ende.", "המשחק נגמר.")
NOTE = Sentence("Note", "Hinweis", "הערה")
CHECKED_TO = Sentence("Checked up to line {line}.", "Geprüft bis Zeile {line}.", "נבדק עד שורה {line}.")
UNSEEN = Sentence("{count} unseen", "{count} verdeckt", "{count} נסתרים")
AT_THE_START = Sentence("Before the first move", "Vor dem ersten Zug", "לפני המהלך הראשון")
AFTER_LINE = Sentence("After line {line}", "Nach Zeile {line}", "אחרי שורה {line}")
TO_MOVE = Sentence("To move", "Am Zug", "התור של")
MAY_PASS = Sentence("This move is optional.", "Dieser Zug ist freiwillig.", "המהלך הזה הוא רשות.")
SURELY_LEGAL = Sentence("Legal moves", "Erlaubte Züge", "מהלכים חוקיים")
PERHAPS_LEGAL = Sentence(
    "Moves that depend on unseen cards", "Züge, die von verdeckten Karten abhängen", "מהלכים שתלויים בקלפים נסתרים"
)
IF = Sentence("if {condition}", "falls: {condition}", "אם {condition}")
MORE = Sentence(
    "... and {count} more; --all lists them.",
    "... und {count} weitere; --all zeigt alle.",
    "... ועוד {count}; ‎--all מציג את כולם.",
)
SURELY = Sentence("surely has {cards}", "hat sicher {cards}", "יש בוודאות {cards}")
NEVER = Sentence("cannot have {cards}", "kann nicht haben: {cards}", "לא ייתכן שיש {cards}")
CERTAIN = Sentence(
    "Certain about the unseen cards", "Sicher über die verdeckten Karten", "מה שבטוח לגבי הקלפים הנסתרים"
)
GAMES = Sentence("{count} games", "{count} Spiele", "{count} משחקים")
BY_RULE = Sentence("Faults by rule", "Fehler nach Regel", "תקלות לפי חוק")
