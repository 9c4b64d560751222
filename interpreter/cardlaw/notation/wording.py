"""What the readers say when they cannot read something."""

from cardlaw.model.speech import Sentence

DID_YOU_MEAN = Sentence("Did you mean '{word}'?", "Ist „{word}“ gemeint?", "האם הכוונה ל-'{word}'?")
UNKNOWN_WORD = Sentence("'{word}' does not fit here.", "„{word}“ passt hier nicht.", "'{word}' לא מתאים כאן.")
ENDS_EARLY = Sentence("The line ends too early.", "Die Zeile endet zu früh.", "השורה נגמרת מוקדם מדי.")
EXPECTED = Sentence("Expected {what}.", "Erwartet wird {what}.", "צריך לבוא כאן {what}.")
PHRASES_THAT_FIT = Sentence("Write: {phrases}", "So geht es: {phrases}", "כך כותבים: {phrases}")
AMBIGUOUS = Sentence(
    "'{word}' could be {meanings}. Write it out.",
    "„{word}“ kann {meanings} heißen. Bitte ausschreiben.",
    "'{word}' יכול להיות {meanings}. יש לכתוב במלואו.",
)
WANTED = {
    "card": Sentence("a card", "eine Karte", "קלף"),
    "number": Sentence("a number", "eine Zahl", "מספר"),
    "player": Sentence("a player's name", "ein Spielername", "שם של שחקן"),
    "place": Sentence("a cell such as h8 or (0,3)", "ein Feld wie h8 oder (0,3)", "משבצת כמו h8 או (0,3)"),
    "direction": Sentence(
        "a direction: right, down, left or up",
        "eine Richtung: rechts, unten, links oder oben",
        "כיוון: ימינה, למטה, שמאלה או למעלה",
    ),
}
UNKNOWN_PLAYER = Sentence(
    "'{word}' is not one of the players ({players}).",
    "„{word}“ spielt nicht mit ({players}).",
    "'{word}' אינו אחד מהשחקנים ({players}).",
)
NO_SPEAKER = Sentence(
    "This line names no player. Begin it with a name and a colon, or with # for a comment.",
    "Diese Zeile nennt niemanden. Sie muss mit Name und Doppelpunkt beginnen, oder als Kommentar mit #.",
    "בשורה הזאת אין שם של שחקן. יש לפתוח אותה בשם ובנקודתיים, או ב-# אם היא הערה.",
)
ABOVE_THE_HEADER = Sentence(
    "This looks like a move, but it stands above the header.",
    "Das sieht wie ein Zug aus, steht aber über dem Kopf des Protokolls.",
    "זה נראה כמו מהלך, אבל הוא מופיע לפני הכותרת.",
)
LATE_HEADING = Sentence(
    "'{word}' belongs at the top, before any move. A new game begins with a 'game:' line.",
    "„{word}“ gehört nach oben, vor den ersten Zug. Ein neues Spiel beginnt mit „Spiel:“.",
    "'{word}' צריך להופיע למעלה, לפני המהלכים. משחק חדש מתחיל בשורת 'משחק:'.",
)
SAID_TWICE = Sentence("'{word}' is given twice.", "„{word}“ steht zweimal da.", "'{word}' מופיע פעמיים.")
NO_GAME = Sentence(
    "No game is named. Begin with a line such as 'game: NAME', or give --rules.",
    "Es ist kein Spiel genannt. Bitte mit „Spiel: NAME“ beginnen oder --rules angeben.",
    "לא צוין משחק. יש לפתוח בשורה 'משחק: שם', או להוסיף ‎--rules.",
)
NO_PLAYERS = Sentence(
    "No players are named. Add a line such as 'players: Dana, Eli'.",
    "Es sind keine Spieler genannt. Es fehlt eine Zeile wie „Spieler: Dana, Eli“.",
    "לא צוינו שחקנים. יש להוסיף שורה כמו 'שחקנים: דנה, אלי'.",
)
PLAYER_COUNT = Sentence(
    "The number of players must be {allowed}, and this line names {count}.",
    "Die Zahl der Spieler muss {allowed} sein, hier stehen {count}.",
    "מספר השחקנים צריך להיות {allowed}, וכאן יש {count}.",
)
BAD_OPTIONS = Sentence(
    "Write each option as name=value, with commas between them.",
    "Jede Option wird als Name=Wert geschrieben, mit Kommas dazwischen.",
    "כל אפשרות נכתבת בצורה שם=ערך, עם פסיקים ביניהן.",
)
LONG_LINE = Sentence(
    "This line passes the limit of {limit:,} characters.",
    "Diese Zeile überschreitet die Grenze von {limit} Zeichen.",
    "השורה הזאת חורגת מהמגבלה של {limit:,} תווים.",
)
LONG_GAME = Sentence(
    "This game passes the limit of {limit:,} moves.",
    "Dieses Spiel überschreitet die Grenze von {limit} Zügen.",
    "המשחק הזה חורג מהמגבלה של {limit:,} מהלכים.",
)
MORE_DOUBTS = Sentence(
    "Reading stops here, after {limit} lines that are not clear.",
    "Nach {limit} unklaren Zeilen wird nicht weitergelesen.",
    "הקריאה נעצרת כאן, אחרי {limit} שורות לא ברורות.",
)
NOTHING_TO_TAKE_BACK = Sentence(
    "Only the latest move can be taken back, and that is not {player}'s.",
    "Nur der letzte Zug kann zurückgenommen werden, und der ist nicht von {player}.",
    "אפשר לבטל רק את המהלך האחרון, והוא אינו של {player}.",
)
LARGE_LAYOUT = Sentence(
    "A layout may be {limit} cells wide and high at most.",
    "Eine Auslage darf höchstens {limit} Felder breit und hoch sein.",
    "הרוחב והגובה של תמונת השולחן מוגבלים ל-{limit} משבצות.",
)
RAGGED = Sentence(
    "It is not clear which columns this row's cells are in. Write a . for each empty cell.",
    "Es ist unklar, in welchen Spalten die Felder dieser Zeile liegen. Für jedes leere Feld bitte einen . schreiben.",
    "לא ברור באילו עמודות נמצאות המשבצות של השורה הזאת. יש לכתוב . בכל משבצת ריקה.",
)
BAD_MARKS = Sentence(
    "Put a * on each of the {length} cells of one card, side by side. This picture has {count}.",
    "Ein * gehört an jedes der {length} Felder einer einzigen Karte, nebeneinander. Hier sind es {count}.",
    "יש לסמן ב-* כל אחת מ-{length} המשבצות הצמודות של קלף אחד. כאן יש {count}.",
)
BAD_TOTALS = Sentence(
    "Write each total as a name and a number, with commas between them.",
    "Jede Summe wird als Name und Zahl geschrieben, mit Kommas dazwischen.",
    "כל סכום נכתב כשם ומספר, עם פסיקים ביניהם.",
)
UNKNOWN_LABEL = Sentence(
    "'{word}' is no player, and no part of this game's table.",
    "„{word}“ ist weder ein Spieler noch ein Teil des Tisches in diesem Spiel.",
    "'{word}' אינו שחקן ואינו חלק מהשולחן במשחק הזה.",
)
EMPTY_LAYOUT = Sentence("This layout shows nothing.", "Diese Auslage zeigt nichts.", "בתמונת השולחן אין כלום.")
BAD_DECK = Sentence(
    "The deck that is given has '{word}', of which this game has none left.",
    "Im angegebenen Stapel steht „{word}“, doch davon hat dieses Spiel keine mehr.",
    "בחפיסה שצוינה יש '{word}', ובמשחק הזה לא נשאר קלף כזה.",
)
NO_PAD = Sentence(
    "This looks like a score pad, and {name} has none.",
    "Das sieht wie ein Wertungsblock aus, aber {name} hat keinen.",
    "זה נראה כמו דף ניקוד, ולמשחק {name} אין כזה.",
)
NOT_A_PAD = Sentence(
    "This is no score pad: a row of names, and then rows of points and totals.",
    "Das ist kein Wertungsblock: eine Zeile mit Namen, darunter Zeilen mit Punkten und Summen.",
    "זה אינו דף ניקוד: שורת שמות, ומתחתיה שורות של נקודות וסכומים.",
)
PAD_WITHOUT_NAMES = Sentence(
    "A pad needs a row of names above its numbers.",
    "Über den Zahlen fehlt die Zeile mit den Namen.",
    "מעל המספרים חסרה שורת השמות.",
)
PAD_COLUMNS = Sentence(
    "The names and the columns do not match. With {players} named, there must be {wanted} columns, points and total "
    "in turn, and there are {found}, or they are in another order.",
    "Namen und Spalten passen nicht zusammen. Bei {players} Namen braucht es {wanted} Spalten, abwechselnd Punkte und "
    "Summe; hier sind es {found}, oder sie stehen in anderer Folge.",
    "השמות והעמודות אינם תואמים. ל-{players} שמות דרושות {wanted} עמודות, נקודות וסכום לסירוגין, וכאן יש "
    "{found}, או שהסדר שלהן שונה.",
)
PAD_NAMES_ADRIFT = Sentence(
    "The names do not stand over their columns, so it is not clear whose points are whose.",
    "Die Namen stehen nicht über ihren Spalten; es ist unklar, wem welche Punkte gehören.",
    "השמות אינם מעל העמודות שלהם, ולכן לא ברור של מי הנקודות.",
)
PAD_CELL = Sentence("'{word}' is not a whole number.", "„{word}“ ist keine ganze Zahl.", "'{word}' אינו מספר שלם.")
PAD_HALF_FILLED = Sentence(
    "Each entry needs both its points and its total. Write 0 for no points.",
    "Jeder Eintrag braucht Punkte und Summe. Für keine Punkte bitte 0 schreiben.",
    "בכל רישום דרושים גם נקודות וגם סכום. אם אין נקודות, יש לכתוב 0.",
)
PAD_GAP = Sentence(
    "An entry above this one is blank. Write 0 for no points.",
    "Ein Eintrag darüber ist leer. Für keine Punkte bitte 0 schreiben.",
    "רישום שמעל זה ריק. אם אין נקודות, יש לכתוב 0.",
)
NOT_CLOCKWISE = Sentence(
    "List the seats clockwise: {seats}.",
    "Die Plätze bitte im Uhrzeigersinn nennen: {seats}.",
    "יש לרשום את המקומות בכיוון השעון: {seats}.",
)
