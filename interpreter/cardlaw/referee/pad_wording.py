"""What the referee says about score pads."""

from cardlaw.model.speech import Sentence

WRONG_SUM = Sentence(
    "For {player}, {before} + {points} is {true}, not {claimed}.",
    "Bei {player} ist {before} + {points} gleich {true}, nicht {claimed}.",
    "אצל {player}, ‎{before} + {points} הם {true}, לא {claimed}.",
)
SWAPPED_PAIR = Sentence(
    "For {player}, the points and the total are the wrong way round.",
    "Bei {player} sind Punkte und Summe vertauscht.",
    "אצל {player} הנקודות והסכום התחלפו.",
)
TOO_MANY_ROUNDS = Sentence(
    "A full column has {rows} entries, and this is one more.",
    "Eine volle Spalte hat {rows} Einträge, und dies ist einer mehr.",
    "בטור מלא יש {rows} רישומים, וזה אחד נוסף.",
)
UNEVEN_COLUMNS = Sentence(
    "The columns have {counts} entries, which no order of turns gives.",
    "Die Spalten haben {counts} Einträge; das ergibt keine Zugfolge.",
    "מספר הרישומים בטורים הוא {counts}, ואין סדר תורות שנותן את זה.",
)
SUMS_ONLY = Sentence(
    "Only the sums were checked. To check the points too, give the table with 'score --pad'.",
    "Geprüft sind nur die Summen. Für die Punkte braucht es den Tisch: „score --pad“.",
    "רק הסכומים נבדקו. כדי לבדוק גם את הנקודות, יש לתת את השולחן עם 'score --pad'.",
)
PAD_NEEDS_PICTURE = Sentence(
    "A pad can be held only against a picture of the table.",
    "Ein Wertungsblock lässt sich nur mit einem Bild des Tisches vergleichen.",
    "אפשר להשוות דף ניקוד רק לתמונה של השולחן.",
)
WRONG_COUNT = Sentence(
    "The table has {cards} cards, so after the first there must be {turns} entries, and the pad has {entries}.",
    "Auf dem Tisch liegen {cards} Karten; nach der ersten müsste es {turns} Einträge geben, der Block hat {entries}.",
    "על השולחן יש {cards} קלפים, ולכן אחרי הראשון צריכים להיות {turns} רישומים, ובדף יש {entries}.",
)
ORDER_FOUND = Sentence(
    "The table can be laid in an order that gives these points; --witness writes it as a log.",
    "Der Tisch lässt sich in einer Reihenfolge legen, die diese Punkte ergibt; --witness schreibt sie als Protokoll.",
    "אפשר להניח את השולחן בסדר שנותן את הנקודות האלה; ‎--witness כותב אותו כרישום.",
)
ORDER_BY_TOTALS = Sentence(
    "The table can be laid in an order that gives the totals, so it is the points that were miswritten.",
    "Der Tisch lässt sich so legen, dass die Summen stimmen; verschrieben sind also die Punkte.",
    "אפשר להניח את השולחן בסדר שנותן את הסכומים, ולכן הטעות היא ברישום הנקודות.",
)
NO_ORDER = Sentence(
    "With {player} starting, no way of cutting the table into cards and laying them gives these points.",
    "Wenn {player} beginnt, ergibt keine Zerlegung des Tisches und keine Reihenfolge diese Punkte.",
    "כשהתור הראשון הוא של {player}, אין חלוקה של השולחן לקלפים וסדר הנחה שנותנים את הנקודות האלה.",
)
CORRECTIONS = Sentence(
    "Any one of these corrections would do: {corrections}.",
    "Jede dieser Korrekturen würde allein genügen: {corrections}.",
    "כל אחד מהתיקונים האלה מספיק לבדו: {corrections}.",
)
CORRECTION = Sentence(
    "{player} {where}: {true} for {claimed}",
    "{player} {where}: {true} statt {claimed}",
    "{player} {where}: {true} במקום {claimed}",
)
NO_CORRECTION = Sentence(
    "Correcting a single entry is not enough.",
    "Eine einzelne Korrektur genügt nicht.",
    "תיקון של רישום אחד אינו מספיק.",
)
CORRECTIONS_CUT_SHORT = Sentence(
    "The search for corrections ran out of budget, so there may be others.",
    "Für die Suche nach Korrekturen reichte das Budget nicht; es kann weitere geben.",
    "התקציב לחיפוש תיקונים נגמר, וייתכן שיש נוספים.",
)
ORDER_OUT_OF_BUDGET = Sentence(
    "The table could exist and the pad's sums were checked. Whether some order of play gives its points "
    "was not settled "
    "within the budget; a larger --budget may settle it.",
    "Den Tisch kann es geben, und die Summen sind geprüft. Ob eine Reihenfolge die Punkte ergibt, ließ sich im Budget "
    "nicht klären; ein größeres --budget kann helfen.",
    "השולחן אפשרי והסכומים נבדקו. לא הוכרע במסגרת התקציב אם יש סדר משחק שנותן את הנקודות; ‎--budget גדול "
    "יותר עשוי להכריע.",
)
SCORES_AS_WRITTEN = Sentence(
    "The scores add up the pad's points as they are written, before any correction.",
    "Die Punkte sind so zusammengezählt, wie sie auf dem Block stehen, ohne Korrektur.",
    "הניקוד הוא סכום הנקודות כפי שנרשמו בדף, לפני כל תיקון.",
)
